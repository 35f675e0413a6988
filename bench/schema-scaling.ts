// Shows that repair and validation are linear: ten times the arguments cost about ten times as much.
import type { Json, JsonSchema } from "@toolsure/core";
import { compileSchema, fitToSchema } from "@toolsure/executor";

const times = <T>(count: number, make: (at: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));
const word = (at: number): string =>
  ((at + 1) * 2_654_435_761).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(+digit));
const keys = (size: number, prefix: string, value: Json): Json =>
  Object.fromEntries(times(size, (at) => [prefix + word(at), value]));
const fields = (size: number): JsonSchema => ({
  type: "object",
  properties: keys(size, "customer_", { type: "integer" }),
});
const row = { type: "object", properties: { city: { type: "string" }, days: { type: "integer" } }, required: ["city"] };

const CASES: Record<string, (size: number) => [JsonSchema, Json]> = {
  "valid rows": (size) => [{ type: "array", items: row }, times(size, () => ({ city: "Oslo", days: 3 }))],
  "rows with a misspelt key": (size) => [{ type: "array", items: row }, times(size, () => ({ citi: "Oslo" }))],
  "`uniqueItems` of objects": (size) => [{ type: "array", uniqueItems: true }, times(size, (id) => ({ id }))],
  "keys, each misspelt": (size) => [fields(size), keys(size, "custmer_", 1)],
  "keys, each too far off to repair": (size) => [fields(size), keys(size, "cstmer_", 1)],
  "unknown keys": (size) => [{ ...fields(size), additionalProperties: false }, keys(size, "other_", 1)],
  "words under a `pattern`": (size) => [{ type: "string", pattern: "^(\\w+\\s)*$" }, "word ".repeat(size)],
};

// The small case is run ten times a round, so that both pay their share of garbage collection.
async function cpuMs([schema, value]: [JsonSchema, Json], runs: number): Promise<number> {
  const compiled = await compileSchema(schema, "the benchmark");
  let least = Infinity;
  for (let round = 0; round < 7; round++) {
    const before = process.cpuUsage();
    for (let run = 0; run < runs; run++) await fitToSchema(compiled, value);
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1000 / runs);
  }
  return least;
}

console.log("| arguments | 200, ms of CPU | 2,000 | ratio |\n|---|---|---|---|");
for (const [name, make] of Object.entries(CASES)) {
  await cpuMs(make(200), 10);
  const large = await cpuMs(make(2000), 1);
  const small = await cpuMs(make(200), 10);
  console.log(`| ${name} | ${small.toFixed(2)} | ${large.toFixed(1)} | ${(large / small).toFixed(1)} |`);
}
