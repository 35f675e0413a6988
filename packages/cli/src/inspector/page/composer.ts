import { byId, setText } from "./dom.ts";
import { explain } from "./server.ts";

/** What the composer's buttons do. */
export interface ComposerActions {
  send(prompt: string): Promise<void>;
  stop(): Promise<void>;
}

/** The message box, with Send and Stop. What was typed stays in it until the server has taken it. */
export class Composer {
  readonly #prompt = byId("prompt", HTMLTextAreaElement);
  readonly #send = byId("send", HTMLButtonElement);
  readonly #stop = byId("stop", HTMLButtonElement);
  readonly #problem = byId("problem", HTMLElement);
  readonly #actions: ComposerActions;
  #sending = false;

  constructor(actions: ComposerActions) {
    this.#actions = actions;
    const form = byId("composer", HTMLFormElement);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.#prompt.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
    // Stop takes the place of Send, and so would get the second half of a double click.
    this.#stop.onclick = ({ detail: clicks }) => clicks > 1 || this.stop();
  }

  focus(): void {
    this.#prompt.focus();
  }

  stop(): void {
    if (this.#stop.hidden) return;
    this.focus();
    this.#attempt(() => this.#actions.stop());
  }

  show({ running, note }: { running: boolean; note: string }): void {
    this.#stop.hidden = !running;
    this.#send.hidden = running;
    setText(byId("note", HTMLElement), note);
  }

  async #submit(): Promise<void> {
    const typed = this.#prompt.value;
    if (this.#sending || this.#send.hidden || typed.trim() === "") return;
    this.#sending = true;
    this.#prompt.value = "";
    this.focus();
    const sent = await this.#attempt(() => this.#actions.send(typed));
    if (!sent) this.#prompt.value = typed + this.#prompt.value;
    this.#sending = false;
  }

  async #attempt(action: () => Promise<void>): Promise<boolean> {
    this.#problem.hidden = true;
    try {
      await action();
      return true;
    } catch (error) {
      this.#problem.textContent = explain(error);
      this.#problem.hidden = false;
      return false;
    }
  }
}
