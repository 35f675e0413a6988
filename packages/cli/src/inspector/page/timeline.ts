import type { Ending, Entry } from "../log-entry.ts";
import { CallView } from "./call-view.ts";
import { type Child, element, fill, labelled } from "./dom.ts";
import { MarkdownView } from "./markdown-view.ts";
import { excerpt, revealed, shownParts, webLink } from "./show-text.ts";
import { shownValue } from "./show-value.ts";
import { cost, duration, facts } from "./wording.ts";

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

const HOSTED_TONES = { started: "busy", done: "good", failed: "bad" };

/** What one agent did in a run, in order. A sub-agent has its own, inside the call that started it. */
export class Timeline {
  readonly element = element("ol", "timeline");
  /** Those of the whole run, by their ids. */
  readonly #calls: Map<string, CallView>;
  /** The calls that the model is still writing, by their ids. */
  readonly #drafts = new Map<string, { moment: HTMLElement; text: Text }>();
  readonly #hosted = new Map<string, { moment: HTMLElement; input?: string }>();
  /** Of the reply in progress. */
  #sources: { list: HTMLElement; urls: Set<string> } | undefined;
  #askedAt: number | undefined;

  constructor(calls: Map<string, CallView>) {
    this.#calls = calls;
  }

  add(entry: Entry, at: number): void {
    if (entry.type === "step" || entry.type === "said" || entry.type === "retry") this.#sources = undefined;
    if (entry.type === "step") this.#askedAt = at;
    else if (entry.type === "steer") this.#steer(entry);
    else if (entry.type === "reply") this.#reply(entry, at);
    else if (entry.type === "left_out") this.note("waits", "Left out of the request", entry.message);
    else if (entry.type === "retry") this.#retry(entry);
    else if (entry.type === "said") this.#moment("plain", new MarkdownView(entry.text).element);
    else if (entry.type === "note")
      this.#moment("plain", element("div", "title", "A note to the model"), excerpt(entry.text));
    else if (entry.type === "source") this.#source(entry);
    else if (entry.type === "hosted_tool") this.#hostedTool(entry);
    else if (entry.type === "handoff") this.note("plain", `Handed off to ${entry.to}`);
    else if (entry.type === "approval") this.#calls.get(entry.callId)?.approved(entry.approval, entry.below);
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

  /** Adds to the arguments of a call that the model is writing, or that it `brokeOff` in. */
  draft({ id, tool }: { id: string; tool: string }, piece: string, brokeOff = false): void {
    let draft = this.#drafts.get(id);
    if (!draft) {
      const text = new Text();
      const title = toolTitle(tool, brokeOff ? "never finished" : "being written");
      draft = {
        moment: this.#moment(brokeOff ? "plain" : "busy", title, element("pre", "draft", element("span", "", text))),
        text,
      };
      this.#drafts.set(id, draft);
    }
    draft.text.appendData(piece);
  }

  dropDrafts(): void {
    for (const { moment } of this.#drafts.values()) moment.remove();
    this.#drafts.clear();
  }

  #retry({ reason, message, discarded }: Entry & { type: "retry" }): void {
    const text = discarded && element("dl", "", labelled("Discarded", excerpt(discarded)));
    this.#moment("waits", element("div", "title", RETRIES[reason]), element("p", "more", message), text);
  }

  /** The host is shown too, since a page chooses its own title. */
  #source({ url, title }: Entry & { type: "source" }): void {
    if (!this.#sources) {
      this.#sources = { list: element("ul", "sources"), urls: new Set() };
      this.#moment("plain", element("div", "title", "Sources"), this.#sources.list);
    }
    const { list, urls } = this.#sources;
    if (urls.has(url)) return;
    urls.add(url);
    const where = title && element("span", "more", " ", URL.parse(url)?.host || url);
    list.append(element("li", "", webLink(url, revealed(title || url)), where));
  }

  #hostedTool({ id, name, status, input: given }: Entry & { type: "hosted_tool" }): void {
    const { moment = this.#moment("busy"), input = given } = this.#hosted.get(id) ?? {};
    const asked = given ?? input;
    this.#hosted.set(id, { moment, input: asked });
    moment.dataset.tone = HOSTED_TONES[status];
    fill(moment, [
      toolTitle(name, facts("run by the provider", status)),
      asked && element("dl", "", labelled("Input", shownValue("input", asked, revealed))),
    ]);
  }

  #steer({ content }: Entry & { type: "steer" }): void {
    const said = shownParts(content, (text) => element("p", "more", text));
    this.#moment("plain", element("div", "title", "The user added a message"), ...said);
  }

  #reply({ text, thinking, calls, strategy, usage }: Entry & { type: "reply" }, at: number): void {
    this.dropDrafts();
    const rawCalls = calls.map((call) => `${call.name} ${call.arguments}`);
    const about = usage.estimated ? "~" : "";
    const [sent, written] = [usage.inputTokens, usage.outputTokens].map((count) => about + count.toLocaleString("en"));
    const meta = facts(
      strategy,
      `${sent} in, ${written} out`,
      usage.cost !== undefined && cost(usage.cost),
      duration(at - (this.#askedAt ?? at)),
    );
    this.#askedAt = at;
    const summary = element(
      "summary",
      "title",
      element("b", "", "Model"),
      element("span", "preview", (text || rawCalls.join(" ")).slice(0, 200)),
      element("span", "meta", meta),
    );
    const whole = element(
      "dl",
      "",
      labelled("From", element("code", "", `${usage.provider}/${usage.model}`)),
      thinking && labelled("Thinking", excerpt(thinking)),
      (text !== "" || calls.length === 0) && labelled("Raw reply", excerpt(text)),
      ...rawCalls.map((call) => labelled("Raw call", excerpt(call, revealed))),
    );
    this.#moment("plain", element("details", "reply", summary, whole));
  }

  /** After a pause a call is announced again, and keeps its place. */
  #call(entry: Entry & { type: "call" }): void {
    const known = this.#calls.get(entry.callId);
    known?.reopened();
    if (known) return;
    const call = new CallView(entry);
    this.#calls.set(entry.callId, call);
    this.element.append(call.element);
  }

  #moment(tone: string, ...content: Child[]): HTMLElement {
    const moment = element("li", "moment", ...content);
    moment.dataset.tone = tone;
    this.element.append(moment);
    return moment;
  }
}

function toolTitle(name: string, meta: string): HTMLElement {
  return element("div", "title", element("b", "tool", revealed(name)), element("span", "meta", meta));
}
