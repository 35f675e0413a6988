import type { Json } from "@toolsure/core";
import type { WaitingCall } from "../page-data.ts";
import { placeAt } from "./address.ts";
import { button, element, labelled, setText } from "./dom.ts";
import { Problem } from "./problem.ts";
import { type Decision, decide } from "./server.ts";
import { revealed, withNames } from "./show-text.ts";
import { counted, duration, facts } from "./wording.ts";

// Long enough that a click meant for whatever was there before does not approve.
const SETTLE_MS = 600;

/** The card's words, by what its call waits for. */
const WORDS = {
  approval: {
    question: ["Allow ", " to run?"],
    field: "Reason",
    placeholder: "Reason (optional). If you deny, the model sees it",
    buttons: ["Deny", "Approve"],
    expired: "Expired, so it can only be denied",
  },
  result: {
    question: ["What is the result of ", "?"],
    field: "Result",
    placeholder: "The output, as text or JSON, or what went wrong",
    buttons: ["Send as error", "Send result"],
    expired: "Expired, so the model is told that no result came",
  },
} as const;

/** A call that waits: why, and all its arguments, never cut or folded, above the means to decide or answer it. */
export class WaitingCard {
  readonly element = element("section", "approval");
  call: WaitingCall;
  readonly #words: (typeof WORDS)[keyof typeof WORDS];
  readonly #state = element("span", "meta");
  readonly #problem = new Problem(element("p", "problem"));
  readonly #field: HTMLInputElement | HTMLTextAreaElement;
  readonly #remember = Object.assign(element("input"), { type: "checkbox" });
  readonly #no: HTMLButtonElement;
  readonly #yes: HTMLButtonElement;
  readonly #onAnswer: () => void;
  #settling: number | undefined;
  #deciding = false;
  #isRunning = false;

  constructor(call: WaitingCall, onAnswer: () => void) {
    const kind = call.kind ?? "approval";
    const { question: words, field, placeholder, buttons } = WORDS[kind];
    this.call = call;
    this.#words = WORDS[kind];
    this.#onAnswer = onAnswer;
    this.#no = button(buttons[0], "", (event) => this.#decide(false, event));
    this.#yes = button(buttons[1], "primary", (event) => this.#decide(true, event));
    this.#field = call.kind ? element("textarea") : Object.assign(element("input"), { maxLength: 2000 });
    Object.assign(this.#field, { ariaLabel: field, placeholder, oninput: () => this.update() });
    Object.assign(this.element, {
      tabIndex: -1,
      ariaLabel: `${call.tool} waits for ${call.kind ? "its result" : kind}`,
    });
    const args = argumentsOf(call.args);
    const hidden = args.querySelectorAll("mark").length;
    const question = element("h3", "", words[0], element("code", "", revealed(call.tool)), words[1]);
    const hints = [
      hidden > 0 && `Characters that can't be seen are spelled out in ${counted(hidden, "place")}.`,
      args.textContent.includes("[redacted]") &&
        "[redacted] may stand for a value that the policy keeps secret. The tool gets the real one.",
    ];
    this.element.append(
      element("div", "title", question, this.#state),
      args,
      ...hints.map((hint) => (hint ? element("p", "hint", hint) : "")),
      call.reason ? element("p", "why", element("b", "", "Why: "), ...withNames(call.reason)) : "",
      call.unsourced ? element("label", "remember", this.#remember, offerToRemember(call)) : "",
      element("div", "actions", this.#field, this.#no, this.#yes),
      this.#problem.element,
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
      this.update();
    }, SETTLE_MS);
    this.update();
  }

  /** While its run is at work on another call, the server would refuse a decision. */
  update(isRunning = this.#isRunning): void {
    const { expiresAt = Infinity, kind, blocked } = this.call;
    const left = expiresAt - Date.now();
    const isBlocked = blocked || isRunning;
    if (isRunning !== this.#isRunning) this.#problem.clear();
    this.#isRunning = isRunning;
    const busy = isBlocked || this.#deciding || (kind === "result" && left > 0 && this.#field.value.trim() === "");
    this.#no.ariaDisabled = String(busy);
    this.#yes.ariaDisabled = String(busy || left <= 0 || this.#settling !== undefined);
    const remaining = left < 60_000 ? "under a minute" : duration(left);
    const expiry = left <= 0 ? this.#words.expired : left < Infinity ? `Expires in ${remaining}` : "";
    setText(this.#state, facts(isBlocked && !this.#deciding && "The run is busy with another call", expiry));
  }

  async #decide(yes: boolean, { detail: clicks }: MouseEvent): Promise<void> {
    if ((yes ? this.#yes : this.#no).ariaDisabled === "true" || clicks > 1) return;
    this.#deciding = true;
    this.update();
    // The card is about to go, and the focus must not fall to another card's button.
    this.element.closest("article")?.focus({ preventScroll: true });
    await this.#problem.attempt(() => decide(this.call, this.#decision(yes)));
    this.#deciding = false;
    this.update();
    this.#onAnswer();
  }

  #decision(yes: boolean): Decision {
    const typed = this.#field.value;
    if (this.call.kind === "result") return yes ? { output: typed } : { error: typed.trim() || "No result was given." };
    return { approved: yes, remember: yes && this.#remember.checked, reason: typed.trim() || undefined };
  }
}

function offerToRemember({ unsourced = [], address }: WaitingCall): HTMLElement {
  const names = unsourced.flatMap((name, index) => [index > 0 && ", ", element("code", "", revealed(name))]);
  const values = unsourced.length === 1 ? "this value" : "these values";
  const span = placeAt(address).sessionId === undefined ? "run" : "conversation";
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
