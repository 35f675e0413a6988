import { FILE_PATH, filePath, withFileLockSync } from "@toolsure/base/node";
import { checkGuardValue } from "../read-fields.ts";
import type { AuditEvent } from "./audit-event.ts";
import { lineOf, linked } from "./audit-line.ts";

/**
 * An `onAudit` sink that appends one JSON line for each decision, before the call runs.
 * With `audit.chain`, each line is linked to the last in the file, whichever guard or process wrote that.
 */
export function jsonlAudit(path: string | URL): (event: AuditEvent) => void {
  checkGuardValue(["path"], path, FILE_PATH);
  const file = filePath("jsonlAudit", path);
  const { appendFileSync, closeSync, fstatSync, openSync, realpathSync } = process.getBuiltinModule("node:fs");
  // Arguments may hold secrets, so a new file is its owner's alone.
  const mode = 0o600;
  // All that is known of the end of a log that can't be read back: whether the last write to it failed.
  let mayBeTorn = false;

  return ({ time, tool, rule = null, ...rest }) => {
    // `rule` is null, and not absent, in the lines of Python's tool-call-guard.
    const event = { time, tool, rule, ...rest };
    if (event.hash === undefined) {
      const line = `${(endsMidLine(file) ?? mayBeTorn) ? "\n" : ""}${lineOf(event)}\n`;
      mayBeTorn = true;
      appendFileSync(file, line, { mode });
      mayBeTorn = false;
      return;
    }

    const descriptor = openSync(file, "a+", mode);
    try {
      const append = ({ head, cutOff }: LogEnd): void =>
        appendFileSync(descriptor, `${cutOff ? "\n" : ""}${lineOf(linked(event, head))}\n`);
      // A pipe can't be read back, so it gets the guard's own chain.
      if (!fstatSync(descriptor).isFile()) return append({ head: event.prev ?? null, cutOff: false });
      withFileLockSync(`${realpathSync(file)}.chain-lock`, () => append(readEnd(descriptor)));
    } finally {
      closeSync(descriptor);
    }
  };
}

/** Whether a crash or a full disk, in any process, has left half a line. Undefined for a pipe or a write-only file. */
function endsMidLine(file: string): boolean | undefined {
  const { closeSync, openSync, readSync, statSync } = process.getBuiltinModule("node:fs");
  let descriptor: number | undefined;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) return undefined;
    if (!stats?.size) return false;
    descriptor = openSync(file, "r");
    const last = Buffer.alloc(1);
    return readSync(descriptor, last, 0, 1, stats.size - 1) === 1 && last.toString() !== "\n";
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

const LINE_END = /,"hash":"([0-9a-f]{64})"\}(?:\r?\n|$)/g;
const OVERLAP = 100;

/** The last hash in a file, and whether a crash has left its last line unfinished. */
interface LogEnd {
  head: string | null;
  cutOff: boolean;
}

function readEnd(descriptor: number): LogEnd {
  const { fstatSync, readSync } = process.getBuiltinModule("node:fs");
  const { size } = fstatSync(descriptor);
  let cutOff = false;
  for (let end = size, length = OVERLAP; end > 0; end -= length, length = 2 ** 16) {
    const start = Math.max(0, end - length);
    const buffer = Buffer.allocUnsafe(Math.min(size, end + OVERLAP) - start);
    const text = buffer.toString("latin1", 0, readSync(descriptor, buffer, 0, buffer.length, start));
    if (end === size) cutOff = !text.endsWith("\n");
    const head = [...text.matchAll(LINE_END)].findLast(([found]) => end === size || found.endsWith("\n"))?.[1];
    if (head) return { head, cutOff };
  }
  return { head: null, cutOff };
}
