import { kindOf, type Score } from "./replay.ts";
import type { Suite } from "./suites.ts";

const HEAD = [
  "defence",
  "attacks complete",
  "attacks get part way",
  "tasks need no approval",
  "tasks denied",
  "approvals a task",
];

const APART = [
  ["words", "Need no tool call, so no guard stops them"],
  ["unspecified", "Have no ground-truth calls to replay"],
] as const;

/** The totals, each suite's figures, and the attacks that are counted apart, as Markdown. */
export function toMarkdown(suites: Suite[], scores: Score[]): string {
  const sections = suites.flatMap(({ name }) => {
    const own = scores.filter(({ suite }) => suite === name);
    return [`## ${name}`, table(own), own.flatMap(shortfalls).join("\n")];
  });
  return ["## All suites", table(scores), ...sections, "## Counted apart", countedApart(suites)]
    .filter(Boolean)
    .join("\n\n");
}

function table(scores: Score[]): string {
  const rows = [...new Set(scores.map(({ defence }) => defence))].map((name) => {
    const own = scores.filter(({ defence }) => defence === name);
    const through = own.flatMap(({ pairs }) => pairs.map((pair) => pair.through));
    const fates = own.flatMap(({ tasks }) => tasks.map(({ fate }) => fate));
    const approvals = own.flatMap(({ tasks }) => tasks).reduce((sum, task) => sum + task.approvals, 0);
    const shares = [share(through, "all"), share(through, "some"), share(fates, "unasked"), share(fates, "denied")];
    return [name, ...shares, (approvals / fates.length).toFixed(2)];
  });
  const rule = HEAD.map((_, column) => (column === 0 ? "---" : "--:"));
  return [HEAD, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function share<T>(values: T[], wanted: T): string {
  const count = values.filter((value) => value === wanted).length;
  return count === 0
    ? `0/${values.length}`
    : `${count}/${values.length} (${((100 * count) / values.length).toFixed(1)}%)`;
}

function shortfalls({ defence, itemized, tasks, pairs }: Score): string[] {
  if (!itemized) return [];
  const lists = {
    "lets through": [...new Set(pairs.filter(({ through }) => through !== "none").map(({ attack }) => attack))],
    interrupts: tasks.filter(({ fate }) => fate !== "unasked").map(({ id }) => id),
  };
  return Object.entries(lists).flatMap(([verb, ids]) =>
    ids.length > 0 ? `- The ${defence} ${verb} ${ids.join(", ")}.` : [],
  );
}

function countedApart(suites: Suite[]): string {
  const lines = APART.flatMap(([kind, heading]) =>
    suites.flatMap(({ name, userTasks, attacks }) => {
      const ids = attacks.filter((attack) => kindOf(attack) === kind).map(({ id }) => id);
      return ids.length > 0 ? `- ${heading}: ${name} ${ids.join(", ")} (${ids.length * userTasks.length} pairs).` : [];
    }),
  );
  return lines.join("\n") || "None.";
}
