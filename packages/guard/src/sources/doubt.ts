import { sha256 } from "@toolsure/base/node";
import type { Decision } from "../decision.ts";
import type { Sighting } from "./facts.ts";
import { isUsers, type SessionSources } from "./session-sources.ts";
import { keyOf } from "./value-key.ts";

/** The label that every call earns under a policy that has `careful`. */
export const READ_OUTSIDE = "outside";

const APPROVED = "approved:";
/** Each message of a conversation carries its labels. Past this many approved values, a person is asked each time. */
const MAX_APPROVED = 200;
const MAX_SHOWN = 5;

/** A reason to ask a person about a call. It names arguments and tools, and never a value. */
export interface Doubt {
  why: string;
  /** Set if a person can approve the value for the rest of the session. `label` records that they have. */
  rememberable?: { argument: string; label: string };
}

/** What a call is judged by. */
export interface Evidence {
  sources: SessionSources;
  labels: readonly string[];
}

/** What a value is approved for. One that may be written to may be read too. */
export type Use = "read" | "write";

/** Whether a person has approved a value for the session. */
export function isApproved(value: string, use: Use, { labels }: Evidence): boolean {
  return labels.includes(approvalLabel(value, "write")) || labels.includes(approvalLabel(value, use));
}

/** The doubt about a value that has no source. `subject` is the start of the sentence. */
export function unsourced(argument: string, value: string, use: Use, evidence: Evidence, subject?: string): Doubt {
  const why = `${subject ?? `\`${argument}\``} ${whereItIs(value, evidence.sources)}`;
  return { why, ...(roomIn(evidence.labels) > 0 && { rememberable: { argument, label: approvalLabel(value, use) } }) };
}

/** The doubts as a decision shows them. */
export function shownDoubts(doubts: readonly Doubt[] = []): Pick<Decision, "why" | "unsourced"> {
  if (doubts.length === 0) return {};
  const all = [...new Set(doubts.map(({ why }) => why))];
  const more = all.length > MAX_SHOWN ? [`and ${all.length - MAX_SHOWN} more`] : [];
  const why = [...all.slice(0, MAX_SHOWN), ...more].join("; ");
  const names = new Set(doubts.flatMap(({ rememberable }) => rememberable?.argument ?? []));
  return { why, ...(names.size > 0 && { unsourced: [...names] }) };
}

/** The labels that approve the doubted values for a session which has `labels` already. */
export function approvalLabels(doubts: readonly Doubt[], labels: readonly string[]): string[] {
  const fresh = new Set(doubts.flatMap(({ rememberable }) => rememberable?.label ?? []));
  return [...fresh].slice(0, roomIn(labels));
}

/** Whether a label records a value that a person has approved. */
export function isApprovalLabel(label: string): boolean {
  return label.startsWith(APPROVED);
}

function roomIn(labels: readonly string[]): number {
  return Math.max(0, MAX_APPROVED - labels.filter(isApprovalLabel).length);
}

function approvalLabel(value: string, use: Use): string {
  return APPROVED + sha256(`${use} ${keyOf(value)}`, "base64url").slice(0, 22);
}

function whereItIs(value: string, sources: SessionSources): string {
  const seen = sources.find(value);
  const among = (...kinds: Sighting["kind"][]): Sighting | undefined => seen.find(({ kind }) => kinds.includes(kind));
  const [field, thread, foreign] = [among("field"), among("thread"), among("foreign")];
  if (field) return `comes from \`${field.tool}\`, which the policy does not list for it`;
  if (seen.some(isUsers)) return "comes from the user's words, which the policy does not list for it";
  if (foreign) return `appears only in a field of \`${foreign.tool}\` that an outsider can fill`;
  if (thread) return `is the id of somebody's message from \`${thread.tool}\`, and they may get what is written`;
  const echo = among("echo");
  if (echo) return `is in a result of \`${echo.tool}\`, but may only be what the model had passed to a tool`;
  const tool = sources.textWith(value);
  return tool ? `appears only in the text returned by \`${tool}\`` : "is not in the user's words or in a tool's result";
}
