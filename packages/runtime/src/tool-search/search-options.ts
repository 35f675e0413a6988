import { byForm, CALLBACK, FLAG, fields, isRecord, must, type Rule, required } from "@toolsure/base";

/** Gives one vector for each text, in order. The texts are tools' definitions and requests. */
export type Embed = (
  texts: string[],
  options: { signal: AbortSignal },
) => readonly ArrayLike<number>[] | Promise<readonly ArrayLike<number>[]>;

/** A search by meaning as well as by words. */
interface SearchByMeaning {
  embed: Embed;
  /** Searches even when all the tools would fit, as `true` does. Default false. */
  always?: boolean;
}

/** When the model is offered a part of the tools, and how they are chosen. */
export type ToolSearchOption = "auto" | boolean | SearchByMeaning;

const BY_MEANING = fields<SearchByMeaning>({ embed: required(CALLBACK), always: FLAG });
const WHEN = must('"auto", true, false or { embed }', (value) => value === "auto" || typeof value === "boolean");

/** The rule for the `toolSearch` option. */
export const TOOL_SEARCH: Rule = byForm((value) => (isRecord(value) ? BY_MEANING : WHEN));

/** What the option says, in one form. */
export function readSearchOption(option: ToolSearchOption = "auto"): { when: "auto" | boolean; embed?: Embed } {
  return typeof option === "object" ? { when: option.always || "auto", embed: option.embed } : { when: option };
}
