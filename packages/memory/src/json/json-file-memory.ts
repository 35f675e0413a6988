import { codeOf } from "@toolsure/base";
import { filePath, unavailableFile, updateFile } from "@toolsure/base/node";
import type { MemoryStoreOptions, SessionLeases } from "@toolsure/core";
import { BaseStore } from "../stores/base-store.ts";
import { ConversationMap } from "../stores/conversation-map.ts";
import { type Conversations, inTransactions, type Storage } from "../stores/conversations.ts";
import { type Lease, type LeaseTable, leasesIn } from "../stores/leases.ts";
import { importHistory } from "../toolproxy/import-history.ts";
import { hasContent, importedPath, onceItWorks } from "../toolproxy/imported-file.ts";
import { isJsonList, readToolproxyJson } from "../toolproxy/read-files.ts";
import { Batches } from "./batches.ts";
import { formatFile, parseFile } from "./json-format.ts";

/** Keeps conversations in one JSON file, which processes may share. Each turn rewrites it: keep it small. */
export class JsonFileMemory extends BaseStore {
  /** The file is made by the first write. One that Python's toolproxy wrote is imported into a file beside it. */
  constructor(path: string | URL, options: MemoryStoreOptions = {}) {
    const file = filePath("JsonFileMemory", path);
    const locate = onceItWorks(() => importIfToolproxy(file, options.sessionId ?? "default"));
    super("JsonFileMemory", jsonStorage(locate), leasesBeside(locate), options);
  }
}

/** The path of the file to use. */
async function importIfToolproxy(path: string, sessionId: string): Promise<string> {
  const imported = await importedPath(path);
  const hasImported = await hasContent(imported);
  if (hasImported && !(await hasContent(path))) return imported;
  const original = await readBytes(path);
  if (!isJsonList(original)) return path;
  if (hasImported) return imported;
  const conversations = new ConversationMap();
  importHistory(conversations, sessionId, readToolproxyJson(original, path));
  // Another process may have come first, and have added to it or cleared it since.
  await rewrite(imported, (bytes) => (bytes.length > 0 ? undefined : formatFile(conversations)));
  return imported;
}

// Runs that go on at once share a reading or a writing of the file.
function jsonStorage(locate: () => Promise<string>): Storage {
  const reads = new Batches<null, Conversations>(async () => {
    const path = await locate();
    return parseFile(await readBytes(path), path);
  });
  const writes = new Batches<(conversations: Conversations) => void, void>(async (changes) => {
    const path = await locate();
    await rewrite(path, (bytes) => {
      const conversations = parseFile(bytes, path);
      for (const change of changes) change(conversations);
      return formatFile(conversations);
    });
  });
  return inTransactions({
    read: async (work) => work(await reads.add(null)),
    write: (work) => writes.add(work),
    close: () => writes.settled(),
  });
}

/** Leases in a small file beside a store's own, so that taking one does not rewrite the conversations. */
function leasesBeside(locate: () => Promise<string>): SessionLeases {
  const { realpath } = process.getBuiltinModule("node:fs/promises");
  const writes = new Batches<(table: LeaseTable) => void, void>(async (changes) => {
    const path = await locate();
    // Processes may know one file by several links.
    await rewrite(`${await realpath(path).catch(() => path)}.leases`, (bytes) => {
      const table = readLeases(bytes.toString());
      for (const change of changes) change(table);
      return JSON.stringify([...table]);
    });
  });
  return leasesIn((work) => writes.add(work));
}

/** A file that is missing reads as empty. */
async function readBytes(path: string): Promise<Buffer> {
  const { readFile } = process.getBuiltinModule("node:fs/promises");
  return readFile(path).catch((error: unknown) => {
    if (codeOf(error) !== "ENOENT") throw unavailableFile(path, error);
    return Buffer.alloc(0);
  });
}

async function rewrite(path: string, edit: (bytes: Buffer) => string | undefined): Promise<void> {
  await updateFile(path, async () => edit(await readBytes(path))).catch((error: unknown) => {
    throw unavailableFile(path, error);
  });
}

// Leases last seconds, so a file that can't be read has lost nothing.
function readLeases(text: string): Map<string, Lease> {
  try {
    return new Map(JSON.parse(text));
  } catch {
    return new Map();
  }
}
