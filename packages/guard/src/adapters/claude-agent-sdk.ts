import type { Guard } from "../guard.ts";
import { mustBe } from "../read-fields.ts";
import { type AdapterOptions, FrameworkGate } from "./framework-gate.ts";

/** What the Claude Agent SDK tells a hook, as far as the guard and its options need it. */
export interface HookInput {
  hook_event_name: string;
  session_id: string;
  cwd: string;
  prompt_id?: string;
  agent_id?: string;
  agent_type?: string;
  tool_name?: string;
  tool_input?: unknown;
  tool_use_id?: string;
}

/** How calls are judged. By default the session is the SDK's `session_id`, and the run is its `prompt_id`. */
export type HookMatcherOptions = AdapterOptions<HookInput>;

interface HookOutput {
  hookSpecificOutput?: { hookEventName: "PreToolUse"; permissionDecision: "deny"; permissionDecisionReason: string };
}

type Hook = (input: HookInput, toolUseId?: string, options?: { signal?: AbortSignal }) => Promise<HookOutput>;

/**
 * An entry for `hooks.PreToolUse` that judges every tool. An allowed call gets no permission decision, so the SDK's own
 * permission checks still run.
 */
export function createHookMatcher(guard: Guard, options: HookMatcherOptions = {}): { hooks: Hook[] } {
  const gate = new FrameworkGate(guard, options, { knowsSession: true });
  const hook: Hook = async (input, toolUseId, call) => {
    const event = input?.hook_event_name;
    if (typeof event === "string" && event !== "PreToolUse") return {};
    const { decision, denial } = await gate.judge(input?.tool_name ?? "", () => {
      if (typeof input?.tool_name !== "string") throw mustBe(["tool_name"], "a tool's name", input?.tool_name);
      return {
        tool: input.tool_name,
        args: input.tool_input,
        source: input,
        queue: input.session_id,
        sessionId: input.session_id,
        runId: input.prompt_id,
        callId: input.tool_use_id ?? toolUseId,
        signal: call?.signal,
      };
    });
    if (decision.allowed) return {};
    return {
      hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: denial },
    };
  };
  return { hooks: [hook] };
}
