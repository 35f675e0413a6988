import type { DatedApproval, GuardDecision, PendingCall } from "@toolsure/core";
import type { Entry } from "../log-entry.ts";
import { type Child, element, fill, labelled } from "./dom.ts";
import { excerpt, revealed, shownParts, withNames } from "./show-text.ts";
import { shownValue } from "./show-value.ts";
import { duration, facts, moment } from "./wording.ts";

type Tone = "good" | "waits" | "bad" | "plain";

/** One call on a timeline: its arguments, their repairs, the guard's and a person's decisions, and the result. */
export class CallView {
  readonly element = element("li", "moment call");
  readonly #lines = element("dl");
  readonly #meta = element("span", "meta");
  /** The lines of each kind, which later ones of that kind replace. */
  readonly #replaceable = new Map<"progress" | "waiting" | "person" | "result", HTMLElement[]>();
  /** While it waits: the badge that says what for. */
  #waiting: HTMLElement | undefined;
  #expiresAt = Infinity;
  #wasJudged = false;
  /** Why a person was asked. The decision that refuses a paused call comes without it. */
  #why: string | undefined;

  constructor({ tool, args, repairs }: Entry & { type: "call" }) {
    const title = element("div", "title", element("b", "tool", revealed(tool)), this.#meta);
    this.element.append(title, this.#lines);
    this.element.dataset.tone = "busy";
    if (args !== "{}") this.line("Arguments", shownValue("arguments", args, revealed));
    for (const { path, message } of repairs) {
      this.line("Repaired", path && element("code", "", path), path && " ", message).classList.add("repair");
    }
  }

  /** Adds a labelled line. */
  line(label: string, ...content: Child[]): HTMLElement {
    const line = labelled(label, ...content);
    this.#lines.append(line);
    return line;
  }

  /** The run has been resumed, and takes the call up again. */
  reopened(): void {
    this.#replace("result");
    this.#meta.textContent = "";
    this.element.dataset.tone = "busy";
  }

  decided({ decision, remembered }: Entry & { type: "decision" }): void {
    const { allowed, code, rule, reason, labels = [], dryRun, wouldAllow, approval } = decision;
    const [verdict, tone] = verdictOf(decision);
    const details = facts(
      code,
      rule !== undefined && `rule ${rule}`,
      labels.length > 0 && `labels ${labels.join(", ")}`,
    );
    const isPlain =
      reason === code ||
      ["allowed", "allowed_by_default", "approval_pending"].includes(code) ||
      (approval?.reason !== undefined && reason.endsWith(approval.reason));
    this.#why = decision.why ?? this.#why;
    const why = this.#why;
    const ending = `: ${why}`;
    const badge = element("span", `badge ${tone}`, verdict);
    const line = this.line(
      "Guard",
      badge,
      dryRun && wouldAllow === false && element("span", "badge waits", "Dry run: would be stopped"),
      element("span", "details", details),
      !isPlain && element("p", "", why && reason.endsWith(ending) ? reason.slice(0, -ending.length) : reason),
      why && element("p", "", "Why: ", ...withNames(why)),
      remembered && element("p", "", "Its values are approved for the rest of this conversation."),
      code === "no_approver" && approverHint(),
    );
    this.#replace("waiting", tone === "waits" && line);
    this.#waiting = tone === "waits" ? badge : undefined;
    this.#wasJudged = true;
    this.element.dataset.tone = allowed ? "busy" : tone;
    if (approval) this.approved(approval);
  }

  /** A person has approved or refused it, or else a call `below` it, in its sub-agent. */
  approved({ approved, by, at, reason }: DatedApproval, below = false): void {
    const who = by ? [" by ", element("b", "", revealed(by))] : [", with no name given"];
    const when = Object.assign(element("time", "", moment(at)), { dateTime: new Date(at).toJSON() });
    const said = reason && element("p", "", "Reason: ", revealed(reason));
    const verdict = below ? "A call of the sub-agent was approved" : approved ? "Approved" : "Denied";
    const line = this.line("Person", verdict, ...who, " · ", when, said);
    if (!below) this.#replace("person", line);
  }

  progressed(text: string): void {
    this.#replace("progress", this.line("Progress", excerpt(text)));
  }

  ended({ content, data, errorCode, stack, durationMs, cached }: Entry & { type: "result" }): void {
    this.#replace("progress");
    this.#replace("waiting");
    this.#waiting = undefined;
    const wasDenied = errorCode === "tool_call_denied";
    const isUnknown = errorCode === "outcome_unknown";
    const label = wasDenied ? "Model is told" : errorCode && !isUnknown ? "Error" : "Result";
    const mark = isUnknown ? "Outcome unknown" : wasDenied ? !this.#wasJudged && "Denied" : errorCode;
    const tone = isUnknown ? "waits" : errorCode ? "bad" : "good";
    const parts = shownParts(content, (text) => shownValue("result", text));
    this.#replace(
      "result",
      this.line(label, mark && element("span", `badge ${tone}`, mark), ...parts),
      stack &&
        this.line("Stack", element("details", "", element("summary", "", "Where it was thrown"), excerpt(stack))),
      data && this.line("App data", shownValue("app data", data)),
    );
    fill(this.#meta, [facts(cached && "cached", durationMs !== undefined && duration(durationMs))]);
    this.element.dataset.tone = tone;
  }

  /** The run has paused. `pending` is given if it did so for this call. */
  paused(pending: Pick<PendingCall, "kind" | "expiresAt"> | undefined): void {
    if (this.#hasEnded) return;
    this.#expiresAt = pending?.expiresAt ?? Infinity;
    if (pending && !this.#waiting) {
      this.#waiting = element("span");
      this.#replace("waiting", this.line(pending.kind ? "Result" : "Guard", this.#waiting));
    }
    if (pending) this.#setWaiting(pending.kind ? "Waits for its result" : "Needs approval", "waits");
    else this.#setWaiting("Decided", "plain");
    this.#meta.textContent = pending ? "" : "waits for another call";
    this.element.dataset.tone = "waits";
  }

  checkExpiry(): void {
    if (Date.now() < this.#expiresAt) return;
    this.#expiresAt = Infinity;
    this.#setWaiting("Expired", "plain");
  }

  /** The run has ended, whether or not this call had. */
  abandon(): void {
    if (this.#hasEnded) return;
    this.#replace("progress");
    this.#setWaiting("No longer waits", "plain");
    this.element.dataset.tone = "plain";
    this.#meta.textContent = "no result";
  }

  get #hasEnded(): boolean {
    return Boolean(this.#replaceable.get("result")?.length);
  }

  #setWaiting(textContent: string, tone: Tone): void {
    if (this.#waiting) Object.assign(this.#waiting, { textContent, className: `badge ${tone}` });
  }

  #replace(kind: "progress" | "waiting" | "person" | "result", ...lines: Child[]): void {
    for (const old of this.#replaceable.get(kind) ?? []) old.remove();
    this.#replaceable.set(
      kind,
      lines.filter((line) => line instanceof HTMLElement),
    );
  }
}

function verdictOf({ allowed, code }: GuardDecision): [string, Tone] {
  if (allowed) return [code === "approved" ? "Approved" : "Allowed", "good"];
  return code === "approval_pending" ? ["Needs approval", "waits"] : ["Denied", "bad"];
}

function approverHint(): HTMLElement {
  const option = element("code", "", 'approve: "pause"');
  return element("p", "hint", "This agent has nobody to ask. Give it ", option, ", and such calls will wait here.");
}
