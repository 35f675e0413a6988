import { MaxStepsError, type ModelSettings, type RunEvent, type RunResult, type RunStore } from "@toolsure/core";
import { partsOf } from "@toolsure/runtime";
import { type AgentOptions, Guard, type StepChanges, UniversalAgent } from "toolsure";
import { CorrectedCalls } from "./corrected-calls.ts";
import type { PreparedRequest } from "./prepare-request.ts";

/** An agent that runs no tool. A run's context is what its request sets for each step. */
export type ProxyAgent = UniversalAgent<StepChanges>;

// A reply with an invalid call goes back to the model, which takes a step.
const MAX_STEPS = 4;

// The client has the conversation.
const KEEPS_NOTHING: RunStore = {
  load: async () => undefined,
  save: async () => true,
  list: async () => [],
  prune: async () => 0,
};

/** The client's tools have no `execute`, so the loop stops with the calls repaired and valid, and runs none of them. */
export function proxyAgent(options: Omit<AgentOptions, "tools" | "prepareStep">): ProxyAgent {
  const agent = new UniversalAgent<StepChanges>({
    ...options,
    // An agent's own guard would keep clients' arguments in its audit trail.
    guard: new Guard({ defaultAction: "allow" }, { auditArgs: false }),
    runs: KEEPS_NOTHING,
    prepareStep: ({ context }) => context,
  });
  Object.assign(partsOf(agent) ?? {}, { servesClients: true });
  return agent;
}

/** Gets one reply for a client. The last event is `done`, whose `pending` has all the calls. */
export async function* runAgent(
  agent: ProxyAgent,
  { messages, tools: extraTools, schemas, output, choice }: PreparedRequest,
  settings: ModelSettings,
  signal: AbortSignal,
): AsyncGenerator<RunEvent, void, undefined> {
  const options = { signal, output, extraTools, context: { settings, toolChoice: choice.mode } };
  const calls = new CorrectedCalls(schemas);
  let history = messages;
  // The loop asks again only if every call was invalid. With a valid one among them it pauses, and another run asks.
  for (let maxSteps = MAX_STEPS; maxSteps > 0; ) {
    let result: RunResult | undefined;
    for await (const event of agent.stream(history, { ...options, maxSteps })) {
      if (event.type !== "done") yield event;
      else {
        result = event.result;
        const pending = calls.add(result);
        if (pending) return yield { ...event, result: { ...result, pending } };
      }
    }
    if (!result) return;
    history = calls.historyToCorrect(result);
    maxSteps -= result.stepsTaken;
  }
  throw new MaxStepsError(MAX_STEPS);
}
