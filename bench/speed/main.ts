// Measures what toolsure and its peers cost a client. The method is in docs/benchmarks-speed.md.
import { mkdir } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { CONTENDERS, PEER_PACKAGES, preparePeers } from "./contenders.ts";
import { measure } from "./measure.ts";
import { type Options, readOptions, USAGE } from "./options.ts";
import { report, rounded, type Sample } from "./report.ts";
import { startMock } from "./start-mock.ts";

const PROFILES = join(import.meta.dirname, "../../.cache/speed-profiles");

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else await benchmark(options);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

async function benchmark(options: Options): Promise<void> {
  const withPeers = options.contenders.some(({ role }) => role === "peer");
  if (withPeers) await preparePeers();
  const mock = await startMock();
  try {
    console.log(report(options.lines, options.contenders, await takeSamples(options, mock.baseUrl)));
    console.log(`\nMedians ± half the range. Rounds: ${options.rounds}.`);
    console.log(`Node ${process.versions.node}, ${process.platform}, ${availableParallelism()} × ${cpus()[0]?.model}.`);
    if (withPeers) console.log(`${PEER_PACKAGES.join(", ")}.`);
    if (options.profile) await writeProfiles(options, mock.baseUrl);
  } finally {
    mock.stop();
  }
}

async function takeSamples({ lines, contenders, rounds }: Options, baseUrl: string): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (let round = 0; round < rounds; round++) {
    // Each round starts with the next contender, so that none always has the same place.
    const first = round % contenders.length;
    const order = [...contenders.slice(first), ...contenders.slice(0, first)];
    for (const line of lines) {
      for (const contender of Array.from({ length: line.repeats ?? 1 }, () => order).flat()) {
        const place = `round ${round + 1}/${rounds}, ${line.name}, ${contender.name}`;
        const cost = await measure(contender, line.work, { baseUrl }).catch((cause: unknown) => {
          throw new Error(`Stopped at ${place}. ${cause}`, { cause });
        });
        samples.push({ line, contender, cost });
        const figures = line.figures.map(({ read, unit }) => `${rounded(read(cost, line.work))} ${unit}`);
        console.error(`${place}: ${figures.join(", ")}`);
      }
    }
  }
  return samples;
}

/** Profiling slows a process, so these give no figures. */
async function writeProfiles({ lines }: Options, baseUrl: string): Promise<void> {
  await mkdir(PROFILES, { recursive: true });
  for (const ours of CONTENDERS.filter(({ role }) => role === "ours")) {
    for (const { name, work } of lines) {
      const profile = join(PROFILES, `${name}.cpuprofile`);
      await measure(ours, work, { baseUrl, profile });
      console.error(`Wrote ${profile}`);
    }
  }
}
