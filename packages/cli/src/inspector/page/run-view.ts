import type { Ending, Entry, Failure, Logged, Spent } from "../log-entry.ts";
import type { CallView } from "./call-view.ts";
import { element, fill } from "./dom.ts";
import { shownParts } from "./show-text.ts";
import { Timeline } from "./timeline.ts";
import { clock, counted, duration, facts } from "./wording.ts";

/** Each status of a run, as the page names it. */
export const STATUSES = {
  running: "Running",
  paused: "Paused",
  done: "Done",
  incomplete: "Incomplete",
  stopped: "Stopped",
  failed: "Failed",
};

/** One run: its prompt, its timeline and its outcome. Entries add to it, so what is open or selected stays so. */
export class RunView {
  readonly element = element("article", "run");
  /** Where the cards of its waiting calls go. */
  readonly approvals = element("div", "approvals");
  readonly runId: string;
  readonly sessionId: string | undefined;
  status: keyof typeof STATUSES = "paused";
  title = "An earlier run";
  /** The `seq` of its latest entry. */
  seen = 0;

  readonly #calls = new Map<string, CallView>();
  readonly #timeline = new Timeline(this.#calls);
  readonly #subAgents = new Map<string, Timeline>();
  readonly #prompt = element("h2", "prompt", this.title);
  readonly #thinking = element("p", "thinking");
  readonly #answer = element("div", "answer");
  readonly #footer = element("footer");
  #began: number | undefined;
  #runningSince: number | undefined;
  #workedMs = 0;

  constructor(runId: string, sessionId: string | undefined) {
    this.runId = runId;
    this.sessionId = sessionId;
    this.#prompt.dir = this.#answer.dir = "auto";
    this.element.tabIndex = -1;
    fill(this.element, [
      this.#prompt,
      this.#timeline.element,
      this.#thinking,
      this.#answer,
      this.approvals,
      this.#footer,
    ]);
    this.#setStatus("paused");
  }

  add({ entry, at, seq }: Logged): void {
    this.seen = seq;
    this.#began ??= at;
    if (entry.under) this.#subAgent(entry.under).add(entry, at);
    else this.#addOwn(entry, at);
  }

  #addOwn(entry: Entry, at: number): void {
    if (entry.type === "piece") {
      (entry.thinking ? this.#thinking : this.#answer).append(entry.text);
      return;
    }
    if (entry.type !== "reply") this.#answer.replaceChildren();
    this.#thinking.replaceChildren();
    switch (entry.type) {
      case "start":
        fill(
          this.#prompt,
          shownParts(entry.prompt, (text) => element("span", "", text)),
        );
        this.title = this.#prompt.textContent.slice(0, 200).trim() || "A run without text";
        this.#run(at);
        break;
      case "resume":
        this.#run(at);
        break;
      case "restored":
        this.#timeline.note("plain", "From the run store", "Its earlier steps are not in this server's log.");
        this.#runningSince = undefined;
        this.#setStatus("paused");
        break;
      case "overflow":
        this.#timeline.note("waits", "The rest of this run is too large for the inspector", "The run itself goes on.");
        break;
      case "paused":
      case "done":
      case "incomplete":
      case "stopped":
      case "failed":
        this.#stop(entry, at);
        break;
      default:
        this.#timeline.add(entry, at);
    }
  }

  #run(at: number): void {
    this.#runningSince ??= at;
    this.#setStatus("running");
  }

  #stop(entry: Ending, at: number): void {
    this.#workedMs += at - (this.#runningSince ?? at);
    this.#runningSince = undefined;
    if (entry.type !== "paused") for (const call of this.#calls.values()) call.abandon();
    if (entry.type === "paused") fill(this.#answer, [entry.content]);
    if (entry.type === "failed") fill(this.#answer, [failureOf(entry.error)]);
    if ("byStopWhen" in entry && entry.byStopWhen) {
      fill(this.#answer, [entry.content, element("p", "hint", "The agent's stopWhen ended the run here.")]);
    } else if (entry.type === "done" || entry.type === "incomplete") {
      const hint =
        entry.type === "incomplete" && element("p", "hint", "The answer was cut off, or the job was not done.");
      fill(this.#answer, [entry.content || element("i", "", "The model's answer is empty."), hint]);
    }
    this.#setStatus(entry.type, entry.usage);
  }

  #setStatus(status: keyof typeof STATUSES, usage?: Spent): void {
    this.status = this.element.dataset.status = status;
    const totals = facts(
      usage && counted(usage.steps, "step"),
      usage && counted(usage.toolCalls, "tool call"),
      usage && (usage.estimated ? "~" : "") + counted(usage.tokens, "token"),
      status !== "running" && this.#workedMs > 0 && duration(this.#workedMs),
      this.#began !== undefined && clock(this.#began),
    );
    const id = element("code", "", this.runId);
    id.title = "The run's id";
    fill(this.#footer, [element("b", "status", STATUSES[status]), element("span", "", totals), id]);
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

function failureOf({ code, message, causes }: Failure): HTMLElement {
  const title = element("p", "title", element("b", "", "The run failed"), code && element("code", "", code));
  const because = causes.map((cause) => element("p", "more", `Caused by: ${cause}`));
  return element("div", "failure", title, element("p", "", message), ...because);
}
