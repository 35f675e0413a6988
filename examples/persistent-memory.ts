// A conversation in a SQLite file, which a new agent takes up as it would after a restart.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PrintTracer, SqliteMemory, UniversalAgent } from "toolsure";
import { chooseModel } from "./choose-model.ts";

const model = chooseModel({
  replies({ messages }) {
    if (messages.length === 1) return "Noted.";
    return `Your locker number is ${/\d+/.exec(String(messages[0]?.content))}.`;
  },
});

/** Shares nothing with an earlier call but the file. */
async function startAndAsk(file: string, question: string): Promise<void> {
  const memory = new SqliteMemory(file); // Or JsonFileMemory, which needs no SQLite.
  const session = { sessionId: "gym" };
  try {
    console.log(`Starting with ${await memory.messageCount(session)} stored messages.`);
    await new UniversalAgent({ ...model, memory, tracer: new PrintTracer() }).run(question, session);
  } finally {
    await memory.close();
  }
}

const folder = await mkdtemp(join(tmpdir(), "toolsure-memory-"));
try {
  await startAndAsk(join(folder, "chat.db"), "My locker number is 418.");
  await startAndAsk(join(folder, "chat.db"), "What is my locker number?");
} finally {
  await rm(folder, { recursive: true });
}
