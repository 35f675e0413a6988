import type { Ending, Entry } from "../log-entry.ts";
import { CallView } from "./call-view.ts";
import { type Child, element, labelled } from "./dom.ts";
import { excerpt, shownParts } from "./show-text.ts";
import { duration, facts } from "./wording.ts";

const RETRIES: Record<(Entry & { type: "retry" })["reason"], string> = {
  request_failed: "The request failed, and is sent again",
  malformed_reply: "The reply was malformed, so the model is asked again",
  step_down: "Stepping down to another strategy",
  fallback: "Falling back to the next model",
  context_overflow: "The request was too long, and is shortened",
  unsourced_value: "A call had a value with no source, and was taken back",
  wrong_id: "A call had the wrong kind of id, and was taken back",
  wrong_value: "A date or an amount did not follow from the request, and was taken back",
  repeated_call: "A call had been made already, and was taken back",
  unasked_call: "A call did not fit the request, and was taken back",
  early_answer: "The answer came before a lookup that it needs",
  unmade_call: "The answer came before the action that was asked for",
  failed_call: "The answer came right after a failed lookup",
  false_claim: "The answer claimed what was not done, and was replaced",
  small_model: "The model turned out to be small, and is asked in a simpler form",
};

/** What one agent did in a run, in order. A sub-agent has its own, inside the call that started it. */
export class Timeline {
  readonly element = element("ol", "timeline");
  /** Those of the whole run, by their ids. */
  readonly #calls: Map<string, CallView>;
  #askedAt: number | undefined;

  constructor(calls: Map<string, CallView>) {
    this.#calls = calls;
  }

  add(entry: Entry, at: number): void {
    if (entry.type === "step") this.#askedAt = at;
    else if (entry.type === "steer") this.#steer(entry);
    else if (entry.type === "reply") this.#reply(entry, at);
    else if (entry.type === "left_out") this.note("waits", "Left out of the request", entry.message);
    else if (entry.type === "retry") this.note("waits", RETRIES[entry.reason], entry.message);
    else if (entry.type === "call") this.#call(entry);
    else if (entry.type === "decision") this.#calls.get(entry.callId)?.decided(entry);
    else if (entry.type === "progress") this.#calls.get(entry.callId)?.progressed(entry.text);
    else if (entry.type === "result") this.#calls.get(entry.callId)?.ended(entry);
    else entry.type satisfies Ending["type"] | "start" | "restored" | "resume" | "piece" | "overflow";
  }

  /** Adds a remark. */
  note(tone: "plain" | "waits", title: string, more?: string): void {
    this.#moment(tone, element("div", "title", title), more && element("p", "more", more));
  }

  #steer({ content }: Entry & { type: "steer" }): void {
    const said = shownParts(content, (text) => element("p", "more", text));
    this.#moment("plain", element("div", "title", "The user added a message"), ...said);
  }

  #reply({ text, thinking, strategy, usage }: Entry & { type: "reply" }, at: number): void {
    const about = usage.estimated ? "~" : "";
    const [sent, written] = [usage.inputTokens, usage.outputTokens].map((count) => about + count.toLocaleString("en"));
    const meta = facts(strategy, `${sent} in, ${written} out`, duration(at - (this.#askedAt ?? at)));
    this.#askedAt = at;
    const summary = element(
      "summary",
      "title",
      element("b", "", "Model"),
      element("span", "preview", text.slice(0, 200)),
      element("span", "meta", meta),
    );
    const whole = element(
      "dl",
      "",
      labelled("From", element("code", "", `${usage.provider}/${usage.model}`)),
      thinking && labelled("Thinking", excerpt(thinking)),
      labelled("Raw reply", text || strategy !== "native" ? excerpt(text) : "No text beside any native calls."),
    );
    this.#moment("plain", element("details", "reply", summary, whole));
  }

  /** After a pause a call is announced again, and keeps its place. */
  #call(entry: Entry & { type: "call" }): void {
    if (this.#calls.has(entry.callId)) return;
    const call = new CallView(entry);
    this.#calls.set(entry.callId, call);
    this.element.append(call.element);
  }

  #moment(tone: string, ...content: Child[]): void {
    const moment = element("li", "moment", ...content);
    moment.dataset.tone = tone;
    this.element.append(moment);
  }
}
