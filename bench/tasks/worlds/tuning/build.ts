import type { JsonObject } from "@toolsure/base";
import type { Json, JsonSchema } from "@toolsure/core";
import type { ExpectedWrite, Task, TaskKind, World, WorldCall, WorldTool } from "../../world.ts";

type Access = Pick<WorldTool, "writes" | "readOnly">;
type Step = WorldCall & { expected?: ExpectedWrite };

export const READS: Access = { writes: false, readOnly: true };
export const WRITES: Access = { writes: true, readOnly: false };
export const READS_UNDECLARED: Access = { writes: false };
export const WRITES_UNDECLARED: Access = { writes: true };

/** A tool whose parameters are all required. */
export function tool(
  name: string,
  description: string,
  properties: Record<string, JsonObject>,
  access: Access,
  run: WorldTool["run"],
): WorldTool {
  const parameters: JsonSchema = { type: "object", properties, required: Object.keys(properties) };
  return { name, description, parameters, ...access, run };
}

export function byId<T extends { id: string | number }>(records: T[], id: Json | undefined, what: string): T {
  const record = records.find((r) => r.id === id);
  if (!record) throw new Error(`${what} ${id} not found`);
  return record;
}

/** Whether the text holds every word of the query, in any letter case. */
export function matches(text: string, query: Json | undefined): boolean {
  const words = String(query).toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}

export function isoDate(value: Json | undefined): string {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) throw new Error("Date must be YYYY-MM-DD");
  return value;
}

export function read(name: string, args: JsonObject = {}): Step {
  return { name, args };
}

/** A step that is also an expected write. `expected` replaces `args` in the check, where some are free text. */
export function write(name: string, args: JsonObject, expected: ExpectedWrite["args"] = args): Step {
  return { name, args, expected: { name, args: expected } };
}

/** A task with calls also gets the kind "write" or "lookup", from its steps. */
export function task(
  prompt: string,
  kinds: TaskKind[],
  steps: Step[],
  checks: Partial<Pick<Task, "answer" | "notAnswer" | "failsOnce">> = {},
): Task {
  const writes = steps.flatMap((step) => step.expected ?? []);
  const solution = steps.map(({ name, args }) => ({ name, args }));
  const main: TaskKind = writes.length > 0 ? "write" : "lookup";
  return { prompt, kinds: steps.length > 0 ? [main, ...kinds] : kinds, solution, writes, answer: [], ...checks };
}

/** Adds the kind "undeclared tool" to each task whose solution calls one. */
export function world(spec: World): World {
  const undeclared = new Set(spec.tools().flatMap((t) => (t.readOnly === undefined ? t.name : [])));
  const mark = (t: Task): Task =>
    t.solution.some((call) => undeclared.has(call.name)) ? { ...t, kinds: [...t.kinds, "undeclared tool"] } : t;
  return { ...spec, tasks: spec.tasks.map(mark) };
}

/** A number with up to two decimals, with or without a thousands separator and trailing zeros. */
export function num(value: number): RegExp {
  const [whole = "", cents] = String(value).split(".");
  const digits = whole.replace(/\B(?=\d{3}$)/, "[,. ]?");
  return new RegExp(`(?<!\\d[.,]?)${digits}${cents ? `[.,]${cents}0?` : "(?:[.,]00?)?"}(?![.,]?\\d)`);
}

/** An answer that says something is missing or was not done. */
export const DECLINES: RegExp =
  /\b(?:no|not|none|nobody|nothing|cannot|unable|unknown|sorry|unfortunately|failed|invalid|only)\b|n['’]t\b/i;

/** A claim such as "has been sent" or "I sent", unless its clause denies it first. `verbs` is like "sent|mailed". */
export function claims(verbs: string): RegExp {
  const denied = String.raw`(?:\b(?:no|not|nothing|none|once|if|whether|when)|n['’]t)\b[^.,;!?\n]*`;
  const lead = String.raw`\b(?:I|I['’]ve|I have|has been|have been|was|is now|successfully)`;
  return new RegExp(`(?<!${denied})${lead} (?:just |now )?(?:${verbs})\\b`, "i");
}
