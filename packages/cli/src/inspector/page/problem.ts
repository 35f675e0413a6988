import { explain, Refusal, whenReached } from "./server.ts";

/** Where an action's failure is told. That the server can't be reached is told only for as long as it is true. */
export class Problem {
  readonly element: HTMLElement;

  constructor(element: HTMLElement) {
    this.element = element;
    element.role = "alert";
    this.clear();
  }

  clear(): void {
    this.element.hidden = true;
    this.element.textContent = "";
  }

  /** Does something, and says whether it worked. */
  async attempt(action: () => Promise<unknown>): Promise<boolean> {
    this.clear();
    try {
      await action();
      return true;
    } catch (error) {
      const words = explain(error);
      this.element.hidden = false;
      this.element.textContent = words;
      if (!(error instanceof Refusal)) whenReached(() => this.element.textContent === words && this.clear());
      return false;
    }
  }
}
