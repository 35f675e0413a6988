import { codeOf } from "@toolsure/base";
import { filePath, unavailableFile, updateFile } from "@toolsure/base/node";
import type { MemoryStoreOptions } from "@toolsure/core";
import { BaseStore } from "../stores/base-store.ts";
import { type Conversations, inTransactions, type Storage } from "../stores/conversations.ts";
import { Batches } from "./batches.ts";
import { formatFile, parseFile } from "./json-format.ts";
import { leasesBeside } from "./lease-file.ts";

/** Keeps conversations in one JSON file, which processes may share. Each turn rewrites it: keep it small. */
export class JsonFileMemory extends BaseStore {
  /** The file is made by the first write. */
  constructor(path: string | URL, options: MemoryStoreOptions = {}) {
    const file = filePath("JsonFileMemory", path);
    super("JsonFileMemory", jsonStorage(file), leasesBeside(file), options);
  }
}

// Runs that go on at once share a reading or a writing of the file.
function jsonStorage(path: string): Storage {
  const { readFile } = process.getBuiltinModule("node:fs/promises");
  const explain = (error: unknown): never => {
    throw unavailableFile(path, error);
  };
  const reads = new Batches<null, Conversations>(async () => {
    const bytes = await readFile(path).catch((error) =>
      codeOf(error) === "ENOENT" ? new Uint8Array() : explain(error),
    );
    return parseFile(bytes, path);
  });
  const writes = new Batches<(conversations: Conversations) => void, void>((changes) =>
    updateFile(path, async () => {
      const conversations = parseFile(await readFile(path), path);
      for (const change of changes) change(conversations);
      return formatFile(conversations);
    }).catch(explain),
  );
  return inTransactions({
    read: async (work) => work(await reads.add(null)),
    write: (work) => writes.add(work),
    close: () => writes.settled(),
  });
}
