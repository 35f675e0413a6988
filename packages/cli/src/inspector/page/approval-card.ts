import type { Json } from "@toolsure/core";
import { button, element, labelled, setText } from "./dom.ts";
import { type Approval, decide, explain } from "./server.ts";
import { revealed, withNames } from "./show-text.ts";
import { counted, duration } from "./wording.ts";

// Long enough that a click meant for whatever was there before does not approve.
const SETTLE_MS = 600;

/** A call that waits: why, and all its arguments, never cut or folded, above Deny and Approve. */
export class ApprovalCard {
  readonly element = element("section", "approval");
  readonly approval: Approval;
  readonly #expiry = element("span", "meta");
  readonly #problem = element("p", "problem");
  readonly #reason = element("input");
  readonly #remember = Object.assign(element("input"), { type: "checkbox" });
  readonly #deny = button("Deny", "", (event) => this.#decide(false, event));
  readonly #approve = button("Approve", "primary", (event) => this.#decide(true, event));
  readonly #onAnswer: () => void;
  #settling: number | undefined;
  #deciding = false;
  #blocked = false;

  constructor(approval: Approval, onAnswer: () => void) {
    this.approval = approval;
    this.#onAnswer = onAnswer;
    const args = argumentsOf(approval.args);
    const hidden = args.querySelectorAll("mark").length;
    Object.assign(this.element, { tabIndex: -1, ariaLabel: `${approval.tool} waits for approval` });
    Object.assign(this.#reason, {
      ariaLabel: "Reason",
      maxLength: 2000,
      placeholder: "Reason, for the audit log (optional)",
    });
    this.#problem.role = "alert";
    const question = element("h3", "", "Allow ", element("code", "", revealed(approval.tool)), " to run?");
    const hints = [
      hidden > 0 && `Characters that can't be seen are spelled out in ${counted(hidden, "place")}.`,
      args.textContent.includes("[redacted]") &&
        "[redacted] may stand for a value that the policy keeps secret. The tool gets the real one.",
    ];
    this.element.append(
      element("div", "title", question, this.#expiry),
      args,
      ...hints.map((hint) => (hint ? element("p", "hint", hint) : "")),
      approval.reason ? element("p", "why", element("b", "", "Why: "), ...withNames(approval.reason)) : "",
      approval.unsourced ? element("label", "remember", this.#remember, offerToRemember(approval)) : "",
      element("div", "actions", this.#reason, this.#deny, this.#approve),
      this.#problem,
    );
    // A key that is held down must not carry on into the button that the focus has just reached.
    this.element.addEventListener("keydown", (event) => {
      if (event.repeat && event.target instanceof HTMLButtonElement) event.preventDefault();
    });
    this.settle();
  }

  /** The card has appeared or moved, so Approve holds off for a moment. */
  settle(): void {
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => {
      this.#settling = undefined;
      this.update(this.#blocked);
    }, SETTLE_MS);
    this.update(this.#blocked);
  }

  /** While its run is `blocked`, busy with another call, the server would refuse a decision. */
  update(blocked: boolean): void {
    this.#blocked = blocked;
    const { expires_at } = this.approval;
    const left = expires_at ? new Date(expires_at).getTime() - Date.now() : Infinity;
    const busy = blocked || this.#deciding;
    this.#deny.ariaDisabled = String(busy);
    this.#approve.ariaDisabled = String(busy || left <= 0 || this.#settling !== undefined);
    const remaining = left < 60_000 ? "under a minute" : duration(left);
    setText(
      this.#expiry,
      left <= 0 ? "Expired, so it can only be denied" : expires_at ? `Expires in ${remaining}` : "",
    );
  }

  async #decide(approved: boolean, { detail: clicks }: MouseEvent): Promise<void> {
    if ((approved ? this.#approve : this.#deny).ariaDisabled === "true" || clicks > 1) return;
    this.#deciding = true;
    this.#problem.textContent = "";
    this.update(this.#blocked);
    // The card is about to go, and the focus must not fall to another card's button.
    this.element.closest("article")?.focus({ preventScroll: true });
    try {
      const remember = approved && this.#remember.checked;
      await decide(this.approval, { approved, remember, reason: this.#reason.value.trim() });
    } catch (error) {
      this.#problem.textContent = explain(error);
    }
    this.#deciding = false;
    this.update(this.#blocked);
    this.#onAnswer();
  }
}

function offerToRemember({ unsourced = [], session_id }: Approval): HTMLElement {
  const names = unsourced.flatMap((name, index) => [index > 0 && ", ", element("code", "", revealed(name))]);
  const values = unsourced.length === 1 ? "this value" : "these values";
  const span = session_id === undefined ? "run" : "conversation";
  return element("span", "", `Approve ${values} of `, ...names, ` for the rest of this ${span}`);
}

function argumentsOf(args: Json): HTMLElement {
  const isObject = typeof args === "object" && args !== null && !Array.isArray(args);
  const list = element("dl");
  for (const [name, value] of Object.entries(isObject ? args : { arguments: args })) {
    const isText = typeof value === "string";
    const shown = element("pre", isText ? "text" : "", revealed(isText ? value : JSON.stringify(value, null, 2)));
    list.append(labelled(revealed(name), shown));
  }
  return list.hasChildNodes() ? list : element("p", "more", "It has no arguments.");
}
