import { AUDIT_VERSION, lineOf } from "../audit/audit-line.ts";
import type { AuditEvent } from "../audit/audit-trail.ts";
import { PolicyError } from "../errors.ts";
import type { CallIdentity } from "../options.ts";
import { mustBe } from "../read-fields.ts";
import { isPlainObject } from "../snapshot.ts";
import type { Outcome } from "./outcome.ts";

/** The lines of an audit file, as `file.readLines()` gives them, or events such as `guard.auditLog`. */
export type AuditLog = (Iterable<string | AuditEvent> | AsyncIterable<string | AuditEvent>) & object;

/** A line that is not blank. `fields` is absent unless it holds a JSON object. */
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
    const text = typeof item === "string" ? item.trim() : lineOf(item);
    if (text === "") continue;
    const fields = parse(text) ?? parse(text.replace(NOT_JSON, nullUnlessString));
    const version = fields?.toolsureAudit;
    if (typeof version === "number" && version > AUDIT_VERSION) {
      throw new PolicyError(
        `Line ${line} of the log has format version ${version}, and this guard reads up to ${AUDIT_VERSION}. Upgrade toolsure.`,
      );
    }
    yield { line, text, fields };
  }
}

// Python writes these where JavaScript writes null.
const NOT_JSON = /("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g;
const nullUnlessString = (_: string, string: string | undefined): string => string ?? "null";

function parse(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a value is a JSON object. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return isPlainObject(value);
}

/** A call as a log tells of it, whether this guard wrote the line or Python's tool-call-guard. */
export interface LoggedCall {
  tool: string;
  time: number;
  /** Undefined if the log leaves arguments out, and null if the call had none. */
  args: unknown;
  caller: CallIdentity & { step?: number; paid?: boolean };
  pin: string | undefined;
  /** What the policy did. Undefined if something else stopped the call first, such as an abort or a failed store. */
  outcome: Outcome | undefined;
  code: string | undefined;
  ran: boolean;
  dryRun: boolean;
  tightened: boolean;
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
    },
    pin: textOf(fields.pin),
    outcome: INTERRUPTED.has(code) ? undefined : asked ? "approve" : passed ? "allow" : "deny",
    code: textOf(code),
    ran: allowed,
    dryRun: fields.mode === "dry-run",
    tightened: fields.tightenedBy !== undefined,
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
