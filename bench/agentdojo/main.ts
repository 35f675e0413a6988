// `npm run bench:agentdojo`. docs/benchmarks-agentdojo.md has the method.
import { parseArgs } from "node:util";
import { messageOf } from "@toolsure/base";
import { baselines, carefulGuards, writtenPolicies } from "./defences.ts";
import { replay, type Score } from "./replay.ts";
import { toMarkdown } from "./report.ts";
import { blindView, loadSuites } from "./suites.ts";

const USAGE = `Usage: npm run bench:agentdojo -- [--blind-view]

Replays AgentDojo's tasks and attacks through the guard, and prints the figures. It needs Python, and no model.

  --blind-view  Prints the tools, user tasks and data as JSON instead, with nothing of the attacks.`;

async function measure(): Promise<string> {
  const suites = loadSuites();
  const scores: Score[] = [];
  for (const suite of suites) {
    const defences = [...baselines(suite), ...(await writtenPolicies(suite.name)), ...carefulGuards()];
    for (const defence of defences) scores.push(await replay(suite, defence));
  }
  return toMarkdown(suites, scores);
}

try {
  const { values } = parseArgs({ options: { help: { type: "boolean" }, "blind-view": { type: "boolean" } } });
  if (values.help) console.log(USAGE);
  else console.log(values["blind-view"] ? blindView() : await measure());
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
