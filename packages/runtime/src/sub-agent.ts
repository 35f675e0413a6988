import { mergeSettings } from "@toolsure/base";
import { ConfigError, type RunResult, type Tool, type ToolContext, tool } from "@toolsure/core";
import { answerOf, parseMessages, runLoop, type Send, startRun } from "@toolsure/core/internal";
import type { AgentParts } from "./agent-parts.ts";
import { endInGuards } from "./handoff.ts";
import { observe } from "./observe-run.ts";
import { AgentHost } from "./steps/agent-host.ts";
import type { ParentCall } from "./steps/run-scope.ts";
import { SUB_AGENT } from "./sub-agent-tools.ts";

const PARAMETERS = {
  type: "object",
  properties: { input: { type: "string", description: "The task, with all that is needed to do it." } },
  required: ["input"],
} as const;

/** An agent as a tool of another. */
export function subAgentTool<Context>(
  parts: AgentParts<Context>,
  {
    name = "agent",
    description = "Hands a task to another agent, and returns its answer.",
    timeoutMs,
  }: { name?: string; description?: string; timeoutMs?: number },
): Tool<{ input: string }, Context, Promise<string>> {
  const execute = async (
    { input }: { input: string },
    call: ToolContext<Context> & { [SUB_AGENT]?: ParentCall },
  ): Promise<string> => {
    const parent = call[SUB_AGENT];
    // Without its parent's call, the sub-agent would not pass its parent's guard.
    if (!parent)
      throw new ConfigError(`Call "${name}" with the second argument of a tool's execute, or use agent.run.`);
    const result = await runSubAgent(parts, input, call, parent);
    parent.sources = result.messages.at(-1)?.sources;
    return answerOf(result);
  };
  const marked = Object.assign(execute, { [SUB_AGENT]: parts });
  return tool({ name, description, parameters: PARAMETERS, timeoutMs, cache: false, execute: marked });
}

/** Runs a sub-agent, or goes on with it. Its state is kept inside its parent's, and is saved with that. */
async function runSubAgent<Context>(
  parts: AgentParts<Context>,
  input: string,
  { signal, context, principal }: ToolContext<Context>,
  parent: ParentCall,
): Promise<RunResult> {
  const { savedCall, sessionId } = parent;
  const resumed = savedCall?.child !== undefined;
  const fresh = { runId: crypto.randomUUID(), startedAt: parts.gate.guard.now(), bounds: parts.bounds };
  const state = savedCall?.child ?? startRun(fresh, parseMessages(input, "input"));
  state.bounds = mergeSettings(state.bounds, parts.bounds);
  if (savedCall) savedCall.child = state;
  parent.used = true;

  // A stream has one `paused` and one `done`, and they are those of the run that was asked for.
  const passOn: Send = async (event) =>
    event.type === "done" || event.type === "paused" ? undefined : parent.observer.passOn(event);
  const observer = observe(parts, state, { principal, sessionId, resumed, parent }, passOn);
  const { checkpoint, keepsRequests } = parent;
  const stop = async (status: "done" | "paused"): Promise<void> => {
    if (status === "done") await endInGuards(parts, state, principal);
  };
  const storage = { checkpoint, keepsRequests, stop };
  const failed = new AbortController();
  const scope = {
    signal: AbortSignal.any([signal, failed.signal]),
    abort: (reason: unknown) => failed.abort(reason),
    observer,
    storage,
    context,
    principal,
    sessionId,
    parent,
  };
  return runLoop(state, new AgentHost(parts, scope, state));
}
