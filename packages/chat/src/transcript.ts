import { formatDuration, toJsonText } from "@toolsure/base";
import type { Citation, GuardDecision, RunEvent, RunResult } from "@toolsure/core";
import { redactedEvent } from "@toolsure/runtime";
import { whyRow } from "./ask-approval.ts";
import type { Screen, Status } from "./screen.ts";

const NOBODY_ASKED =
  'it needs approval, and nobody was asked. That takes a terminal and, for a sub-agent or a handoff, approve: "pause".';

const UNSEEN = "the model gets what you added with your next message.";

/** Turns the events of a chat's runs into what the user reads. */
export class Transcript {
  readonly #screen: Screen;
  readonly #streams: boolean;
  /** The calls that have been shown. A resumed run announces them again. */
  readonly #calls = new Set<string>();
  /** Why each paused call waits. The decision that refuses it comes without that. */
  readonly #waitsBecause = new Map<string, string>();
  /** What the model has said in its current reply. */
  #said = "";
  /** The pages that the reply draws on, by their URLs. They follow its text, so as not to break into it. */
  readonly #sources = new Map<string, Citation>();
  #thinks = false;
  /** How many steering messages the model has seen in this turn. */
  #seen = 0;

  constructor({ screen, stream }: { screen: Screen; stream: boolean }) {
    this.#screen = screen;
    this.#streams = stream;
  }

  /** Of a sub-agent, only the calls are shown: its answer is its parent's result. */
  show(real: RunEvent): void {
    const event = redactedEvent(real);
    const isOwn = event.parentRunId === undefined;
    if (isOwn) this.#showReply(event);
    for (const row of this.#rowsOfCall(event)) this.#screen.status({ ...row, text: (isOwn ? "" : "  ") + row.text });
  }

  /** Ends a turn, however it went. `steered` is the number of messages that its run took. */
  endTurn({ steered }: { steered: number }): void {
    this.#endReply();
    this.#showSources();
    if (steered > this.#seen) this.#screen.status({ color: "yellow", text: "! Not seen yet:", why: UNSEEN });
    this.#seen = 0;
    this.#calls.clear();
    this.#waitsBecause.clear();
  }

  #showReply(event: RunEvent): void {
    switch (event.type) {
      case "delta":
        this.#said += event.text;
        if (this.#streams) this.#screen.answer(event.text);
        break;
      case "reasoning":
        if (!this.#thinks) this.#screen.status({ color: "dim", text: "… thinking" });
        this.#thinks = true;
        break;
      case "source":
        this.#sources.set(event.url, event);
        break;
      case "retry": {
        this.#sources.clear();
        const wasShown = this.#endReply().trim() !== "" && this.#streams;
        const what = wasShown ? "Discard the text above. Trying again" : "Trying again";
        this.#screen.status({ color: "yellow", text: `↻ ${what}: ${event.message}` });
        break;
      }
      case "steer": {
        // Text that no call has followed was an answer.
        const said = this.#endReply();
        if (!this.#streams) this.#screen.answer(said);
        this.#showSources();
        this.#seen += 1;
        this.#screen.status({ color: "dim", text: `» seen: ${event.text}` });
        break;
      }
      case "left_out":
        this.#screen.status({ color: "dim", text: `✂ ${event.message}` });
        break;
      case "tool_call": {
        const said = this.#endReply();
        if (!this.#streams) this.#screen.aside(said);
        this.#showSources();
        break;
      }
      case "done":
        if (event.result.finishReason === "stop_when")
          this.#screen.status({ color: "dim", text: "■ stopWhen ended the turn." });
        else if (event.result.status !== "paused") this.#showAnswer(event.result);
        break;
      default:
        // These say nothing of the reply. One that is about a call may need a row in `#rowsOfCall`.
        event.type satisfies
          | "handoff"
          | "hosted_tool"
          | "partial_output"
          | "tool_call_delta"
          | "step"
          | "model_output"
          | "decision"
          | "tool_progress"
          | "tool_result"
          | "paused";
    }
  }

  /** The rows that tell what has become of a call. */
  #rowsOfCall(event: RunEvent): Status[] {
    if (event.type === "decision") {
      const { callId, toolName, decision } = event;
      if (decision.code === "approval_pending" && decision.why) this.#waitsBecause.set(callId, decision.why);
      return rowsOfDecision(toolName, decision, this.#waitsBecause.get(callId));
    }
    if (event.type === "tool_result") return rowsOfResult(event);
    if (event.type === "handoff") return [{ color: "cyan", text: `⇒ handed to ${event.to}` }];
    if (event.type === "hosted_tool") return this.#rowsOfHostedTool(event);
    if (event.type !== "tool_call" || this.#calls.has(event.callId)) return [];
    this.#calls.add(event.callId);
    return [
      { color: "cyan", text: `→ ${event.toolName} ${toJsonText(event.args)}` },
      ...(event.repairs ?? []).map(({ message }): Status => ({ color: "dim", text: `  repaired: ${message}` })),
    ];
  }

  /** One row for a use, as soon as its input is known or it has ended. */
  #rowsOfHostedTool({ id, name, status, input }: RunEvent & { type: "hosted_tool" }): Status[] {
    if (status === "failed") return [{ color: "red", text: `✗ ${name} failed at the provider` }];
    if (this.#calls.has(id) || (status === "started" && input === undefined)) return [];
    this.#calls.add(id);
    return [
      { color: "cyan", text: `→ ${name} (at the provider)${input === undefined ? "" : ` ${toJsonText(input)}`}` },
    ];
  }

  #showSources(): void {
    for (const { url, title } of this.#sources.values()) {
      this.#screen.status({ color: "dim", text: `↗ ${title ? `${title}:` : "Source:"}`, why: url });
    }
    this.#sources.clear();
  }

  #showAnswer({ content, finishReason }: RunResult): void {
    if (!this.#streams || this.#said === "") this.#screen.answer(content);
    this.#endReply();
    if (finishReason === "length") this.#screen.status({ color: "yellow", text: "! The answer was cut off." });
    else if (content.trim() === "") this.#screen.status({ color: "dim", text: "The answer is empty." });
  }

  /** Gives the text of the reply that is over. */
  #endReply(): string {
    const said = this.#said;
    this.#said = "";
    this.#thinks = false;
    this.#screen.endAnswer();
    return said;
  }
}

function rowsOfDecision(tool: string, decision: GuardDecision, waitedBecause: string | undefined): Status[] {
  const { allowed, wouldAllow, code, reason } = decision;
  if (wouldAllow === false) return [{ color: "yellow", text: `! ${tool} would be denied:`, why: reason }];
  if (allowed || code === "approval_pending") return [];
  const denial: Status = {
    color: "red",
    text: `✗ ${tool} denied:`,
    why: code === "no_approver" ? NOBODY_ASKED : reason,
  };
  const unsaid = code === "no_approver" ? decision.why : code === "approval_declined" && waitedBecause;
  return unsaid ? [denial, whyRow(unsaid)] : [denial];
}

function rowsOfResult(result: RunEvent & { type: "tool_result" }): Status[] {
  const { toolName, output, isError, errorCode, cached, durationMs } = result;
  if (errorCode === "tool_call_denied") return [];
  const how = cached ? " (cached)" : durationMs === undefined ? "" : ` (${formatDuration(durationMs)})`;
  if (isError) return [{ color: "red", text: `✗ ${toolName} failed${how}: ${output}` }];
  return [{ color: "green", text: `✓ ${toolName}${how}${output && `: ${output}`}` }];
}
