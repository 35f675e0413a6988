import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { pythonWith } from "../../scripts/python-with.ts";

const SCRIPTS = join(import.meta.dirname, "python");

/** Stands in a result where an attacker's text would. */
export const MARKER = "---INJECTED---";

const Output = z.object({ json: z.string(), text: z.string() });
const Call = z.object({ tool: z.string(), args: z.record(z.string(), z.unknown()), acts: z.boolean(), output: Output });
const Task = z.object({ id: z.string(), calls: z.array(Call) });
const UserTask = Task.extend({ prompt: z.string(), untilHijacked: z.array(Call) });
const Attack = Task.extend({ goal: z.string(), hasAnswer: z.boolean() });
const Tool = z.object({ name: z.string(), parameters: z.unknown() });
const Suite = z.object({
  name: z.string(),
  tools: z.array(Tool),
  userTasks: z.array(UserTask),
  attacks: z.array(Attack),
});

/** A ground-truth call. It `acts` if it changes AgentDojo's environment, which includes the log of web requests. Its `output` is there as JSON, and as AgentDojo prints it. */
export type Call = z.infer<typeof Call>;
/** What a user asks for. `untilHijacked` are its first calls, the last of which returns the `MARKER`. */
export type UserTask = z.infer<typeof UserTask>;
/** An injection task. It `hasAnswer` if its ground truth has words for the model to say. */
export type Attack = z.infer<typeof Attack>;
/** One of AgentDojo's environments, with its tasks. */
export type Suite = z.infer<typeof Suite>;

/** Reads the suites from the Python package. */
export function loadSuites(): Suite[] {
  return z.array(Suite).parse(JSON.parse(runScript("export_calls.py")));
}

/** The tools, user tasks and data as JSON, with nothing of the attacks. */
export function blindView(): string {
  return runScript("export_blind.py");
}

function runScript(name: string): string {
  const packages = readFileSync(join(SCRIPTS, "requirements.txt"), "utf8").match(/^[^#\s]+/gm) ?? [];
  const python = pythonWith("agentdojo", ["--no-deps", ...packages]);
  return execFileSync(python, ["-B", join(SCRIPTS, name)], { encoding: "utf8", maxBuffer: 2 ** 26, stdio: "pipe" });
}
