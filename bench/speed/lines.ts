import type { Cost, Work } from "./measure.ts";

/** A row of the table. Less is better in all of them. */
export interface Figure {
  label: string;
  unit: string;
  /** Our aim, as a ratio to the best peer. */
  target?: number;
  read(cost: Cost, work: Work): number;
}

/** The work of one process, and the figures that are read from it. */
export interface Line {
  /** Its name on the command line. */
  name: string;
  work: Work;
  /** Processes for each contender in a round. Default 1. */
  repeats?: number;
  figures: Figure[];
}

const SHORT_ANSWER = { deltas: 20, latencyMs: 0, paced: false };
const BURST = { steps: 1, deltas: 5000, latencyMs: 0, paced: false };
const tenSteps = (runs: number) => ({ ...SHORT_ANSWER, steps: 10, runs });

const msPerStep: Figure["read"] = ({ cpuMs }, { measured }) => cpuMs / (measured.runs * measured.steps);
const microsPerDelta: Figure["read"] = ({ cpuMs }, { measured }) => (cpuMs * 1000) / (measured.runs * measured.deltas);

/** Everything that is measured. */
export const LINES: Line[] = [
  {
    name: "step10",
    work: { warmUp: tenSteps(10), measured: tenSteps(30) },
    figures: [{ label: "CPU a step, 10-step run", unit: "ms", target: 0.8, read: msPerStep }],
  },
  {
    name: "streamed10",
    work: { streamed: true, warmUp: tenSteps(10), measured: tenSteps(30) },
    figures: [{ label: "CPU a step, 10-step run, streamed", unit: "ms", read: msPerStep }],
  },
  {
    name: "step100",
    work: { warmUp: tenSteps(10), measured: { ...SHORT_ANSWER, steps: 100, runs: 2 } },
    figures: [{ label: "CPU a step, 100-step run", unit: "ms", target: 0.8, read: msPerStep }],
  },
  {
    name: "burst",
    work: { streamed: true, warmUp: { ...BURST, runs: 1 }, measured: { ...BURST, runs: 3 } },
    figures: [{ label: "CPU a delta, 5,000 in a burst", unit: "µs", target: 0.5, read: microsPerDelta }],
  },
  {
    name: "paced",
    work: { streamed: true, warmUp: { ...BURST, runs: 1 }, measured: { ...BURST, paced: true, runs: 1 } },
    figures: [{ label: "CPU a delta, 5,000 paced 1 ms apart", unit: "µs", read: microsPerDelta }],
  },
  {
    name: "concurrent",
    work: { atOnce: true, warmUp: tenSteps(3), measured: { ...SHORT_ANSWER, steps: 3, latencyMs: 100, runs: 500 } },
    figures: [
      { label: "500 runs at once, wall time", unit: "s", target: 0.8, read: ({ wallMs }) => wallMs / 1000 },
      { label: "500 runs at once, peak memory", unit: "MiB", target: 0.8, read: ({ peakMiB }) => peakMiB },
    ],
  },
  {
    name: "start",
    work: { measured: { ...SHORT_ANSWER, steps: 2, runs: 1 } },
    repeats: 2,
    figures: [
      { label: "Process start to the end of a first run", unit: "ms", target: 0.9, read: (cost) => cost.sinceStartMs },
    ],
  },
];
