/** What the mock does in one run. It travels as the run's prompt, so the mock keeps no state. */
export interface Script {
  /** Unique in its process. */
  run: number;
  /** Replies of the model. Each is one tool call, except the last, which is the answer. */
  steps: number;
  /** The pieces of the answer, each of about a word. */
  deltas: number;
  /** The wait before each reply. */
  latencyMs: number;
  /** Whether deltas come 1 ms apart. */
  paced: boolean;
}

/** A call that the model asks for. */
export interface Call {
  name: string;
  args: { ref: string; [name: string]: unknown };
}

/** Every agent's instructions. */
export const SYSTEM = "You are the assistant of a shop. Use the tools to find facts, and answer briefly.";

/** What every tool returns, after its call's `ref`. */
export const RESULT_TEXT =
  "The request went through. The record was last changed on Monday, has three items and no open complaint, " +
  "and is due to leave the warehouse within two working days. Nothing else needs doing.";

const CALLS = [
  { name: "get_weather", args: { city: "Chennai", unit: "celsius" } },
  { name: "search_docs", args: { query: "how long do returns take", limit: 5 } },
  { name: "get_order", args: { orderId: "A-10442", withItems: true } },
  { name: "add_note", args: { text: "Asked about a late parcel.", tags: ["delivery", "late"] } },
  { name: "refund", args: { amount: 12.5, to: { name: "Corner Shop", country: "IN" } } },
];

/** The tools that each request must offer. */
export const TOOL_NAMES = CALLS.map(({ name }) => name);

// toolsure holds a sentence's first word until the next shows that it begins no call. With the two in one delta, every
// contender hands over the same deltas, and their count can be checked exactly.
const WORDS = ["Your order", "is", "on", "its", "way,", "and", "should", "arrive", "soon."];

/** The call of a run's step, the first of which is 1. The tools take turns, and no two calls are alike. */
export function callAt({ run }: Script, step: number): Call {
  const { name, args } = inTurn(CALLS, run + step);
  return { name, args: { ref: `r${run}s${step}`, ...args } };
}

/** The answer's deltas. The first names the run, so that runs which get each other's answers are caught. */
export function deltasOf({ run, deltas }: Script): string[] {
  return Array.from({ length: deltas }, (_, index) =>
    index === 0 ? `This is run ${run}.` : ` ${inTurn(WORDS, index - 1)}`,
  );
}

function inTurn<Item>(items: Item[], turn: number): Item {
  const item = items[turn % items.length];
  if (item === undefined) throw new RangeError(`There is no turn ${turn}.`);
  return item;
}
