import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type AgentOptions,
  MockProvider,
  type MockReply,
  type ModelRequest,
  SqliteMemory,
  SqliteRunStore,
  tool,
  UniversalAgent,
} from "toolsure";
import { z } from "zod";

/** The model's window, in tokens of four characters. */
export const WINDOW = 32_000;

/** How a run is made. */
export interface Setup extends Pick<AgentOptions, "compact"> {
  native: boolean;
  /** Each step both writes a file and reads one. */
  both?: boolean;
}

/** What a run cost, and the requests for its steps. */
export interface Measured {
  cpuMs: number;
  storedBytes: number;
  requests: ModelRequest[];
}

const FILE_BYTES = 6000;

/** Runs a scripted agent that reads a file in one step and writes one in the next, with its run and memory in SQLite. */
export async function codingRun(steps: number, { native, both = false, ...options }: Setup): Promise<Measured> {
  const [project, data] = [newFolder(), newFolder()];
  const pathOf = (name: string): string => join(project, name);
  for (let step = 1; step < steps; step++) writeFileSync(pathOf(`${step}.ts`), source(step));
  const path = z.string();
  const tools = [
    tool({
      name: "read_file",
      readOnly: true,
      parameters: z.object({ path }),
      execute: (args) => readFileSync(pathOf(args.path), "utf8"),
    }),
    tool({
      name: "write_file",
      readOnly: false,
      parameters: z.object({ path, content: z.string() }),
      execute: (args) => writeFileSync(pathOf(args.path), args.content),
    }),
  ];
  let step = 0;
  const replies = (request: ModelRequest): MockReply =>
    isForSummary(request) ? "Files were read and written. ".repeat(80) : replyAt(++step, steps, both);
  const model = new MockProvider({ replies, native, chunkSize: 2 * FILE_BYTES });
  const stores = { runs: new SqliteRunStore(join(data, "runs.db")), memory: new SqliteMemory(join(data, "memory.db")) };
  try {
    const agent = new UniversalAgent({ model, tools, contextWindow: WINDOW, maxSteps: steps, ...stores, ...options });
    const before = process.cpuUsage();
    const { status, usage } = await agent.run("Rewrite each file of the project.");
    await Promise.all([stores.runs.close(), stores.memory.close()]);
    const { user, system } = process.cpuUsage(before);
    if (status !== "done" || usage.toolCalls !== (steps - 1) * (both ? 2 : 1))
      throw new Error(`The run was ${status} after ${usage.toolCalls} calls.`);
    const storedBytes = readdirSync(data).reduce((sum, name) => sum + statSync(join(data, name)).size, 0);
    return { cpuMs: (user + system) / 1000, storedBytes, requests: model.requests };
  } finally {
    for (const folder of [project, data]) rmSync(folder, { recursive: true, force: true });
  }
}

function replyAt(step: number, steps: number, both: boolean): MockReply {
  if (step === steps) return "Done.";
  const read = { name: "read_file", args: { path: `${step}.ts` } };
  const write = { name: "write_file", args: { path: `${step}.new.ts`, content: source(step) } };
  return { toolCalls: both ? [write, read] : [step % 2 ? read : write] };
}

/** Whether a request asks for a summary, and not for a step. */
export function isForSummary({ system }: ModelRequest): boolean {
  return system?.startsWith("You keep notes") ?? false;
}

function source(file: number): string {
  const lines = Array.from(
    { length: 200 },
    (_, line) => `export const value${file}x${line} = compute(${line}, "item");`,
  );
  return lines.join("\n").slice(0, FILE_BYTES);
}

function newFolder(): string {
  return mkdtempSync(join(tmpdir(), "toolsure-bench-"));
}
