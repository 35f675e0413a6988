import { type AnyTool, approxTokens, MockProvider, tool, UniversalAgent } from "toolsure";
import type { Case } from "../bfcl/cases.ts";

/** What a case's first request offered. */
export interface Offer {
  case: Case;
  names: string[];
  tokens: number;
  /** The expected tools that it lacks, if any. */
  wrong?: string;
}

/** The window of every agent in this benchmark. */
export const WINDOW = 8192;

const made = new WeakMap<object, AnyTool>();

/** Runs a case on a scripted model with an 8k window, and reads the tools from its first request. */
export async function firstOffer(item: Case): Promise<Offer> {
  const { system, prompt, tools: specs } = item.question;
  const tools = specs.map((spec) => {
    const one = made.get(spec) ?? tool({ ...spec, execute: () => "" });
    made.set(spec, one);
    return one;
  });
  const model = new MockProvider({ replies: ["Done."] });
  await new UniversalAgent({ model, system, tools, contextWindow: WINDOW }).run(prompt);
  const offered = model.requests[0]?.tools ?? [];
  const names = offered.map(({ name }) => name);
  const missing = new Set(item.expected.map(({ name }) => name).filter((name) => !names.includes(name)));
  return { case: item, names, tokens: approxTokens(JSON.stringify(offered)), wrong: [...missing].join(", ") };
}
