// Plays a reply's chunks through a planner, and gives the outcome with what was streamed.
import { readFileSync } from "node:fs";
import { DEFAULT_LIMITS } from "@toolsure/core/internal";
import * as fc from "fast-check";
import { expect } from "vitest";
import { Planner } from "../src/index.ts";

export const corpus = (name) => readFileSync(new URL(`../../../e2e/corpus/${name}`, import.meta.url), "utf8");
export const TOOLS = JSON.parse(corpus("tools.json"));
export const runs = (count) => ({
  seed: Number(process.env.SEED ?? 20261225),
  numRuns: count * (process.env.TIMES ?? 1),
});

export async function read(chunks, { tools = TOOLS, reason = "stop", capabilities = {}, beforeEnd, ...options } = {}) {
  const provider = {
    capabilities: () => capabilities,
    async *stream() {
      for (const text of chunks) yield { type: "text", text };
      beforeEnd?.(shown.delta);
      yield { type: "finish", reason };
    },
  };
  const shown = { delta: "", reasoning: "" };
  const argumentsById = {};
  const planner = new Planner({ mode: "prompted", allowParallelEmulated: true, limits: DEFAULT_LIMITS, ...options });
  const { kind, content, calls, problem } = await planner.ask(provider, {
    messages: [],
    tools,
    knownTools: tools,
    corrections: [],
    previews: true,
    settings: {},
    signal: new AbortController().signal,
    emit({ type, text, callId }) {
      if (callId) argumentsById[callId] = (argumentsById[callId] ?? "") + text;
      else shown[type] += text;
    },
  });
  // Whatever the dialect, a call's deltas join to the JSON of its arguments.
  for (const { id, args } of calls ?? []) expect(argumentsById[id], chunks.join("")).toBe(JSON.stringify(args));
  return { kind, content, calls: calls?.map(({ id: _, ...call }) => call), problem, ...shown };
}

export function cut(text, sizes) {
  const chunks = [];
  for (let at = 0; at < text.length; at += chunks.at(-1).length) {
    chunks.push(text.slice(at, at + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}

export const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 8 });
/** Reads a reply whole, and checks that a character at a time gives the same. */
export async function readAnyhow(text, options = {}) {
  const whole = await read([text], options);
  expect(await read([...text], options)).toEqual(whole);
  return whole;
}
