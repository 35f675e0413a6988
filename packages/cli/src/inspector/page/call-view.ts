import type { GuardDecision } from "@toolsure/core";
import type { Entry } from "../log-entry.ts";
import { type Child, element, fill, labelled } from "./dom.ts";
import { excerpt, revealed, shownParts, withNames } from "./show-text.ts";
import { duration, facts } from "./wording.ts";

type Tone = "good" | "waits" | "bad";

/** One call on a timeline: its arguments, their repairs, the guard's decisions and the result. */
export class CallView {
  readonly element = element("li", "moment call");
  readonly #lines = element("dl");
  readonly #meta = element("span", "meta");
  #progress: HTMLElement | undefined;
  #waited: HTMLElement | undefined;
  /** Why a person was asked. The decision that refuses a paused call comes without it. */
  #why: string | undefined;

  constructor({ tool, args, repairs }: Entry & { type: "call" }) {
    const title = element("div", "title", element("b", "tool", revealed(tool)), this.#meta);
    this.element.append(title, this.#lines);
    this.element.dataset.tone = "busy";
    if (args !== "{}") this.line("Arguments", excerpt(args, revealed));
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

  decided({ decision, remembered }: Entry & { type: "decision" }): void {
    const { allowed, code, rule, reason, labels = [], dryRun, wouldAllow } = decision;
    const [verdict, tone] = verdictOf(decision);
    const details = facts(
      code,
      rule !== undefined && `rule ${rule}`,
      labels.length > 0 && `labels ${labels.join(", ")}`,
    );
    const isPlain =
      reason === code || code === "allowed" || code === "allowed_by_default" || code === "approval_pending";
    this.#why = decision.why ?? this.#why;
    const why = this.#why;
    const ending = `: ${why}`;
    this.#waited?.remove();
    const line = this.line(
      "Guard",
      element("span", `badge ${tone}`, verdict),
      dryRun && wouldAllow === false && element("span", "badge waits", "Dry run: would be stopped"),
      element("span", "details", details),
      !isPlain && element("p", "", why && reason.endsWith(ending) ? reason.slice(0, -ending.length) : reason),
      why && element("p", "", "Why: ", ...withNames(why)),
      remembered && element("p", "", "Its values are approved for the rest of this conversation."),
      code === "no_approver" && approverHint(),
    );
    this.#waited = tone === "waits" ? line : undefined;
    this.element.dataset.tone = allowed ? "busy" : tone;
  }

  progressed(text: string): void {
    this.#progress?.remove();
    this.#progress = this.line("Progress", excerpt(text));
  }

  ended({ content, data, errorCode, stack, durationMs, cached }: Entry & { type: "result" }): void {
    this.#progress?.remove();
    const wasDenied = errorCode === "tool_call_denied";
    const badge = errorCode && !wasDenied && element("span", "badge bad", errorCode);
    this.line(wasDenied ? "Model is told" : errorCode ? "Error" : "Result", badge, ...shownParts(content, excerpt));
    if (stack)
      this.line("Stack", element("details", "", element("summary", "", "Where it was thrown"), excerpt(stack)));
    if (data) this.line("App data", excerpt(data));
    fill(this.#meta, [facts(cached && "cached", durationMs !== undefined && duration(durationMs))]);
    this.element.dataset.tone = errorCode ? "bad" : "good";
  }

  /** The run has ended, whether or not this call had. */
  abandon(): void {
    if (this.element.dataset.tone !== "busy" && this.element.dataset.tone !== "waits") return;
    this.element.dataset.tone = "plain";
    this.#meta.textContent = "no result";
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
