import { isRecord, parseJson } from "@toolsure/base";
import type { AuditEvent } from "../audit/audit-event.ts";
import { AUDIT_VERSION, lineOf } from "../audit/audit-line.ts";
import type { CallIdentity } from "../decision.ts";
import { PolicyError } from "../errors.ts";
import { mustBe } from "../read-fields.ts";

/** What a policy does with a call: lets it run, leaves it to a person, or stops it. */
export type Outcome = "allow" | "approve" | "deny";

/** The lines of an audit file, as `file.readLines()` gives them, or events such as `guard.auditLog`. */
export type AuditLog = (Iterable<string | AuditEvent> | AsyncIterable<string | AuditEvent>) & object;

/** A line that is not blank, or one of two that a crash has joined. `fields` is absent unless it holds a JSON object. */
export interface Line {
  /** From 1. */
  line: number;
  text: string;
  fields: Record<string, unknown> | undefined;
}

/** Reads a log a line at a time. Throws on a line of a newer format; one with no version, as Python's, is of the first. */
export async function* readLines(log: AuditLog): AsyncGenerator<Line> {
  const wanted = "a log's lines, such as file.readLines() gives";
  if (typeof log !== "object" || log === null || log instanceof Promise) throw mustBe(["log"], wanted, log);
  let line = 0;
  for await (const item of log) {
    if (ArrayBuffer.isView(item)) throw mustBe(["log"], wanted, log, " This one gives bytes.");
    line++;
    // Trimming takes a byte order mark too.
    const whole = typeof item === "string" ? item.trim() : lineOf(item);
    if (whole === "") continue;
    for (const { text, fields } of partsOf(whole)) {
      const version = fields?.toolsureAudit;
      if (typeof version === "number" && version > AUDIT_VERSION) {
        throw new PolicyError(
          `Line ${line} of the log has format version ${version}, and this guard reads up to ${AUDIT_VERSION}. Upgrade toolsure.`,
        );
      }
      yield { line, text, fields };
    }
  }
}

// How `jsonlAudit` and Python begin an event, and how `JSON.stringify` does.
const EVENT_START = /\{(?:"toolsureAudit":\d+,"time":"|"time": ?"[^"]{0,40}", ?"tool":)/g;
// Arguments can hold text like that too, and each try reads the line again.
const MAX_JOINTS_TRIED = 16;

/** A line as it is, or as the two that it is made of, if an event was appended straight after a torn one. */
function partsOf(text: string): Omit<Line, "line">[] {
  const whole = readPart(text);
  if (whole.fields) return [whole];
  const joints = Array.from(text.matchAll(EVENT_START), ({ index }) => index).filter((index) => index > 0);
  for (const joint of joints.slice(0, MAX_JOINTS_TRIED)) {
    const appended = readPart(text.slice(joint));
    if (appended.fields) return [readPart(text.slice(0, joint)), appended];
  }
  return [whole];
}

function readPart(text: string): Omit<Line, "line"> {
  const value = parseJson(text) ?? parseJson(text.replace(NOT_JSON, nullUnlessString));
  return { text, fields: isRecord(value) ? value : undefined };
}

// Python writes these where JavaScript writes null.
const NOT_JSON = /("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g;
const nullUnlessString = (_: string, string: string | undefined): string => string ?? "null";

/** A call as a log tells of it, whether this guard wrote the line or Python's tool-call-guard. */
export interface LoggedCall {
  tool: string;
  time: number;
  /** Undefined if the log leaves arguments out, and null if the call had none. */
  args: unknown;
  caller: CallIdentity & { step?: number; paid?: boolean; builtIn?: boolean; aliases?: string[] };
  pin: string | undefined;
  /** What the policy did. Undefined if something else stopped the call first, such as an abort or a failed store. */
  outcome: Outcome | undefined;
  code: string | undefined;
  ran: boolean;
  dryRun: boolean;
  tightened: boolean;
  /** `sources` or `careful` had a reason to ask. */
  doubted: boolean;
  earned: string[];
  sessionLabels: string[] | undefined;
}

const ASKED = new Set<unknown>([
  "approved",
  "no_approver",
  "approval_required",
  "approval_pending",
  "approval_declined",
  "approval_expired",
  "approver_failed",
]);
const INTERRUPTED = new Set<unknown>([
  "aborted",
  "needs_async",
  "args_changed",
  "args_unreadable",
  "args_unjudged",
  "quota_store_failed",
  "audit_failed",
  "denied_elsewhere",
]);

/** The call on a line, unless the line is no audit event. */
export function callOn({ fields = {} }: Line): LoggedCall | undefined {
  const { tool, allowed, action, code, reason, step, paid } = fields;
  const time = Date.parse(textOf(fields.time) ?? "");
  if (typeof tool !== "string" || typeof allowed !== "boolean" || Number.isNaN(time)) return undefined;

  const passed = (fields.wouldAllow ?? allowed) === true;
  // Python's lines have no code.
  const asked = code === undefined ? action === "approve" && /^approv/.test(String(reason)) : ASKED.has(code);
  return {
    tool,
    time,
    args: fields.args,
    caller: {
      principal: textOf(fields.principal),
      sessionId: textOf(fields.sessionId),
      runId: textOf(fields.runId),
      callId: textOf(fields.callId),
      step: typeof step === "number" ? step : undefined,
      paid: paid === true,
      builtIn: fields.builtIn === true,
      aliases: textsOf(fields.aliases),
    },
    pin: textOf(fields.pin),
    outcome: INTERRUPTED.has(code) ? undefined : asked ? "approve" : passed ? "allow" : "deny",
    code: textOf(code),
    ran: allowed,
    dryRun: fields.mode === "dry-run",
    tightened: fields.tightenedBy !== undefined,
    doubted: fields.why !== undefined,
    earned: textsOf(fields.labels) ?? [],
    sessionLabels: textsOf(fields.sessionLabels),
  };
}

/** Lines this far out of order come from several logs, and not from processes that share one. */
export const MAX_DISORDER_MS = 60_000;

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function textsOf(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : undefined;
}
