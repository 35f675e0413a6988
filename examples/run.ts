// Runs the example that the command line names, and turns its failure into one line.
import { readdirSync } from "node:fs";
import { closestName } from "@toolsure/base";
import { ToolsureError } from "toolsure";
import { plain } from "./demo/print-run.ts";

const files = readdirSync(import.meta.dirname).filter((file) => /^[\w-]+\.ts$/.test(file));
const names = [...files.map((file) => file.slice(0, -3)), "replicas/server"].filter(
  (name) => name !== "run" && name !== "choose-model",
);

const USAGE = `npm run example -- <name> [--model <name>] [--base-url <url>]

  --model     a prefix and a name, such as ollama/gemma3:4b (default: a scripted model)
  --base-url  where the model's server is

Examples: ${names.join(", ")}.`;

function fail(message: string, exitCode: number): void {
  console.error(plain(message));
  process.exitCode = exitCode;
}

function report(error: unknown): void {
  if (error instanceof ToolsureError) fail(error.message, 1);
  else if (error instanceof TypeError && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS"))
    fail(
      `${error.message.split("\n")[0]?.replace(/\.$/, "")}. An example takes --model <name> and --base-url <url>.`,
      2,
    );
  else throw error;
}

const wantsHelp = process.argv.includes("--help") || process.argv.includes("-h");
// Taken out, so that the example sees its flags alone.
const [name] = process.argv.splice(2, 1);

if (wantsHelp) console.log(USAGE);
else if (name === undefined || name.startsWith("-")) fail(USAGE, 2);
else if (names.includes(name)) await import(`./${name}.ts`).catch(report);
else {
  const meant = closestName(name, names);
  fail(`There is no example "${name}". ${meant ? `Did you mean "${meant}"?` : `There are ${names.join(", ")}.`}`, 2);
}
