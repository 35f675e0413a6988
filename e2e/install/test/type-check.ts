import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The oldest compiler that is supported, and the workspace's own. */
export const COMPILERS = ["typescript-5", "typescript"];

const toolNumber = (n) => `
const tool${n} = tool({
  name: "tool_${n}",
  description: "Tool ${n}.",
  parameters: z.object({ text${n}: z.string(), count: z.number().default(${n}), kind: z.enum(["a${n}", "b"]).optional() }),
  execute: ({ text${n}, count, kind }) => text${n}.repeat(count) + (kind ?? ""),
});`;

const catching = (name) => `
export function read${name}(error: unknown): [number | undefined, Message[] | undefined] | undefined {
  if (!(error instanceof ${name})) return undefined;
  // @ts-expect-error: usage has no such field
  error.usage?.words;
  return [error.usage?.steps, error.messages];
}`;

const NUMBERS = Array.from({ length: 100 }, (_, n) => n);

// An unused @ts-expect-error is an error too, so a type that became `any` fails the check.
const PROGRAM = `
import { ConfigError, MaxStepsError, type Message, ProviderError, ToolsureError, tool, UniversalAgent } from "toolsure";
import { z } from "zod";
${NUMBERS.map(toolNumber).join("")}
const agent = new UniversalAgent({ model: "mock/echo", tools: [${NUMBERS.map((n) => `tool${n}`)}] });

const parameters = z.object({ city: z.string() });
// @ts-expect-error: city is a string
tool({ name: "a", description: "", parameters, execute: ({ city }) => city.toFixed() });
// @ts-expect-error: there is no such argument
tool({ name: "a", description: "", parameters, execute: ({ town }) => town });
// @ts-expect-error: there is no such option
new UniversalAgent({ model: "mock/echo", maxStep: 3 });
// @ts-expect-error: there is no such mode
new UniversalAgent({ model: "mock/echo", mode: "native" });
// @ts-expect-error: maxCalls is a number
new UniversalAgent({ model: "mock/echo", guard: { tools: { a: { maxCalls: "5" } } } });

export async function ask(): Promise<string | undefined> {
  const { data } = await agent.run("Where?", { output: parameters });
  // @ts-expect-error: the output has no such field
  data?.town;
  return data?.city;
}

// Its declaration has to name each type in a stream's events.
const echo = tool({ name: "echo", parameters, execute: ({ city }) => city });
export const events = new UniversalAgent({ model: "mock/echo", tools: [echo] }).stream("Hi");

class OwnError extends ToolsureError {}
${["OwnError", "ToolsureError", "ConfigError", "MaxStepsError", "ProviderError"].map(catching).join("")}
`;

/** Checks an agent with 100 Zod tools, and some mistakes, against the declarations that a project has installed. */
export async function typeCheck(project, compiler, options) {
  const file = "hundred-tools.ts";
  writeFileSync(join(project.folder, file), PROGRAM);
  const compilerOptions = {
    strict: true,
    declaration: true,
    emitDeclarationOnly: true,
    outDir: "declarations",
    module: "nodenext",
    target: "es2022",
    types: ["node"],
    ...options,
  };
  writeFileSync(join(project.folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: [file] }));
  const tsc = join(dirname(createRequire(import.meta.url).resolve(`${compiler}/package.json`)), "bin/tsc");
  const report = await project.run(process.execPath, tsc, "--extendedDiagnostics").then(({ stdout }) => stdout, String);
  const figure = (name) => Number(new RegExp(`^${name}: +([\\d.]+)`, "m").exec(report)?.[1]);
  if (Number.isNaN(figure("Instantiations"))) throw new Error(report);
  return {
    errors: report.match(/^.*error TS.*$/gm) ?? [],
    instantiations: figure("Instantiations"),
    seconds: figure("Total time"),
  };
}
