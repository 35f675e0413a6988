import { Option } from "@commander-js/extra-typings";
import type { Policy, ToolDefinition } from "@toolsure/guard";
import type { ExplainOptions, Explanation } from "@toolsure/guard/review";
import { CommandError } from "../command-error.ts";
import { repeatable } from "../flag-values.ts";
import { maxBytesOption, readPolicy } from "../policy-file.ts";
import { readJson } from "../read-input.ts";
import type { Terminal } from "../terminal.ts";
import type { Subcommand } from "./subcommand.ts";

type Result = NonNullable<ExplainOptions["results"]>[number];

/** `toolsure policy explain` */
export const policyExplain: Subcommand = {
  name: "explain",
  summary: "Show what a policy does with one call, and why",
  examples: [
    `toolsure policy explain policy.yaml read_file '{"path": "docs/a.md"}'`,
    "toolsure policy explain policy.yaml send_email @mail.json --label untrusted --label private",
    "toolsure policy explain policy.yaml deploy --expect approve",
    `toolsure policy explain careful send_email @mail.json --user-words "Write to Ana" --result find_contact=@ana.json`,
  ],
  define: (command, terminal) =>
    command
      .description(
        "Takes one call through a policy, stage by stage, as if no quota had been spent. No tool runs. " +
          "Exits with 1 unless the outcome is the expected one.",
      )
      .argument("<policy>", 'a policy file, JSON or YAML, or "careful"')
      .argument("<tool>", "the tool's name")
      .argument("[args]", "its arguments: JSON, @file, or - for standard input", "{}")
      .option("--label <label>", "a label that the session has; repeat it for more", repeatable)
      .option("--user-words <text>", "a message of the user's, for sources and careful; repeat it for more", repeatable)
      .option("--result <tool=json>", "what a tool has returned: JSON or @file; repeat it for more", repeatable)
      .addOption(
        new Option("--effect <effect>", "what the tool does, for careful: true (default: writes)").choices([
          "reads",
          "writes",
          "destroys",
          "delegates",
        ]),
      )
      .option("--principal <name>", "who is calling")
      .option("--definition <json>", "{ name, description, parameters }, to check against a pin: JSON or @file")
      .option("--cwd <folder>", "where the tool's relative paths start (default: here)")
      .addOption(
        new Option("--expect <outcome>", "the outcome that exits with 0")
          .choices(["allow", "approve", "deny"])
          .default("allow"),
      )
      .addOption(maxBytesOption())
      .action(async (file, tool, json, { label: labels = [], principal, cwd, expect, maxBytes, ...options }) => {
        const policy = await readPolicy(file, maxBytes);
        const args = await readJson(json, "the arguments", terminal);
        const definition =
          options.definition === undefined
            ? undefined
            : definitionOf(await readJson(options.definition, "the definition", terminal));
        const { userWords, effect } = options;
        const results: Result[] = [];
        for (const word of options.result ?? []) results.push(await readResult(word, terminal));

        const session = { labels, principal, userWords, results };
        const explanation = await explain(policy, tool, args, { ...session, definition, effect, cwd });
        const ok = explanation.outcome === expect;
        const missed = ok || command.getOptionValueSource("expect") === "default" ? [] : ["", `Expected: ${expect}.`];
        await terminal.finish({ ok, ...explanation }, [...describe(explanation), ...missed]);
        await terminal.note(await unknownLabels(policy, labels));
      }),
};

/** Without a definition, pins are taken to hold. Else every call under a learned policy would stop at that stage. */
async function explain(policy: Policy, tool: string, args: unknown, options: ExplainOptions): Promise<Explanation> {
  const { explainCall } = await import("@toolsure/guard/review");
  if (options.definition) return explainCall(policy, tool, args, options);

  const rules = Object.entries(policy.tools ?? {});
  const tools = Object.fromEntries(rules.map(([name, { pin: _, ...rule }]) => [name, rule]));
  const explanation = await explainCall({ ...policy, tools }, tool, args, options);
  const stage = explanation.stages.find(({ name }) => name === "pin");
  if (stage && (await explainCall(policy, tool, args, options)).decision.code === "pin_mismatch") {
    stage.why = "the tool is pinned, and taken to be unchanged; --definition checks that";
  }
  return explanation;
}

async function readResult(word: string, terminal: Terminal): Promise<Result> {
  const [, tool, json] = /^([^={["]+)=(.+)$/s.exec(word) ?? [];
  if (tool === undefined || json === undefined) {
    throw new CommandError("usage", `Write --result as tool=JSON or tool=@file, as in --result 'find={"id": 7}'.`);
  }
  return { tool, result: await readJson(json, `the result of ${tool}`, terminal) };
}

function definitionOf(value: unknown): ToolDefinition {
  const { name, description, parameters, ...rest }: Record<string, unknown> = Object(value);
  const texts = typeof name === "string" && (description === undefined || typeof description === "string");
  if (texts && Object.keys(rest).length === 0) return { name, description, parameters };
  throw new CommandError("usage", "The definition must have a name, may have description and parameters, and no more.");
}

// A mistyped label would pass for a session that is safe.
async function unknownLabels(policy: Policy, labels: string[]): Promise<string[]> {
  const { labelsIn } = await import("@toolsure/guard/review");
  const known = new Set(labelsIn(policy));
  const advice = known.size > 0 ? ` It has: ${[...known].join(", ")}.` : "";
  return labels
    .filter((label) => !known.has(label))
    .map((label) => `note: The policy has no label ${JSON.stringify(label)}.${advice}`);
}

const VERDICTS = { allow: "is allowed", approve: "needs approval", deny: "is denied" };

function describe({ outcome, decision, stages }: Explanation): string[] {
  return [
    `${decision.tool} ${VERDICTS[outcome]}${outcome === "deny" ? ` (${decision.code})` : ""}.`,
    "",
    ...stages
      // Only a policy written in code can have a validator.
      .filter(({ name }) => name !== "validate")
      .map(({ name, result, why }) => `  ${name.padEnd(9)} ${result.padEnd(8)} ${why}`),
  ];
}
