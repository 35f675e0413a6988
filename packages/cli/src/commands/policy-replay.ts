import type { Replayed } from "@toolsure/guard/review";
import { CommandError } from "../command-error.ts";
import { maxBytesOption, readPolicy } from "../policy-file.ts";
import { nameOf, readLog } from "../read-input.ts";
import { count } from "../terminal.ts";
import type { Subcommand } from "./subcommand.ts";

type Judged = Exclude<Replayed, { status: "unjudged" }>;

/** The lines that could not be judged for one reason. */
interface Skipped {
  why: string;
  count: number;
  firstLines: number[];
}

const FIRST_LINES = 5;

/** `toolsure policy replay` */
export const policyReplay: Subcommand = {
  name: "replay",
  summary: "Show which logged calls a policy would decide otherwise",
  examples: [
    "toolsure policy replay policy.yaml audit.jsonl",
    "gunzip -c audit.jsonl.gz | toolsure policy replay --strict policy.yaml -",
  ],
  define: (command, terminal) =>
    command
      .description(
        "Takes each logged call through a policy, at the log's times and in its sessions. No tool runs. " +
          "Exits with 1 if an outcome changes.",
      )
      .argument("<policy>", 'a policy file, JSON or YAML, or "careful"')
      .argument("<log>", "an audit log, or - for standard input")
      .option("--strict", "exit with 1 too if a line could not be judged")
      .option("--cwd <folder>", "where the tools' relative paths start (default: here)")
      .addOption(maxBytesOption())
      .action(async (file, log, { strict, cwd, maxBytes }) => {
        const policy = await readPolicy(file, maxBytes);
        const { replayLog } = await import("@toolsure/guard/review");
        const counts = { same: 0, changed: 0, unjudged: 0 };
        const changes: Omit<Judged, "status">[] = [];
        const reasons = new Map<string, Skipped>();

        for await (const replayed of replayLog(policy, readLog(log, terminal), { cwd })) {
          counts[replayed.status]++;
          if (replayed.status === "unjudged") tally(reasons, replayed.why, replayed.line);
          if (replayed.status !== "changed") continue;
          const { status: _, ...change } = replayed;
          if (terminal.json) changes.push(change);
          else await terminal.print([describeChange(replayed)]);
          // The exit code is settled, and nobody reads on.
          if (terminal.closed) break;
        }

        const { same, changed, unjudged } = counts;
        const skipped = [...reasons.values()];
        if (same + changed === 0) {
          const why = skipped.map(describeSkipped).join("; ") || "it is empty";
          throw new CommandError("invalid_log", `No call in ${nameOf(log)} could be judged: ${why}.`);
        }
        await terminal.finish({ ok: changed === 0 && !(strict && unjudged > 0), ...counts, changes, skipped }, [
          ...skipped.map((each) => `not judged: ${describeSkipped(each)}`),
          `Replayed ${count(same + changed, "call")}: ${changed.toLocaleString("en")} changed.` +
            (unjudged > 0 ? ` ${count(unjudged, "line")} could not be judged.` : ""),
        ]);
      }),
};

function tally(reasons: Map<string, Skipped>, why: string, line: number): void {
  const skipped = reasons.get(why) ?? { why, count: 0, firstLines: [] };
  reasons.set(why, skipped);
  if (++skipped.count <= FIRST_LINES) skipped.firstLines.push(line);
}

function describeChange({ line, tool, before, after, decision }: Judged): string {
  // With "approve", the reason tells of an answer that nobody gave.
  const why = after === "approve" ? `rule "${decision.tightenedBy ?? decision.rule}" asks a person` : decision.reason;
  return `line ${line}: ${tool}: ${before} -> ${after}: ${why}`;
}

function describeSkipped({ why, count: total, firstLines }: Skipped): string {
  const more = total > FIRST_LINES ? ` and ${(total - FIRST_LINES).toLocaleString("en")} more` : "";
  return `${why} (${total > 1 ? "lines" : "line"} ${firstLines.join(", ")}${more})`;
}
