// `npm run bench:tool-search`. docs/tool-search.md has the method.
import { parseArgs } from "node:util";
import * as library from "toolsure";
import { type Case, loadCases } from "../bfcl/cases.ts";
import { installBfcl, parsePart } from "../bfcl/data-files.ts";
import type { BfclEntrant } from "../bfcl/entrants.ts";
import type { Options } from "../bfcl/options.ts";
import { listFailures } from "../bfcl/report/failures.ts";
import { type Result, runCases } from "../bfcl/run-cases.ts";
import { toolsure } from "../contenders/toolsure.ts";
import { RUN_FLAGS, readRunFlags } from "../metering/flags.ts";
import { runCommand, withProgress } from "../report/command.ts";
import { toTable } from "../report/markdown.ts";
import { printable } from "../report/printable.ts";
import { formatScore, scoreOf } from "../report/score.ts";
import { firstOffer, type Offer, WINDOW } from "./first-offer.ts";
import { amongOthers, loadPool } from "./pool.ts";

const USAGE = `Usage: npm run bench:tool-search -- [options]

Without --model, it counts how often the first request offers the right tools out of the whole pool.
With --model, it compares the model's accuracy on each case's own tools and on 100. Give the server an 8k window.

  --part N          The part of BFCL: 0 and 1 to tune on, 2 for figures. Default 0.
  --data DIR        A folder of the complete BFCL v4 files. Default: those of PyPI's bfcl-eval.
  --misses          Lists the wrong cases too.
  --model NAME      As for bench:bfcl, and so are --base-url, --limit (default 100), --parallel, --out and --cached.`;

const CROWD = 100;
const SETTINGS = { mode: "auto", contextWindow: WINDOW } as const;
const AGENT: BfclEntrant = {
  name: "auto",
  label: "toolsure",
  prompt: "native",
  start: (target) => toolsure(library, SETTINGS, target),
};
const DEFAULTS = { parallel: 4, "max-tokens": 384, "max-requests": 6 };
const FLAGS = {
  ...RUN_FLAGS,
  data: { type: "string" },
  part: { type: "string" },
  misses: { type: "boolean" },
} as const;

await runCommand(USAGE, async (args) => {
  const { values } = parseArgs({ args, options: FLAGS });
  const { data = installBfcl().data, misses = false } = values;
  const part = parsePart(values.part ?? "0");
  const pool = await loadPool(data, part);
  // Among so many tools, a question that should get no call may well have one that fits.
  const cases = (await loadCases(data, part)).filter(({ category }) => category !== "irrelevance");
  if (values.model === undefined) {
    const offers: Offer[] = [];
    for (const item of cases) offers.push(await firstOffer(amongOthers(item, pool, pool.length)));
    return reportOffers(offers, pool.length, misses);
  }
  const options = readRunFlags(values, process.env, { name: "bfcl", entrants: [AGENT], defaults: DEFAULTS });
  const chosen = cases.slice(0, options.limit ?? 100);
  const crowded = chosen.map((item) => amongOthers(item, pool, CROWD));
  await reportAccuracy({ "the case's own": chosen, [`${CROWD} in all`]: crowded }, options, misses);
});

function reportOffers(offers: Offer[], poolSize: number, misses: boolean): void {
  for (const { case: item, wrong, names } of misses ? offers : []) {
    if (wrong) console.log(printable(`${item.id} lacks ${wrong}: ${item.question.prompt} [${names.join(", ")}]`));
  }
  const categories = [...new Set(offers.map((offer) => offer.case.category))];
  const rows = [...categories, "all"].map((name) => {
    const own = offers.filter((offer) => name === "all" || offer.case.category === name);
    const tokens = own.map((offer) => offer.tokens);
    return [
      name,
      ...scoreCells(own),
      mean(own.map(({ names }) => names.length)),
      mean(tokens),
      `${Math.max(...tokens)}`,
    ];
  });
  console.log(toTable([`${poolSize} tools`, "right", "share", "tools offered", "tokens", "most tokens"], rows));
}

async function reportAccuracy(sets: Record<string, Case[]>, options: Options, misses: boolean): Promise<void> {
  const rows: string[][] = [];
  for (const [name, cases] of Object.entries(sets)) {
    const results = await withProgress<Result>(cases.length, (onResult) => runCases(cases, options, onResult));
    if (misses) console.log(listFailures(results));
    rows.push([name, ...scoreCells(results), mean(results.map(({ requests }) => requests))]);
  }
  console.log(toTable(["tools", "right", "share", "requests"], rows));
}

function scoreCells(results: { wrong?: string }[]): string[] {
  const score = scoreOf(results);
  return [`${score.right}/${score.cases}`, formatScore(score)];
}

function mean(values: number[]): string {
  return (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(1);
}
