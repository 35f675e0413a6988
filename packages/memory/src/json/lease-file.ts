import { unavailableFile, updateFile } from "@toolsure/base/node";
import type { SessionLeases } from "@toolsure/core";
import { type Lease, type LeaseTable, leasesIn } from "../stores/leases.ts";
import { Batches } from "./batches.ts";

/** Leases in a small file beside a store's own, so that taking one does not rewrite the conversations. */
export function leasesBeside(path: string): SessionLeases {
  const { readFile, realpath } = process.getBuiltinModule("node:fs/promises");
  const writes = new Batches<(table: LeaseTable) => void, void>(async (changes) => {
    // Processes may know one file by several links.
    const file = `${await realpath(path).catch(() => path)}.leases`;
    await updateFile(file, async () => {
      const table = readLeases(await readFile(file, "utf8"));
      for (const change of changes) change(table);
      return JSON.stringify([...table]);
    }).catch((error: unknown) => {
      throw unavailableFile(file, error);
    });
  });
  return leasesIn((work) => writes.add(work));
}

// Leases last seconds, so a file that can't be read has lost nothing.
function readLeases(text: string): Map<string, Lease> {
  try {
    return new Map(JSON.parse(text));
  } catch {
    return new Map();
  }
}
