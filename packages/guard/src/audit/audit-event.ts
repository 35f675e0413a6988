import type { Approval, CallIdentity, Decision } from "../decision.ts";

/** The record of one decision. */
export interface AuditEvent extends Omit<Decision, "dryRun">, CallIdentity {
  /** The version of the event's format. */
  toolsureAudit: number;
  /** ISO 8601, in UTC. */
  time: string;
  mode: "enforce" | "dry-run";
  /** Absent with `auditArgs: false`; null if the call had none, or they could not be read. */
  args?: unknown;
  /** What a person answered, if the call had waited for them. */
  approval?: Approval;
  /** The tool's earlier names, as given to `check`. */
  aliases?: string[];
  /** As given to `check`. */
  step?: number;
  paid?: boolean;
  builtIn?: boolean;
  /** The `labels` that were handed to `check`, if the policy has any use for labels. */
  sessionLabels?: string[];
  /** The hash of the `definition` that was handed to `check`. */
  pin?: string;
  /** With `audit.chain`: the `hash` of the event before, or null on the first. */
  prev?: string | null;
  hash?: string;
}

/** Takes audit events somewhere lasting. It may be async. */
export type AuditSink = (event: AuditEvent) => unknown;
