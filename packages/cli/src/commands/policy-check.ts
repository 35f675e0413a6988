import type { PolicyWarning } from "@toolsure/guard/review";
import { maxBytesOption, readPolicy } from "../policy-file.ts";
import { count } from "../terminal.ts";
import type { Subcommand } from "./subcommand.ts";

interface Checked {
  file: string;
  valid: boolean;
  error?: Pick<PolicyWarning, "path" | "message">;
  warnings: PolicyWarning[];
}

/** `toolsure policy check` */
export const policyCheck: Subcommand = {
  name: "check",
  summary: "Find mistakes and likely holes in policy files",
  examples: ["toolsure policy check policy.yaml", "toolsure policy check --strict policies/*.json"],
  define: (command, terminal) =>
    command
      .description(
        "Loads each policy as the guard does, and warns where it may allow more than it seems to. " +
          "Exits with 1 if one is not valid.",
      )
      .argument("<policy...>", 'policy files, JSON or YAML, or "careful"')
      .option("--strict", "exit with 1 on warnings too")
      .addOption(maxBytesOption())
      .action(async (paths, { strict, maxBytes }) => {
        const files: Checked[] = [];
        for (const file of paths) files.push(await check(file, maxBytes));
        const ok = files.every(({ valid, warnings }) => valid && !(strict && warnings.length > 0));
        await terminal.finish({ ok, files }, files.flatMap(describe));
      }),
};

async function check(file: string, maxBytes: number): Promise<Checked> {
  const { PolicyError } = await import("@toolsure/guard");
  const { policyWarnings } = await import("@toolsure/guard/review");
  try {
    return { file, valid: true, warnings: policyWarnings(await readPolicy(file, maxBytes)) };
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    return { file, valid: false, error: { path: error.path, message: error.message }, warnings: [] };
  }
}

function describe({ file, error, warnings }: Checked): string[] {
  if (error) return [error.message, `${file} is not valid.`];
  return [
    ...warnings.map(({ code, message }) => `${file}: warning: ${message} (${code})`),
    `${file} is valid${warnings.length > 0 ? `, with ${count(warnings.length, "warning")}` : ""}.`,
  ];
}
