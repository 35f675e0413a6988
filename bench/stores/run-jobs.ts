// Scripted work that fills a run store. Each job takes a number of steps or turns.
import {
  type AgentOptions,
  ConversationBuffer,
  type Message,
  MockProvider,
  type MockReply,
  type RunStore,
  SlidingWindowMemory,
  SummaryWindowMemory,
  tool,
  UniversalAgent,
} from "toolsure";
import { z } from "zod";

/** One row of the table: the same work at a small size and at ten times that. */
export interface RunJob {
  name: string;
  small: number;
  run(runs: RunStore, size: number): Promise<unknown>;
}

/** Seeded text, whose words are about as unevenly common as those of a language. */
function writer(): (words: number) => string {
  let seed = 1;
  const word = (): string => {
    seed = (seed * 48_271) % 2_147_483_647;
    return `w${Math.floor(20_000 ** (seed / 2_147_483_647)).toString(36)}`;
  };
  return (words) => Array.from({ length: words }, word).join(" ");
}

function modelOf(reply: () => MockReply): MockProvider {
  const model: MockProvider = new MockProvider({
    chunkSize: 10_000,
    replies() {
      model.requests.length = 0;
      return reply();
    },
  });
  return model;
}

/** An agent that reads and writes files of 6 kB in turn, and then gives its `last` reply. */
function coder(steps: number, options: Partial<AgentOptions>, last: MockReply = "Done."): UniversalAgent {
  const write = writer();
  const file = (): string => write(2500).slice(0, 6000);
  const parameters = z.object({ path: z.string(), text: z.string().optional() });
  const tools = [
    tool({ name: "read", description: "Reads a file.", parameters, readOnly: true, execute: file }),
    tool({ name: "ship", description: "Ships a file.", parameters, readOnly: false, execute: () => "Shipped." }),
    tool({ name: "write", description: "Writes a file.", parameters, readOnly: false, execute: () => "Written." }),
  ];
  let step = 0;
  const model = modelOf((): MockReply => {
    const path = `${++step}.ts`;
    if (step === steps) return last;
    if (step % 2 === 1) return { toolCalls: [{ name: "read", args: { path } }] };
    return { toolCalls: [{ name: "write", args: { path, text: file() } }] };
  });
  return new UniversalAgent({ model, tools, maxSteps: steps, ...options });
}

/** It pauses in the last step, since the state of a sub-agent that has answered is not kept. */
function delegate(runs: RunStore, steps: number): Promise<unknown> {
  const last = { toolCalls: [{ name: "ship", args: { path: "1.ts" } }] };
  const tools = [coder(steps, {}, last).asTool({ name: "coder", description: "Edits files." })];
  const model = new MockProvider({ replies: [{ toolCalls: [{ name: "coder", args: { input: "Go." } }] }, "Done."] });
  const guard = { defaultAction: "allow", tools: { ship: { action: "approve" } } } as const;
  return new UniversalAgent({ model, tools, runs, guard, approve: "pause" }).run("Go.");
}

/** Turns of 30 words and an answer of 500. With no memory, each result's messages are the next input. */
async function chat(turns: number, options: Partial<AgentOptions>): Promise<void> {
  const write = writer();
  const agent = new UniversalAgent({ model: modelOf(() => write(500)), ...options });
  let history: Message[] = [];
  for (let turn = 0; turn < turns; turn++) {
    const { messages } = await agent.run([...history, { role: "user", content: write(30) }]);
    if (!options.memory) history = messages;
  }
}

const steps = (name: string, run: RunJob["run"]): RunJob => ({ name: `500 steps${name}`, small: 50, run });
const turns = (name: string, options: () => Partial<AgentOptions>): RunJob => ({
  name: `200 turns, ${name}`,
  small: 20,
  run: (runs, size) => chat(size, { runs, ...options() }),
});

/** The rows of the table. */
export const RUN_JOBS: RunJob[] = [
  steps("", (runs, size) => coder(size, { runs }).run("Go.")),
  steps(", `maxRepeatedCalls`", (runs, size) => coder(size, { runs, maxRepeatedCalls: 5 }).run("Go.")),
  steps(" of a sub-agent", delegate),
  turns("whole memory", () => ({ memory: new ConversationBuffer() })),
  turns("sliding window", () => ({ memory: new SlidingWindowMemory({ maxMessages: 30 }) })),
  turns("summary", () => ({ memory: new SummaryWindowMemory({ maxTokens: 8000 }) })),
  turns("careful guard", () => ({ memory: new ConversationBuffer(), guard: "careful" })),
  turns("`messages` passed back", () => ({})),
];
