import { escapeControls } from "@toolsure/base";
import { hashOf } from "../audit/audit-line.ts";
import { mustBe } from "../read-fields.ts";
import { type AuditLog, type Line, readLines } from "./read-log.ts";

/** One break in a chain. */
export interface ChainProblem {
  /** From 1. Absent if the log as a whole is at fault. */
  line?: number;
  code: keyof typeof MESSAGES;
  message: string;
}

/** What `verifyChain` found. */
export interface ChainReport {
  ok: boolean;
  /** How many lines there are, blank ones aside. */
  events: number;
  /** The last hash. Keep it where the log's writer can't reach, to verify against later. */
  head: string | undefined;
  /** The line that has the hash given as `head`. That hash vouches for no line after it. */
  headLine?: number;
  /** The first 100. */
  problems: ChainProblem[];
}

const MAX_PROBLEMS = 100;

const MESSAGES = {
  unreadable: "The line is not a JSON object. It was damaged, or cut off by a crash.",
  unchained: "The line has no hash. It was added by hand, or written without audit.chain.",
  edited: "The line does not match its hash. It was changed after it was written.",
  start_missing: "The line follows one that is not in the log. The start of the log was removed.",
  broken_link:
    "The line does not follow the one before it. Lines were removed, added or moved, or two processes wrote at once.",
  head_missing: "No line has the head hash. The log was cut short or written anew.",
  empty: "The log has no lines.",
} as const;

/** Checks a log written with `audit.chain`. Only a `head` kept from earlier shows that it was cut or rewritten whole. */
export async function verifyChain(log: AuditLog, { head }: { head?: string } = {}): Promise<ChainReport> {
  if (head !== undefined && !/^[0-9a-f]{64}$/.test(head)) throw mustBe(["head"], "a hash of 64 hex digits", head);
  const report: ChainReport = { ok: true, events: 0, head: undefined, problems: [] };
  const found = (code: ChainProblem["code"], line?: number): void => {
    report.ok = false;
    if (report.problems.length < MAX_PROBLEMS)
      report.problems.push({ ...(line && { line }), code, message: MESSAGES[code] });
  };

  for await (const read of readLines(log)) {
    const { line, fields } = read;
    report.events++;
    if (typeof fields?.hash !== "string") {
      found(fields ? "unchained" : "unreadable", line);
      continue;
    }
    if (!isIntact(read)) found("edited", line);
    else if (fields.prev !== (report.head ?? null)) found(report.head ? "broken_link" : "start_missing", line);
    report.head = fields.hash;
    if (fields.hash === head) report.headLine = line;
  }
  if (report.events === 0) found("empty");
  else if (head !== undefined && report.headLine === undefined) found("head_missing");
  return report;
}

function isIntact({ text, fields = {} }: Line): boolean {
  try {
    // Parsing hides some edits from the hash: a key given twice, or digits beyond a number's precision.
    return hashOf(fields) === fields.hash && escapeControls(JSON.stringify(fields)) === escapeControls(text);
  } catch {
    return false;
  }
}
