import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isRecord } from "@toolsure/base";
import { z } from "zod";

const Entry = z.object({
  version: z.literal(2),
  request: z.unknown(),
  status: z.number(),
  headers: z.record(z.string(), z.string()),
  body: z.string(),
  /** How long the server took. */
  ms: z.number(),
});

/** A request, and the server's whole response. */
export type CacheEntry = z.infer<typeof Entry>;

/**
 * The file for a request's reply. Contenders that send the same conversation share it, so the key leaves out what
 * no model sees: the order of a message's fields, empty content, and the random ids of calls, which count by order.
 */
export function entryPath(folder: string, path: string, request: Record<string, unknown>): string {
  const ids = new Map<string, number>();
  const messages = JSON.stringify(request.messages, function (this: object, key, value: unknown) {
    if (key === "content" && !value) return undefined;
    // Ollama's API has arguments as an object, whose order the model does see.
    if (isRecord(value)) return key === "arguments" ? JSON.stringify(value) : sortKeys(value);
    const isId = key === "tool_call_id" || (key === "id" && "function" in this);
    if (!isId || typeof value !== "string") return value;
    if (!ids.has(value)) ids.set(value, ids.size);
    return ids.get(value);
  });
  const tool_choice = request.tool_choice === "auto" ? undefined : request.tool_choice;
  const hash = createHash("sha256").update(JSON.stringify([path, sortKeys({ ...request, messages, tool_choice })]));
  return join(folder, `${hash.digest("hex")}.json`);
}

function sortKeys(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** The entry in a file, if there is such a file. */
export async function readEntry(file: string): Promise<CacheEntry | undefined> {
  if (!existsSync(file)) return undefined;
  try {
    return Entry.parse(JSON.parse(await readFile(file, "utf8")));
  } catch (cause) {
    throw new Error(`${file} is damaged, or from a newer benchmark. Delete it to ask the model again.`, { cause });
  }
}

/** Writes an entry whole or not at all, so that a run can be stopped at any time. */
export async function writeEntry(file: string, entry: CacheEntry): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const draft = `${file}.${randomUUID()}.tmp`;
  await writeFile(draft, JSON.stringify(entry));
  await rename(draft, file);
}
