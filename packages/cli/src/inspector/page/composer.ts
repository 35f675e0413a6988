import { byId, setText } from "./dom.ts";
import { Problem } from "./problem.ts";

/** What the composer's buttons do. */
export interface ComposerActions {
  send(prompt: string): Promise<void>;
  stop(): Promise<void>;
}

/** The message box, with Send and Stop. What was typed stays in it until the server has taken it. */
export class Composer {
  readonly problem = new Problem(byId("problem", HTMLElement));
  readonly #prompt = byId("prompt", HTMLTextAreaElement);
  readonly #send = byId("send", HTMLButtonElement);
  readonly #stop = byId("stop", HTMLButtonElement);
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
    // Stop appears by Send, and so might get the second half of a double click.
    this.#stop.onclick = ({ detail: clicks }) => clicks > 1 || this.stop();
  }

  focus(): void {
    this.#prompt.focus();
  }

  stop(): void {
    if (this.#stop.hidden) return;
    this.focus();
    this.problem.attempt(() => this.#actions.stop());
  }

  /** `steers`: a message goes into the run that is going on. */
  show({ running, steers, note }: { running: boolean; steers: boolean; note: string }): void {
    this.#stop.hidden = !running;
    setText(this.#send, steers ? "Steer" : "Send");
    setText(byId("note", HTMLElement), note);
  }

  async #submit(): Promise<void> {
    const typed = this.#prompt.value;
    if (this.#sending || typed.trim() === "") return;
    this.#sending = true;
    this.#prompt.value = "";
    this.focus();
    const sent = await this.problem.attempt(() => this.#actions.send(typed));
    if (!sent) this.#prompt.value = typed + this.#prompt.value;
    this.#sending = false;
  }
}
