import type { Policy } from "@toolsure/guard";
import { CommandError } from "../command-error.ts";
import { maxBytesOption } from "../policy-file.ts";
import { checkFree, checkSize, savePolicy } from "../policy-output.ts";
import { nameOf, readLog } from "../read-input.ts";
import { count } from "../terminal.ts";
import type { Subcommand } from "./subcommand.ts";

/** `toolsure policy learn` */
export const policyLearn: Subcommand = {
  name: "learn",
  summary: "Draft the tightest policy that allows a log",
  examples: ["toolsure policy learn audit.jsonl --output policy.yaml", "cat logs/*.jsonl | toolsure policy learn -"],
  define: (command, terminal) =>
    command
      .description(
        "Drafts the tightest policy that allows every call that ran in an audit log, best one from a dry run. " +
          "Review the draft: an attack in the log is allowed too.",
      )
      .argument("<log>", "an audit log, or - for standard input")
      .option("-o, --output <file>", "write it here, as YAML if the name ends in .yaml or .yml (default: print JSON)")
      .option("--force", "replace the output file if it exists")
      .addOption(maxBytesOption())
      .action(async (log, { output: given, force = false, maxBytes }) => {
        const output = given === "-" ? undefined : given;
        // Before the log is read, since a pipe can't be read twice.
        if (output !== undefined) checkFree(output, force, { "the log": log === "-" ? [] : [log] });

        const { learnPolicy, policyWarnings } = await import("@toolsure/guard/review");
        const learned = await learnPolicy(readLog(log, terminal));
        const { policy, calls } = learned;
        if (calls === 0) {
          const problem = `There is nothing to learn from ${nameOf(log)}: it has no audit event of a call that ran.`;
          throw new CommandError("invalid_log", `${problem} Record some with jsonlAudit and mode: "dry-run".`);
        }
        const notes = [...learned.notes, ...policyWarnings(policy).map(({ message }) => message)];
        const text = /\.ya?ml$/i.test(output ?? "") ? await yamlOf(policy) : JSON.stringify(policy, null, 2);
        const lines = text.trimEnd().split("\n");
        checkSize(lines, maxBytes, "Learn from fewer tools");
        if (output !== undefined) await savePolicy(output, lines, force);

        await terminal.finish({ ok: true, policy, calls, notes, output }, output === undefined ? lines : []);
        if (terminal.json) return;
        const tools = count(Object.keys(policy.tools ?? {}).length, "tool");
        await terminal.note([
          ...notes.map((note) => `note: ${note}`),
          `Learned ${tools} from ${count(calls, "call")}. Review ${output ?? "the draft"} before you enforce it.`,
        ]);
      }),
};

async function yamlOf(policy: Policy): Promise<string> {
  const { Document, visit } = await import("yaml");
  const document = new Document(policy, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      // Only between double quotes does an escaped control character keep its meaning, and `<<` lose its own.
      if (typeof node.value === "string" && !/^[\w.-]+$/.test(node.value)) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ doubleQuotedAsJSON: true, lineWidth: 0 });
}
