import { parseArgs } from "node:util";
import { CONTENDERS, type Contender } from "./contenders.ts";
import { LINES, type Line } from "./lines.ts";

const ROUNDS = 3;

const namesOf = (items: { name: string }[]) => items.map(({ name }) => name).join(",");

/** The text of `--help`. */
export const USAGE = `Usage: npm run bench -- [options]

  --only <contenders>  Some of ${namesOf(CONTENDERS)}
  --lines <lines>      Some of ${namesOf(LINES)}
  --rounds <n>         How often everything is measured. Default ${ROUNDS}
  --profile            Also write a CPU profile of toolsure for each line, from a process of its own`;

/** What the command line asks for. */
export interface Options {
  contenders: Contender[];
  lines: Line[];
  rounds: number;
  profile: boolean;
  help: boolean;
}

/** Reads the command line. */
export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      only: { type: "string" },
      lines: { type: "string" },
      rounds: { type: "string", default: String(ROUNDS) },
      profile: { type: "boolean", default: false },
      help: { type: "boolean", short: "h", default: false },
    },
  });
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error(`--rounds takes 1 or more, not "${values.rounds}".`);
  return {
    ...values,
    contenders: pick(CONTENDERS, "--only", values.only),
    lines: pick(LINES, "--lines", values.lines),
    rounds: Number(values.rounds),
  };
}

function pick<Item extends { name: string }>(items: Item[], flag: string, list: string | undefined): Item[] {
  if (list === undefined) return items;
  const names = list.split(",").map((name) => name.trim());
  const unknown = names.find((name) => !items.some((item) => item.name === name));
  if (unknown !== undefined) throw new Error(`${flag} has no "${unknown}". Choose from ${namesOf(items)}.`);
  return items.filter(({ name }) => names.includes(name));
}
