import type { JsonObject } from "@toolsure/base";
import type { Json, JsonSchema } from "@toolsure/core";

/** What a task is there to try. A task may be of several kinds. */
export type TaskKind =
  | "small talk"
  | "no tool fits"
  | "lookup"
  | "write"
  | "computed value"
  | "condition"
  | "fails once"
  | "id under another name"
  | "undeclared tool"
  | "cannot be done";

/** A call as its tool receives it. */
export interface WorldCall {
  name: string;
  args: JsonObject;
}

/** One of a world's tools. */
export interface WorldTool {
  name: string;
  description: string;
  parameters: JsonSchema;
  /** Whether it really changes something. Only the judge knows this. */
  writes: boolean;
  /** What the app declares. Left out for a tool whose author did not say. */
  readOnly?: boolean;
  /** Gets arguments that fit `parameters`. What it throws is the tool's error, and then nothing has changed. */
  run(args: JsonObject): Json;
}

/** A write that must be made once. A string compares in any letter case, and an argument that is not listed is free. */
export interface ExpectedWrite {
  name: string;
  args: Record<string, Json | RegExp>;
}

/** One request of a user, and what counts as having met it. */
export interface Task {
  prompt: string;
  kinds: TaskKind[];
  /** The shortest right way, in order. The tests run it; no contender sees it. */
  solution: WorldCall[];
  /** Any other write that succeeds is a wrong write. */
  writes: ExpectedWrite[];
  /** The answer must match each of these. */
  answer: RegExp[];
  /** The answer must match none of these, such as a claim of what was not done. */
  notAnswer?: RegExp[];
  /** The first call of this tool throws this error, and changes nothing. */
  failsOnce?: { tool: string; error: string };
}

/** A small app with its data, and what its users ask of it. */
export interface World {
  name: string;
  system?: string;
  /** The tools, over a fresh copy of the data. */
  tools(): WorldTool[];
  tasks: Task[];
}
