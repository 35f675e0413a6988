import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { playOurs, playReference } from "./test/play.ts";
import { scenario } from "./test/scenarios.ts";
import { situationsOf } from "./test/situations.ts";

const BATCHES = 10;
const BATCH_SIZE = 1000;

// Where we leave a field out, Python writes null or false.
const decisionOf = ({ tool, allowed, action, rule, wouldAllow, dryRun }) => ({
  ...{ tool, allowed, action },
  ...{ rule: rule ?? null, wouldAllow: wouldAllow ?? null, dryRun: dryRun ?? false },
});

/** An audit line without our `code` and version, and without a schema's own words. */
function lineOf({ code: _, toolsureAudit: __, time, rule = null, reason, ...rest }, validators = {}) {
  const isSchema = rule !== null && Object.hasOwn(validators, rule) && !validators[rule].otherwise;
  const ours = isSchema ? reason.replace(/^(argument validation failed):.*/s, "$1") : reason;
  return { ...rest, time: Date.parse(time), rule, reason: ours };
}

describe("10,000 seeded policies with their calls, here and in tool-call-guard", () => {
  const views = {
    decisions: ({ decisions }) => decisions.map(decisionOf),
    asked: ({ asked }) => asked,
    audit: ({ audit }, { validators }) => audit.map((line) => lineOf(line, validators)),
  };
  const firstMismatch = {};
  const reached = new Map();
  let played = 0;

  beforeAll(async () => {
    for (let seed = 1; seed <= BATCHES; seed++) {
      const scenarios = await fc.sample(scenario, { seed, numRuns: BATCH_SIZE, unbiased: true });
      for (const [at, reference] of playReference(scenarios).entries()) {
        const given = scenarios[at];
        const result = await playOurs(given);
        if (result.error || reference.error) {
          throw new Error(`We gave ${result.error} and Python ${reference.error} on ${JSON.stringify(given)}`);
        }
        for (const [name, view] of Object.entries(views)) {
          const [ours, theirs] = [view(result, given), view(reference, given)];
          if (!isDeepStrictEqual(ours, theirs)) firstMismatch[name] ??= { given, ours, theirs };
        }
        for (const name of situationsOf(given, result.decisions)) reached.set(name, (reached.get(name) ?? 0) + 1);
        played += given.calls.length;
      }
    }
  }, 600_000);

  it.each([
    ["get the same decisions", "decisions"],
    ["ask the approver the same questions", "asked"],
    ["leave the same audit lines", "audit"],
  ])("%s", (_, view) => {
    const { given, ours, theirs } = firstMismatch[view] ?? {};
    expect(ours, JSON.stringify(given)).toEqual(theirs);
    expect(given).toBeUndefined();
  });

  it("reach every outcome at least 100 times", () => {
    const codes =
      "allowed allowed_by_default denied_by_rule denied_by_default validation_failed max_calls rate_limited";
    const wanted = [
      ...`${codes} approved approval_declined no_approver`.split(" ").map((code) => `enforce: ${code}`),
      ...`${codes} approval_required`.split(" ").map((code) => `dry-run: ${code}`),
      ...[
        "an exact name beats a pattern",
        "the longer pattern wins",
        "patterns tie",
        "a pattern's tools share a quota",
      ],
      ...["a slot is still taken after 59,999 ms", "a slot is free after 60,000 ms"],
      ...["max_calls denies", "max_calls_per_minute denies", "default_action allows"],
      ...["a function refuses", "a schema refuses", "a name with odd characters finds its rule"],
      ...["a name that every object has finds its rule", "a name that every object has finds no rule"],
    ];
    const counts = Object.fromEntries(wanted.map((name) => [name, reached.get(name) ?? 0]));
    console.info(`${played} calls`, counts);
    expect(wanted.filter((name) => counts[name] < 100)).toEqual([]);
  });
});

it("writes an audit file that reads like tool-call-guard's", async () => {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-interop-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const calls = [{ tool: "search", args: { q: "é\n😀" } }, { tool: "search", afterMs: 1 }, { tool: "shell" }];
  const given = { policy: { tools: { "s*h": { max_calls: 1 } } }, mode: "dry-run", calls };
  const [ours, theirs] = [join(folder, "ours.jsonl"), join(folder, "theirs.jsonl")];
  await playOurs({ ...given, auditFile: ours });
  playReference([{ ...given, auditFile: theirs }]);
  const read = (path) =>
    readFileSync(path, "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => lineOf(JSON.parse(line)));
  expect(read(ours)).toHaveLength(3);
  expect(read(ours)).toEqual(read(theirs));
});
