import { listIn, parseJson } from "@toolsure/base";
import { type ToolMessage, type ToolSpec, textOf } from "@toolsure/core";

/** The finder's name, unless one of the agent's tools has it. */
export const FINDER = "find_tools";

const NOTHING = "No tool matches. Try other words, or say that you have no tool for this.";
const [BEFORE, AFTER] = ["You can now call these tools: ", ". Call the one that fits."];
const FOUND = new RegExp(String.raw`^${BEFORE}(\[.*\])${AFTER}(?:\n\nWarning: .*)?$`);

/** The tool that finds more tools, as a model sees it. */
export function finderSpec(name: string): ToolSpec {
  return {
    name,
    description: "Finds more tools. You are shown only a few, so use this when none of them does what is needed.",
    parameters: {
      type: "object",
      properties: { query: { type: "string", description: "What the tool should do, in the language of the tools." } },
      required: ["query"],
    },
  };
}

/** The finder's result. It has only names: the next request offers the definitions, where no guard takes them for a result. */
export function finderResult(names: readonly string[]): string {
  return names.length === 0 ? NOTHING : BEFORE + JSON.stringify(names) + AFTER;
}

/** The names in a result of the finder, or undefined if it has another form. The caller checks whose result it is. */
export function namesFound({ content, isError }: ToolMessage): string[] | undefined {
  if (isError) return undefined;
  const text = textOf(content);
  if (text.split("\n\nWarning: ", 1)[0] === NOTHING) return [];
  const list = FOUND.exec(text)?.[1];
  return list === undefined ? undefined : listIn(parseJson(list)).filter((name) => typeof name === "string");
}
