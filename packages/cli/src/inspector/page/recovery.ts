import { button, element } from "./dom.ts";
import { Problem } from "./problem.ts";
import { cancelRun, resumeRun } from "./server.ts";

/** Resume and Cancel, for a stored run that has crashed or failed. */
export class Recovery {
  readonly element = element("div", "recovery");
  readonly #problem = new Problem(element("p", "problem"));
  #busy = false;

  constructor(runId: string, onChange: () => void) {
    const act = async (action: (runId: string) => Promise<void>): Promise<void> => {
      if (this.#busy) return;
      this.#busy = true;
      if (await this.#problem.attempt(() => action(runId)))
        this.element.closest("article")?.focus({ preventScroll: true });
      this.#busy = false;
      onChange();
    };
    this.element.hidden = true;
    this.element.append(
      element("p", "more", "Resume repeats no call that had started, unless its tool is idempotent."),
      button("Cancel run", "", () => act(cancelRun)),
      button("Resume", "primary", () => act(resumeRun)),
      this.#problem.element,
    );
  }

  show(shown: boolean): void {
    this.element.hidden = !shown;
    if (!shown) this.#problem.clear();
  }
}
