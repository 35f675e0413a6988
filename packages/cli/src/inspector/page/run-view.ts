import type { Ending, Entry, Failure, Spent, Status, Unfinished } from "../log-entry.ts";
import type { CallView } from "./call-view.ts";
import { copyButton } from "./copy-button.ts";
import { type Child, element, fill } from "./dom.ts";
import { MarkdownView } from "./markdown-view.ts";
import { Recovery } from "./recovery.ts";
import { shownParts } from "./show-text.ts";
import { Timeline } from "./timeline.ts";
import { clock, cost, counted, duration, facts, STATUSES } from "./wording.ts";

/** A run that began this lately is news, even at the first look. */
const FRESH_MS = 5000;

/** One run: its prompt, its timeline and its outcome. Entries add to it, so what is open or selected stays so. */
export class RunView {
  readonly element = element("article", "run");
  /** Where the cards of its waiting calls go. */
  readonly cards = element("div", "cards");
  /** A memory of the user's own may not name a turn's run. */
  readonly runId: string | undefined;
  status: Status = "running";
  /** Whether the run store could go on with it. */
  resumable = false;
  /** Whether memory lacks its turn. */
  forgotten = false;

  readonly #calls = new Map<string, CallView>();
  readonly #timeline = new Timeline(this.#calls);
  readonly #subAgents = new Map<string, Timeline>();
  readonly #prompt = element("h2", "prompt");
  readonly #thinking = element("p", "thinking");
  readonly #answer = new MarkdownView();
  readonly #outcome = element("div", "outcome");
  readonly #queued = element("div", "queued");
  readonly #unremembered = element(
    "p",
    "hint",
    "The agent's memory does not have this turn, so the model won't see it.",
  );
  readonly #recovery: Recovery | undefined;
  readonly #footer = element("footer");
  #origin: string | undefined;
  #usage: Spent | undefined;
  #began: number | undefined;
  #runningSince: number | undefined;
  #workedMs = 0;

  /** `onChange` is called after the reader has resumed or cancelled the run. */
  constructor(runId: string | undefined, onChange: () => void) {
    this.runId = runId;
    this.#recovery = runId === undefined ? undefined : new Recovery(runId, onChange);
    this.#prompt.dir = "auto";
    this.#answer.element.classList.add("answer");
    this.element.tabIndex = -1;
    fill(this.element, [
      this.#prompt,
      this.#timeline.element,
      this.#thinking,
      this.#answer.element,
      this.#outcome,
      this.#unremembered,
      this.#queued,
      this.cards,
      this.#recovery?.element,
      this.#footer,
    ]);
  }

  get isFresh(): boolean {
    return Date.now() - (this.#began ?? 0) < FRESH_MS;
  }

  /** Its outcome, for a screen reader. */
  spoken(): string {
    if (this.status === "paused") return "A call waits for you.";
    // biome-ignore lint/performance/useDomNodeTextContent: textContent runs the words of two blocks together.
    return `${this.#outcome.innerText} ${this.#answer.element.innerText}`.trim().slice(0, 500);
  }

  add(entry: Entry, at: number | undefined): void {
    this.#began ??= at;
    if (entry.under) this.#subAgent(entry.under).add(entry, at ?? 0);
    else this.#addOwn(entry, at ?? 0);
  }

  /** Shows what has streamed, and what the time has changed. Only a run in view needs it. */
  draw(): void {
    this.#answer.draw();
    this.#unremembered.hidden = !this.forgotten;
    this.#recovery?.show(this.resumable && ["crashed", "failed", "stopped"].includes(this.status));
    if (this.status === "paused") for (const call of this.#calls.values()) call.checkExpiry();
  }

  /** Shows a steering message until the model gets it, and passes on whether the run has `taken` it. */
  async steer(text: string, taken: Promise<boolean>): Promise<boolean> {
    const line = element("p", "more", `For the model's next step: ${text}`);
    this.#queued.append(line);
    if (!(await taken.catch(() => false))) line.remove();
    return taken;
  }

  #addOwn(entry: Entry, at: number): void {
    switch (entry.type) {
      case "piece":
        if (entry.call) this.#timeline.draft(entry.call, entry.text);
        else (entry.thinking ? this.#thinking : this.#answer).append(entry.text);
        return;
      case "start":
        fill(
          this.#prompt,
          shownParts(entry.prompt, (text) => element("span", "", text)),
        );
        if (!this.#prompt.hasChildNodes()) this.#prompt.append("An earlier run");
        this.#run(at);
        return;
      case "restored":
        this.#origin = `from ${entry.from === "memory" ? "memory" : "the run store"}`;
        this.#setStatus(this.status);
        return;
      case "resume":
        if (this.status === "crashed" || this.status === "failed" || this.status === "stopped") {
          const why = this.#outcome.querySelector(".failure .why")?.textContent;
          this.#timeline.note("waits", `The run ${this.status}, and was resumed`, why);
        }
        this.#origin = undefined;
        this.#outcome.replaceChildren();
        this.#clearReply();
        this.#run(at);
        return;
      case "overflow":
        this.#timeline.note("waits", "The rest of this run is too large for the inspector");
        return;
      case "paused":
      case "done":
      case "incomplete":
      case "stopped":
      case "failed":
      case "crashed":
        this.#stop(entry, at);
        return;
      default:
        if (entry.type === "step" || entry.type === "retry") this.#clearReply();
        if (entry.type === "reply") this.#thinking.replaceChildren();
        if (entry.type === "steer") this.#queued.firstChild?.remove();
        this.#timeline.add(entry, at);
    }
  }

  #clearReply(): void {
    this.#answer.set("");
    this.#thinking.replaceChildren();
    this.#timeline.dropDrafts();
  }

  #run(at: number): void {
    this.#runningSince ??= at;
    this.#setStatus("running");
  }

  #stop(entry: Ending, at: number): void {
    // Cancelling a run that has failed does not undo the failure.
    const wasRunning = this.status === "running" || this.status === "paused";
    this.#workedMs += at - (this.#runningSince ?? at);
    this.#runningSince = undefined;
    this.#usage = entry.usage ?? this.#usage;
    for (const [id, call] of this.#calls) {
      if (entry.type === "paused") call.paused(entry.pending.find((pending) => pending.id === id));
      else call.abandon();
    }
    if (entry.type !== "paused") this.#queued.replaceChildren();
    if ("content" in entry) {
      this.#clearReply();
      this.#answer.set(entry.content);
    } else if ("unfinished" in entry && entry.unfinished) this.#showUnfinished(entry.unfinished);
    if (wasRunning || this.status === "crashed") fill(this.#outcome, outcomeOf(entry));
    this.#setStatus(entry.type);
  }

  #showUnfinished({ text, thinking, calls = [] }: Unfinished): void {
    this.#clearReply();
    this.#answer.set(text);
    fill(this.#thinking, [thinking]);
    for (const [at, call] of calls.entries())
      this.#timeline.draft({ id: String(at), tool: call.name }, call.arguments, true);
  }

  #setStatus(status: Status): void {
    this.status = this.element.dataset.status = status;
    const usage = status === "running" ? undefined : this.#usage;
    const totals = facts(
      usage && counted(usage.steps, "step"),
      usage && counted(usage.toolCalls, "tool call"),
      usage && (usage.estimated ? "~" : "") + counted(usage.tokens, "token"),
      usage?.cost !== undefined && cost(usage.cost),
      status !== "running" && this.#workedMs > 0 && duration(this.#workedMs),
      this.#began !== undefined && clock(this.#began),
      this.#origin,
    );
    fill(this.#footer, [
      element("b", "status", STATUSES[status]),
      element("span", "", totals),
      status !== "running" && this.#answer.text !== "" && copyButton("answer", () => this.#answer.text),
      this.runId && Object.assign(element("code", "", this.runId), { title: "The run's id" }),
    ]);
  }

  #subAgent(callId: string): Timeline {
    const call = this.#calls.get(callId);
    if (!call) return this.#timeline;
    const timeline = this.#subAgents.get(callId) ?? new Timeline(this.#calls);
    if (!this.#subAgents.has(callId)) call.line("Sub-agent", timeline.element).classList.add("sub-agent");
    this.#subAgents.set(callId, timeline);
    return timeline;
  }
}

function outcomeOf(ending: Ending): Child[] {
  const hint = (text: string | false | undefined): Child => text && element("p", "hint", text);
  switch (ending.type) {
    case "paused":
      return [];
    case "done":
      if (ending.byStopWhen) return [hint("The agent's stopWhen ended the run here.")];
      return [!ending.content && element("i", "", "The model's answer is empty.")];
    case "incomplete":
      return [hint("The answer was cut off, or the job was not done.")];
    case "stopped":
      return [hint(ending.why || (!!ending.unfinished?.text && "The run was stopped here."))];
    case "failed":
      return [failureOf("The run failed", ending.error)];
    case "crashed":
      return [failureOf("The run crashed", { message: "Its process ended before the run did.", causes: [] })];
  }
}

function failureOf(heading: string, { code, message, causes }: Failure): HTMLElement {
  const title = element("p", "title", element("b", "", heading), code && element("code", "", code));
  const because = causes.map((cause) => element("p", "more", `Caused by: ${cause}`));
  return element("div", "failure", title, element("p", "why", message), ...because);
}
