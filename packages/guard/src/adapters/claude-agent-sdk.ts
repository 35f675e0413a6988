import { isRecord } from "@toolsure/base";
import type { Guard } from "../guard.ts";
import { tellNewWords } from "../new-words.ts";
import { mustBe } from "../read-fields.ts";
import { warnOnce } from "../warn-once.ts";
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
  tool_response?: unknown;
  error?: unknown;
  prompt?: string;
  /** Who wrote the prompt. */
  source?: string;
  attachments?: readonly unknown[];
}

/** How calls are judged. By default the session is the SDK's `session_id`, and the run is its `prompt_id`. */
export type HookMatcherOptions = AdapterOptions<HookInput>;

interface HookOutput {
  hookSpecificOutput?: { hookEventName: "PreToolUse"; permissionDecision: "deny"; permissionDecisionReason: string };
}

type Hook = (input: HookInput, toolUseId?: string, options?: { signal?: AbortSignal }) => Promise<HookOutput>;

/** The tool that starts a sub-agent, and its earlier name. */
const AGENT_TOOLS = ["Agent", "Task"];
/** `WebFetch` gives a model's answer about the page, and a skill may run in a sub-agent. */
const WRITTEN_BY_MODELS = [...AGENT_TOOLS, "TaskOutput", "Workflow", "Skill", "WebFetch"];
/** Any other prompt is a sub-agent's report, another session's message, or one that the model has scheduled. */
const PEOPLE: readonly unknown[] = ["user", "sdk"];

/**
 * An entry for `hooks.PreToolUse` that judges every tool. An allowed call gets no permission decision, so the SDK's own
 * permission checks still run. Under `PostToolUse`, `PostToolUseFailure` and `UserPromptSubmit`, the same entry tells the
 * guard of results and prompts, for `sources` and `careful`.
 */
export function createHookMatcher(guard: Guard, options: HookMatcherOptions = {}): { hooks: Hook[] } {
  const gate = new FrameworkGate(guard, options, { knowsSession: true, subAgents: WRITTEN_BY_MODELS });
  const hasOwnWords = options.userWords !== undefined;

  const judge: Hook = async (input, toolUseId, call) => {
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
        effect: startsLocalAgent(input) ? "delegates" : undefined,
      };
    });
    if (decision.allowed) return {};
    return {
      hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: denial },
    };
  };

  const tellerFor = (input: HookInput, tool = input.tool_name ?? "") =>
    gate.tellerFor({ tool, args: input.tool_input, source: input, sessionId: input.session_id });

  async function tellPrompt(input: HookInput): Promise<void> {
    const { prompt = "", source, agent_id, attachments } = input;
    const session = gate.sessionToTell({ source: input, sessionId: input.session_id });
    if (!session) return;
    if (source === undefined && !hasOwnWords) {
      warnOnce("The Claude Agent SDK did not say who wrote a prompt, so it is no source. Give the option userWords.");
    }
    // A program that names the user's words may have put other text into the prompt.
    const isPersons = !hasOwnWords && PEOPLE.includes(source) && agent_id === undefined;
    if (isPersons) await tellNewWords(guard, prompt, session);
    // An image or a document can show any text, and we can't see it.
    if (!isPersons || attachments?.length) await tellerFor(input, "UserPromptSubmit")?.text(isPersons ? "" : prompt);
  }

  const hook: Hook = async (input, toolUseId, call) => {
    const event = input?.hook_event_name;
    if (typeof event !== "string" || event === "PreToolUse") return judge(input, toolUseId, call);
    if (event === "PostToolUse") await tellerFor(input)?.result(input.tool_response);
    else if (event === "PostToolUseFailure") await tellerFor(input)?.text(input.error);
    else if (event === "UserPromptSubmit") await tellPrompt(input);
    return {};
  };
  return { hooks: [hook] };
}

// A sub-agent's own calls come to the same hooks, unless it runs on another machine.
function startsLocalAgent({ tool_name = "", tool_input }: HookInput): boolean {
  return AGENT_TOOLS.includes(tool_name) && isRecord(tool_input) && tool_input.isolation !== "remote";
}
