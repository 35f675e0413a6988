// Shows that under the careful guard, a turn costs the same and stores the same however long the conversation is.
import { ConversationBuffer, MockProvider, SlidingWindowMemory, tool, UniversalAgent } from "toolsure";
import { z } from "zod";

const MARKS = [500, 2000, 8000];
const SAMPLE = 200;

/** The CPU time of a turn in milliseconds, and the bytes that it adds to memory, just before each mark. */
async function measure(guard: "careful" | undefined): Promise<{ ms: number; bytes: number }[]> {
  let turn = 0;
  const contacts = (): object[] =>
    [1, 2, 3, 4, 5].map((n) => ({ id: `c${turn}-${n}`, email: `p${turn}-${n}@example.com` }));
  const tools = [
    tool({ name: "list_contacts", readOnly: true, execute: contacts }),
    tool({ name: "send", parameters: z.object({ to: z.string(), body: z.string() }), execute: () => "Sent." }),
  ];
  const model = new MockProvider({
    chunkSize: 999,
    replies: ({ messages }) => {
      const last = messages.at(-1);
      if (last?.role !== "tool") return { toolCalls: [{ name: "list_contacts", args: {} }] };
      if (last.isError) throw new Error(`A call failed: ${JSON.stringify(last.content)}`);
      const args = { to: `p${turn}-1@example.com`, body: `This is mail ${turn}.` };
      return last.toolName === "send" ? "Done." : { toolCalls: [{ name: "send", args }] };
    },
  });
  const store = new ConversationBuffer();
  const agent = new UniversalAgent({
    model,
    tools,
    guard,
    memory: new SlidingWindowMemory({ maxMessages: 20, store }),
  });
  const runUntil = async (end: number): Promise<void> => {
    for (; turn < end; turn++) await agent.run(`Tell the first contact about order ${turn}-A, part ${turn}-B.`);
  };
  const stored = async (): Promise<number> => JSON.stringify(await store.load()).length;

  const samples = [];
  for (const mark of MARKS) {
    await runUntil(mark - SAMPLE);
    const before = await stored();
    const start = process.cpuUsage();
    await runUntil(mark);
    const { user, system } = process.cpuUsage(start);
    samples.push({ ms: (user + system) / 1000 / SAMPLE, bytes: ((await stored()) - before) / SAMPLE });
  }
  return samples;
}

const [bare, careful] = [await measure(undefined), await measure("careful")];
const row = (name: string, cells: string[]): void => console.log(`| ${[name, ...cells].join(" | ")} |`);
row("a turn, at turn", MARKS.map(String));
row(
  "---",
  MARKS.map(() => "--:"),
);
for (const [name, samples] of Object.entries({ "no guard": bare, careful })) {
  row(
    `${name}, ms of CPU`,
    samples.map(({ ms }) => ms.toFixed(1)),
  );
  row(
    `${name}, bytes stored`,
    samples.map(({ bytes }) => bytes.toFixed(0)),
  );
}
