import { ToolsureError } from "../errors.ts";
import { toJsonText } from "../json.ts";

const STEPS = 1_000_000;
const STEPS_PER_CHARACTER = 50;

/** The work that checking one value may take. It grows with the value, so only a schema that multiplies work uses it up. */
export class Budget {
  #left = STEPS;
  #unmeasured: unknown;

  constructor(value: unknown) {
    this.#unmeasured = value;
  }

  /** Throws `schema_too_costly` once the steps are used up. */
  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left >= 0) return;
    // Few values get this far, so the others are never measured.
    if (this.#unmeasured !== undefined) this.#left += STEPS_PER_CHARACTER * toJsonText(this.#unmeasured).length;
    this.#unmeasured = undefined;
    if (this.#left < 0) throw new ToolsureError("schema_too_costly", "the schema takes too many steps to check");
  }
}
