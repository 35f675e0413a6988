import type { RunEvent, RunResult } from "@toolsure/core";
import { redactedEvent } from "@toolsure/runtime";
import { indicatorsOf } from "./indicators.ts";
import type { Screen } from "./screen.ts";

/** Turns the events of a chat's runs into what the user reads. */
export class Transcript {
  readonly #screen: Screen;
  readonly #streams: boolean;
  /** The calls that have been shown. A resumed run announces them again. */
  readonly #calls = new Set<string>();
  /** What the model has said in its current reply. */
  #said = "";
  #thinks = false;

  constructor({ screen, stream }: { screen: Screen; stream: boolean }) {
    this.#screen = screen;
    this.#streams = stream;
  }

  /** Of a sub-agent, only the calls are shown: its answer is its parent's result. */
  show(real: RunEvent): void {
    const event = redactedEvent(real);
    if (event.parentRunId === undefined) this.#showReply(event);
    if (event.type === "tool_call") {
      if (this.#calls.has(event.callId)) return;
      this.#calls.add(event.callId);
    }
    const indent = event.parentRunId === undefined ? "" : "  ";
    for (const status of indicatorsOf(event)) {
      this.#screen.status({ ...status, text: indent + status.text });
    }
  }

  /** Ends a turn, however it went. */
  endTurn(): void {
    this.#endReply();
    this.#calls.clear();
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
      case "retry": {
        const wasShown = this.#endReply().trim() !== "" && this.#streams;
        const what = wasShown ? "Discard the text above. Trying again" : "Trying again";
        this.#screen.status({ color: "yellow", text: `↻ ${what}: ${event.message}` });
        break;
      }
      case "tool_call": {
        const said = this.#endReply();
        if (!this.#streams) this.#screen.aside(said);
        break;
      }
      case "done":
        if (event.result.status !== "paused") this.#showAnswer(event.result);
        break;
      default:
        event.type satisfies "step" | "model_output" | "decision" | "tool_progress" | "tool_result" | "paused";
    }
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
