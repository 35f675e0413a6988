import type { FileHandle } from "node:fs/promises";
import { codeOf } from "@toolsure/base";
import { applyChange, type Entry } from "./entries.ts";
import { damaged, type Header, readChanges, readHeader } from "./log-format.ts";

/** What has been read of a cache file. */
export interface Log {
  /** Absent while the file is missing or empty. */
  header?: Header;
  entries: Map<string, Entry>;
  /** How far the whole lines reach, and how many they are. */
  bytes: number;
  lines: number;
  /** More follows them: a line that is being written, or whose writer has died. */
  endsMidLine: boolean;
}

const NEWLINE = 10;
const MAX_HEADER_BYTES = 1024;

/** Reads the file, or only what has been added since `known`, which it then updates. It needs no lock. */
export async function readLog(path: string, known?: Log): Promise<Log> {
  const { open } = process.getBuiltinModule("node:fs/promises");
  const empty: Log = { entries: new Map(), bytes: 0, lines: 0, endsMidLine: false };
  const file = await open(path).catch((error: unknown) => {
    if (codeOf(error) !== "ENOENT") throw error;
  });
  if (!file) return empty;
  try {
    const stats = await file.stat();
    // A device such as /dev/null reads as empty, and a rewrite would put a file in its place.
    if (!stats.isFile()) throw new Error("it is not a regular file");
    // `trim` also takes off a byte order mark.
    const start = (await readBytes(file, 0, MAX_HEADER_BYTES)).toString().trim();
    if (start === "" && stats.size <= MAX_HEADER_BYTES) return empty;

    const header = readHeader(start.split("\n", 1).join(""), path);
    const isSameFile = known?.header?.generation === header.generation && known.bytes <= stats.size;
    const log = isSameFile ? known : { ...empty, header };
    readLines(log, await readBytes(file, log.bytes, stats.size - log.bytes), path);
    return log;
  } finally {
    await file.close();
  }
}

function readLines(log: Log, added: Buffer, path: string): void {
  let headerIsNext = log.bytes === 0;
  log.endsMidLine = false;
  for (let from = 0; from < added.length; ) {
    const end = added.indexOf(NEWLINE, from) + 1;
    const bytes = added.subarray(from, end || added.length);
    const line = bytes.toString().trim();
    log.endsMidLine = end === 0;
    if (line !== "" && headerIsNext) headerIsNext = false;
    else if (line !== "") {
      const changes = readChanges(bytes);
      if (!changes && !(log.endsMidLine && line.startsWith("{"))) throw damaged(path, log.lines + 1);
      // A last line that lacks only its newline is whole. It is read again next time, to the same effect.
      for (const change of changes ?? []) applyChange(log.entries, change);
    }
    from += bytes.length;
    if (log.endsMidLine) return;
    log.bytes += bytes.length;
    log.lines += 1;
  }
}

async function readBytes(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(length), position });
  return buffer.subarray(0, bytesRead);
}
