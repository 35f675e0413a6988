import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@toolsure/base";
import { SingleBar } from "cli-progress";
import { printable } from "./printable.ts";

/** Runs a benchmark's command, or prints its usage. A failure is a line and an exit code. */
export async function runCommand(usage: string, run: (args: string[]) => Promise<void>): Promise<void> {
  const args = process.argv.slice(2);
  try {
    if (args.includes("--help")) console.log(usage);
    else await run(args);
  } catch (error) {
    console.error(printable(messageOf(error)));
    process.exitCode = 1;
  }
}

/** Shows a bar while the attempts run, and leaves out those that the cache alone could not finish. */
export async function withProgress<Result extends { contender: string; uncached?: boolean }>(
  total: number,
  run: (onResult: (result: Result) => void) => Promise<Result[]>,
): Promise<Result[]> {
  const bar = new SingleBar({
    format: "{bar} {value}/{total}, {duration_formatted}, about {eta_formatted} left {last}",
    barsize: 20,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
  });
  bar.start(total, 0, { last: "" });
  const all = await run(({ contender }) => bar.increment({ last: `(${contender})` })).finally(() => bar.stop());
  const results = all.filter(({ uncached }) => !uncached);
  const missing = total - results.length;
  if (missing > 0) console.error(`${missing} of ${total} attempts are not in the cache, and are left out.`);
  return results;
}

/** Writes a report's three files, and prints its Markdown. */
export async function writeReport(folder: string, report: object, markdown: string, chart: string): Promise<void> {
  const files = { "report.md": markdown, "report.json": JSON.stringify(report, null, 2), "chart.svg": chart };
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  console.log(markdown);
  console.error(`Wrote ${Object.keys(files).join(", ")} in ${folder}`);
}
