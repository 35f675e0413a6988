import { messageOf } from "@toolsure/base";
import type { Guard } from "../guard.ts";
import type { SessionName } from "../sources/stored-sources.ts";
import { tellResult } from "../sources/tell-result.ts";
import { textOnly } from "../text-only.ts";

interface Call {
  tool: string;
  args: unknown;
  session: SessionName;
  isSubAgent: boolean;
}

/** Tells a guard how one call ended. It never rejects. */
export class ResultTeller {
  readonly #guard: Guard;
  readonly #call: Call;

  constructor(guard: Guard, call: Call) {
    this.#guard = guard;
    this.#call = call;
  }

  /** Tells of a result, whose fields become sources unless the tool is a sub-agent. */
  result(result: unknown): Promise<void> {
    return this.#call.isSubAgent ? this.text(result) : this.#tell(result);
  }

  /** Tells of something that the model reads, and that is the source of nothing. */
  text(text: unknown): Promise<void> {
    return this.#tell(textOnly(text));
  }

  /** Tells of an error, whose message the model may be shown. */
  error(error: unknown): Promise<void> {
    return this.text(messageOf(error));
  }

  #tell(result: unknown): Promise<void> {
    const { tool, args, session } = this.#call;
    return tellResult(this.#guard, tool, args, result, session);
  }
}
