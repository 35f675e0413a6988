import { parseJson } from "@toolsure/base";
import type { ToolSpec } from "@toolsure/core";
import { grammarSchema } from "@toolsure/core/adapter";
import { schemaToGbnf } from "./schema-to-gbnf.ts";

const ARGUMENTS_BEGIN = /\{\s{0,8}"name": ?"([^"]{1,200})",\s{0,8}"(?:arguments|parameters)":$/;
const LOOK_BACK = 256;

/**
 * Follows a native reply, and says when the model is writing a call's arguments, which are then held to its tool's schema.
 * The name stays free: a model that makes a tool up must not be forced into calling a real one.
 */
export class ArgumentGrammar {
  readonly #tools: readonly ToolSpec[];
  #recent = "";
  /** The arguments so far, while a grammar holds. */
  #written: string | undefined;

  constructor(tools: readonly ToolSpec[]) {
    this.#tools = tools;
  }

  /** Takes the next piece of the reply. Gives the grammar that begins after it, or `"ends"` if the last one is complete. */
  push(text: string): { gbnf: string } | "ends" | undefined {
    if (this.#written !== undefined) {
      this.#written += text;
      if (!/\}\s*$/.test(text) || parseJson(this.#written) === undefined) return undefined;
      this.#written = undefined;
      return "ends";
    }
    this.#recent = (this.#recent + text).slice(-LOOK_BACK);
    const name = ARGUMENTS_BEGIN.exec(this.#recent)?.[1];
    const tool = name && this.#tools.find((one) => one.name === name);
    if (!tool) return undefined;
    this.#recent = "";
    this.#written = '{"arguments":';
    // One token may close both the arguments and the call, so the grammar takes in the call's last brace.
    return { gbnf: schemaToGbnf(grammarSchema(tool.parameters), (value) => `" "? ${value} [ \\n]? "}" "\\n"?`) };
  }
}
