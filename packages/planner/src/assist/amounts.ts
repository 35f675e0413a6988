import { isLookedUp, type KnownValue } from "./known-values.ts";
import type { Parameter } from "./parameters.ts";
import type { ToolProfile } from "./tool-profile.ts";
import type { Turn } from "./turn.ts";
import { overlaps, stems } from "./words.ts";

const MAX_OPERANDS = 40;
const SHARES: [RegExp, number][] = [
  [/\bhalf (of|the|her|his|their|my|its?)\b/i, 0.5],
  [/\b(in full|(a|the) (full|whole|entire))\b/i, 1],
];
/** The names of fields and parameters that hold money. */
export const MONEY: ReadonlySet<string> = stems("amount sum total price cost fee fare balance");
const SETTERS = stems("set update");
const CHANGE_BY =
  /\b(?:(raise|increase|bump|up)|lower|reduce|decrease|down)\b.{0,80}?\bby \p{Sc}?(\d+(?:\.\d+)?)(?![\d.]*\s?(%|percent))/iu;

/** Whether a number is one step of arithmetic from numbers that are known, so that the model may well have computed it. */
export function isComputable(value: number, turn: Turn): boolean {
  const known = turn.values.filter(({ kind }) => kind === "number").slice(-MAX_OPERANDS);
  const numbers = known.map((one) => Number(one.value));
  const isIt = (result: number): boolean => Math.abs(Math.abs(result) - Math.abs(value)) < 0.01;
  const percents = (a: number, b: number): number[] => [(a * b) / 100, a * (1 + b / 100), a * (1 - b / 100)];
  return numbers.some(
    (a, at) =>
      [a / 2, a * 2].some(isIt) ||
      numbers.some((b, other) => other !== at && [a + b, a - b, a * b, a / b, ...percents(a, b)].some(isIt)),
  );
}

/** The amounts and measures that this turn's lookups gave. */
export function quantities(turn: Turn): KnownValue[] {
  return turn.values.filter((known) => known.kind === "number" && !known.isRole && isLookedUp(known, turn));
}

/**
 * What an action's amount can be, if the request gives it as a share of something or as a change to it.
 * Empty while that has not been looked up, and absent if the request says nothing of the kind.
 */
export function amountsAskedFor(parameter: Parameter, tool: ToolProfile, turn: Turn): number[] | undefined {
  const numbers = tool.parameters.filter(({ kind }) => kind === "number");
  if (tool.effect !== "writes" || numbers.length !== 1 || numbers[0] !== parameter) return undefined;
  const known = quantities(turn);
  const named = known.filter(({ key }) => overlaps(key, parameter.topics));
  const bases = (named.length > 0 ? named : known).map(({ value }) => Number(value));
  const share = SHARES.find(([words]) => words.test(turn.request))?.[1];
  const hasOwnNumber = /\d/.test(turn.request.replace(/\S*[\p{L}#_-]\d\S*/gu, ""));
  if (share && !hasOwnNumber && overlaps(parameter.topics, MONEY)) return bases.map((base) => rounded(base * share));
  const [, rises, step] = CHANGE_BY.exec(turn.request) ?? [];
  // A tool that adds or adjusts takes the change itself.
  if (!step || !overlaps(tool.verbs, SETTERS) || /delta|change|diff|by\b/i.test(parameter.name)) return undefined;
  return bases.map((base) => rounded(base + (rises ? 1 : -1) * Number(step)));
}

/** Whether a tool takes an amount that follows from something which has not been looked up yet. */
export function lacksAmount(tool: ToolProfile, turn: Turn): boolean {
  return tool.parameters.some((parameter) => amountsAskedFor(parameter, tool, turn)?.length === 0);
}

/** The sum or difference that the request seems to ask about, with a sentence that gives it. */
export function arithmeticAskedFor(turn: Turn): { value: number; sentence: string } | undefined {
  const wantsSum = /\b(total|altogether|combined|sum|add up|in all|together|plus)\b/i.test(turn.request);
  const wantsGap = /\b(difference|how (much|many) .{0,30}\bthan)\b/i.test(turn.request);
  const known = quantities(turn);
  const latest = known.filter(({ from }) => from === known.at(-1)?.from).map(({ key }) => key.join());
  const alike = known.filter(({ key }) => latest.includes(key.join()));
  const about =
    /\bhow much\b/i.test(turn.request) && !alike.some(({ key }) => overlaps(key, turn.topics)) ? MONEY : turn.topics;
  const byKey = alike.filter(({ key }) => overlaps(key, about));
  const asked = byKey.length > 0 ? byKey : alike;
  const named = asked.filter(({ beside, from }) =>
    beside.some(
      (word) =>
        turn.topics.includes(word) && !asked.every((other) => other.from !== from || other.beside.includes(word)),
    ),
  );
  const operands = named.length > 1 ? named : asked;
  // With several columns, such as prices and quantities, a plain sum would mislead.
  if (new Set(operands.map(({ key }) => key.join())).size > 1) return undefined;
  const numbers = operands.map(({ value }) => Number(value));
  const [a = 0, b = 0] = numbers.toSorted((x, y) => y - x);
  if (wantsGap && numbers.length === 2) return { value: rounded(a - b), sentence: `${a} - ${b} = ${rounded(a - b)}.` };
  if (!wantsSum || numbers.length < 2 || numbers.length > MAX_OPERANDS) return undefined;
  const value = rounded(numbers.reduce((sum, number) => sum + number));
  return { value, sentence: `${numbers.join(" + ")} = ${value}.` };
}

function rounded(number: number): number {
  return Number(number.toFixed(6));
}
