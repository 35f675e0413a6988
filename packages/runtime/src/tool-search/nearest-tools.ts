import { untilAborted } from "@toolsure/base";
import { sha256 } from "@toolsure/base/node";
import type { ToolSpec } from "@toolsure/core";
import { LRUCache } from "lru-cache";
import type { Embed } from "./search-options.ts";
import { textOfTool } from "./tool-text.ts";

// Cohere takes 96 texts a request, and most embedding models read about 500 tokens of one.
const BATCH = 64;
const MAX_CHARS = 2000;
const TIMEOUT_MS = 30_000;
const MAX_VECTORS = 20_000;

// By the hash of a tool's text, so that a tool which is made anew for each run is embedded once too.
const vectorsBy = new WeakMap<Embed, LRUCache<string, Promise<Float32Array>>>();
const described = new WeakMap<ToolSpec, { text: string; key: string }>();

/** For each query, the names of the tools that are nearest in meaning. It rejects if the hook fails. */
export async function nearestTools(
  embed: Embed,
  tools: readonly ToolSpec[],
  queries: readonly string[],
  limit: number,
): Promise<string[][]> {
  const known = await Promise.all(vectorsOfTools(embed, tools));
  return (await Promise.all(vectorsOf(embed, queries))).map((query) => {
    const scores = known.map((vector) => dotProduct(vector, query));
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    return tools
      .map(({ name }, at) => ({ name, score: scores[at] ?? 0 }))
      .filter(({ score }) => score > mean)
      .sort((a, b) => b.score - a.score)
      .slice(0, limit)
      .map(({ name }) => name);
  });
}

function vectorsOfTools(embed: Embed, tools: readonly ToolSpec[]): Promise<Float32Array>[] {
  const kept = vectorsBy.get(embed) ?? new LRUCache({ max: Math.max(MAX_VECTORS, 2 * tools.length) });
  vectorsBy.set(embed, kept);
  const all = tools.map(describe);
  const fresh = all.filter(({ key }) => !kept.get(key));
  const made = vectorsOf(
    embed,
    fresh.map(({ text }) => text),
  );
  for (const [at, { key }] of fresh.entries()) {
    kept.set(key, made[at]);
    made[at]?.catch(() => kept.delete(key));
  }
  return all.map(({ key }) => kept.get(key) ?? Promise.reject(new Error("there are too many tools to embed")));
}

function describe(spec: ToolSpec): { text: string; key: string } {
  const known = described.get(spec);
  if (known) return known;
  const text = Object.values(textOfTool(spec)).filter(Boolean).join("\n").slice(0, MAX_CHARS).toWellFormed();
  const made = { text, key: sha256(text, "base64url") };
  described.set(spec, made);
  return made;
}

/** Asks for one batch after another, and for none after a failure. */
function vectorsOf(embed: Embed, texts: readonly string[]): Promise<Float32Array>[] {
  let batch: Promise<Float32Array[]> = Promise.resolve([]);
  return texts.map((_, at) => {
    if (at % BATCH === 0) batch = batch.then(() => embedBatch(embed, texts.slice(at, at + BATCH)));
    return batch.then((vectors) => vectors[at % BATCH] ?? new Float32Array());
  });
}

// Runs share the tools' vectors, so no one run's signal may stop this.
async function embedBatch(embed: Embed, texts: string[]): Promise<Float32Array[]> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(new Error(`it took over ${TIMEOUT_MS / 1000} seconds`)), TIMEOUT_MS);
  try {
    const count = texts.length;
    const vectors = await untilAborted(embed(texts, { signal: stop.signal }), stop.signal);
    if (vectors?.length !== count) throw new Error("it must give one vector for each text");
    return vectors.map(ofUnitLength);
  } finally {
    clearTimeout(timer);
  }
}

function ofUnitLength(given: ArrayLike<number>): Float32Array {
  const vector = Float32Array.from(given);
  const length = Math.sqrt(dotProduct(vector, vector));
  if (vector.length === 0 || !Number.isFinite(length)) throw new Error("each vector must be a list of numbers");
  return vector.map((value) => value / (length || 1));
}

function dotProduct(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) throw new Error("its vectors must all have one length");
  return a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
}
