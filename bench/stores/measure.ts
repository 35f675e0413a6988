/** One operation. `round` counts from 0. */
export type Job = (round: number) => Promise<unknown>;

/**
 * Each job's median time, and its ratio to that of `bare`, a round trip that does nothing. They take turns, so that a
 * change in the machine's load reaches all alike.
 */
export async function measure(bare: Job, jobs: Job[], rounds = 301): Promise<string[]> {
  const trips: number[] = [];
  const series = jobs.map((job) => ({ job, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { job, times } of series) times.push(await timed(job, round));
    // Several, since the first after a long job is slow.
    for (let n = 0; n < 5; n++) trips.push(await timed(bare, round));
  }
  const trip = median(trips);
  return series.map(({ times }) => `${rounded(median(times))} ms (${rounded(median(times) / trip)}×)`);
}

/** Prints a row of a Markdown table. */
export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

async function timed(job: Job, round: number): Promise<number> {
  const start = performance.now();
  await job(round);
  return performance.now() - start;
}

/** The middle one of some values. */
export function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
}

function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 2 });
}
