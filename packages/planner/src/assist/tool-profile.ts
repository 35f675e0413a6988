import type { ToolSpec } from "@toolsure/core";
import { type Parameter, parametersOf } from "./parameters.ts";
import { COMPUTE_VERBS, isAction, READ_VERBS } from "./verbs.ts";
import { overlaps, stems, topicsOf, wordsOf } from "./words.ts";

/** What a tool's definition says of it. */
export interface ToolProfile {
  spec: ToolSpec;
  /** The user declared it `readOnly`, so it may be called on our initiative. */
  isSafe: boolean;
  /** As declared, or else as its name suggests. A guess only ever changes what the model is offered. */
  effect: "reads" | "writes" | "unknown";
  /** The stems of the verb in its name, and of the one that begins its description. */
  verbs: string[];
  /** What it gives or acts on: `order` for `list_orders_by_customer`. */
  subject: string[];
  /** From its name and description. */
  topics: string[];
  parameters: Parameter[];
  /** The parameter that takes what to look for, if the tool is a search. */
  query?: Parameter;
}

/** Up to this many tools, a lookup that the request does not point to is still worth a try. */
export const FEW_TOOLS = 10;

const VAGUE_WORDS = stems("detail info information data all");
const SEARCH_VERBS = stems("search find lookup look query");
const QUERY_WORDS = stems("name title query q search term keyword text");
// These also begin the names of tools that change something, such as `track_expense`.
const DOUBTFUL_READS = stems("check track load count");
// Without the u flag, these hold for ASCII names only, which is all that providers take.
const QUALIFIER = /([_.-]|(?<=[a-z])(?=[A-Z]))([bB]y|[fF]or|[oO]f|[iI]n)([_A-Z].*)$/;
const TWO_JOBS = /_(and|or)_|[a-z](And|Or)[A-Z]/;
const CHECK_IN = /check(s|ing)?[ _-]?(in|out)(\b|_)|[cC]heck(In|Out)/;

/** Reads the tools' definitions. `wasRefused` says whether a tool has turned a call down for a value that it does not know. */
export function profilesOf(
  specs: readonly ToolSpec[],
  isReadOnly: (name: string) => boolean | undefined,
  wasRefused: (name: string) => boolean,
): ToolProfile[] {
  const tools = withoutBoilerplate(specs.map((spec) => profileOf(spec, isReadOnly(spec.name))));
  const listed = new Set(tools.flatMap(({ effect, subject }) => (effect === "reads" ? subject : [])));
  return tools.map((tool) => {
    const kinds = tool.parameters.map((one) =>
      one !== tool.query && isImpliedId(one, listed, tools.length > 1 && wasRefused(tool.spec.name))
        ? { ...one, kind: "id" as const }
        : one,
    );
    return { ...tool, parameters: kinds.map((one) => withListedTopic(one, tool, listed)) };
  });
}

/** In a large set, words that many descriptions have, such as the name of their system, say nothing of any one tool. */
function withoutBoilerplate(tools: ToolProfile[]): ToolProfile[] {
  if (tools.length <= FEW_TOOLS) return tools;
  const counts = new Map<string, number>();
  for (const topic of tools.flatMap(({ topics }) => topics)) counts.set(topic, (counts.get(topic) ?? 0) + 1);
  const isOwn = (topic: string, { subject }: ToolProfile): boolean =>
    subject.includes(topic) || (counts.get(topic) ?? 0) < FEW_TOOLS;
  return tools.map((tool) => ({ ...tool, topics: tool.topics.filter((topic) => isOwn(topic, tool)) }));
}

function profileOf(spec: ToolSpec, readOnly: boolean | undefined): ToolProfile {
  const named = topicsOf(spec.name.replace(QUALIFIER, ""));
  // A word such as "saved" says which records a tool has, and not what it is for.
  const described = topicsOf(spec.description.replace(/\b\w{3,}ed\b/g, ""));
  // "Returns the weather" says nothing of what the tool does.
  const opening = described[0] === "return" ? "" : (described[0] ?? "");
  const { verb, guess } = verbOf(spec, named, opening, readOnly);
  const subject = named.filter((stem) => stem !== verb && !VAGUE_WORDS.has(stem));
  const effect = readOnly === undefined ? guess : readOnly ? "reads" : "writes";
  const verbs = verb === undefined ? [] : [verb, opening];
  const parameters = parametersOf(spec.parameters, subject);
  const required = parameters.filter((one) => one.required);
  const [first, ...more] = required.length > 0 ? required : parameters.slice(0, 1);
  const takesWords =
    first && (first.kind === "name" || QUERY_WORDS.has(first.topics.at(-1) ?? "")) && first.kind !== "id";
  const isSearch =
    takesWords && more.length === 0 && (overlaps(verbs, SEARCH_VERBS) || overlaps(first.topics, QUERY_WORDS));
  return {
    spec,
    isSafe: readOnly === true,
    effect,
    verbs,
    subject,
    topics: [...new Set([...topicsOf(spec.name), ...described])].filter((stem) => !READ_VERBS.has(stem)),
    parameters,
    ...(effect === "reads" && isSearch && { query: first }),
  };
}

function verbOf(
  { name, description }: ToolSpec,
  named: string[],
  opening: string,
  readOnly: boolean | undefined,
): { verb?: string; guess: ToolProfile["effect"] } {
  // In `orders_create` and `order_lookup` the verb comes last, and in `weather` only the description has one.
  const words = /[^s]s$/.test(wordsOf(name)[0] ?? "") ? named.toReversed() : named;
  const [first = ""] = words;
  const reads = [...words, opening].find((stem) => READ_VERBS.has(stem));
  const mayChange =
    CHECK_IN.test(`${name} ${description.toLowerCase()}`) ||
    TWO_JOBS.test(name) ||
    (isAction(opening) && (reads !== first || DOUBTFUL_READS.has(first)));
  if (readOnly === true || (readOnly === undefined && reads && !mayChange)) return { verb: reads, guess: "reads" };
  if (readOnly === undefined && !isAction(first) && overlaps([...words, opening], COMPUTE_VERBS))
    return { guess: "unknown" };
  const action = words.find(isAction);
  const isChange = readOnly === false || mayChange || action !== undefined || isAction(opening);
  return isChange ? { verb: isAction(first) ? first : (action ?? first), guess: "writes" } : { guess: "unknown" };
}

/** A parameter such as `plot` may take a name or an id. Its tool's refusal, or its being a code for what is listed, says which. */
function isImpliedId(
  { kind, required, topics, types, isCode }: Parameter,
  listed: Set<string>,
  wasRefused: boolean,
): boolean {
  const isListed = overlaps(topics, listed);
  if (!required) return false;
  if (kind === "number") return types.includes("integer") && topics.length === 1 && isListed;
  return kind === "name" && (isListed ? isCode || wasRefused : isCode && wasRefused);
}

/** No tool lists "trackings", so a `tracking_number` is the id of what its tool's definition names and some tool does list. */
function withListedTopic(parameter: Parameter, tool: ToolProfile, listed: Set<string>): Parameter {
  if (parameter.kind !== "id" || overlaps(parameter.topics, listed)) return parameter;
  const taken = tool.parameters.flatMap(({ topics }) => topics);
  const isOwn = tool.effect !== "reads" || !tool.verbs.includes("list");
  const topic = tool.topics.find(
    (one) => listed.has(one) && !taken.includes(one) && (isOwn || !tool.subject.includes(one)),
  );
  return topic ? { ...parameter, topics: [...parameter.topics, topic] } : parameter;
}
