import type { StandardSchemaV1 } from "@standard-schema/spec";
import {
  ANYTHING,
  CALLBACK,
  checkOptions,
  FLAG,
  isRecord,
  type JsonSchema,
  must,
  NAMES,
  POSITIVE,
  type Rule,
  required,
  TEXT,
} from "@toolsure/base";
import { ConfigError } from "./errors.ts";
import type { InferSchema, Schema } from "./infer-schema.ts";
import type { Content } from "./messages.ts";

/** What a tool is given beside its arguments. */
export interface ToolContext<Context = unknown> {
  /** Fires when the run is aborted or the tool times out. */
  signal: AbortSignal;
  callId: string;
  /** On whose behalf the run acts. */
  principal: string | undefined;
  /** The run's `context` option. */
  context: Context;
  /** Emits a `tool_progress` event. The model does not see it. */
  progress(update: unknown): void;
}

interface ToolBase<Context> {
  name: string;
  /** Tells the model what the tool is for. */
  description?: string;
  /** What the model is shown, for a Standard Schema that can't describe itself as JSON Schema. */
  jsonSchema?: JsonSchema;
  /** Overrides the agent's `toolTimeoutMs`. Without `execute`, it is how long a call waits for its result: by default 7 days. */
  timeoutMs?: number;
  /** `true`: it changes nothing. `false`: it changes something, so its calls run in order and are not repeated by mistake. */
  readOnly?: boolean;
  /** Its change can't be undone. This implies `readOnly: false`. */
  destructive?: boolean;
  /** What the tool's source, such as an MCP server, claims. It orders calls, and is not trusted as the user's word is. */
  hints?: { readOnly?: boolean; destructive?: boolean };
  /** Its source made no claim, so `hints` are only the protocol's defaults. */
  hintsAreDefaults?: boolean;
  /** The names that it had before it was renamed. A policy's restrictions follow them, unless it has an entry for `name`. */
  aliases?: readonly string[];
  /** Its JSON Schema is another program's, which fills in the defaults and judges whatever can't be checked here. */
  foreignSchema?: boolean;
  /** `true` keeps its results in the agent's cache, and `false` keeps them out. Default: the cache's `tools` decide. */
  cache?: boolean;
  /** The part of the run's `context` that its result depends on. Without it, a run that has a context is not cached. */
  cacheKey?: (context: Context) => unknown;
  /** Running it twice does no harm, so a call that was in flight in a crash is run again. */
  idempotent?: boolean;
  /** Has a person asked, as if the policy said `approve`, for each call or for those that the function picks. */
  needsApproval?: boolean | ((args: never, context: Context) => boolean | PromiseLike<boolean>);
}

/** Something that a model can call. Make one with `tool()`. */
export interface Tool<Args = unknown, Context = unknown, Result = unknown> extends ToolBase<Context> {
  parameters: Schema;
  execute: (args: Args, context: ToolContext<Context>) => Result;
}

/**
 * A tool whose name the compiler knows, for `activeTools` and events. Tools that differ only in their names can still be
 * assigned to each other, so a list of them can be added to.
 */
export interface NamedTool<Name extends string, Args = unknown, Context = unknown, Result = unknown>
  extends Tool<Args, Context, Result> {
  name: Name | (string & {});
  /** Never set. It keeps the compiler from merging the types of a list's tools into one. */
  readonly "~name"?: { [Key in Name | ""]?: never };
}

/** A tool with any arguments, that can run with this `context`. */
export type AnyTool<Context = unknown> = Tool<never, Context>;

const TOOL_RULES: Record<keyof Tool, Rule> = {
  name: TEXT,
  description: ANYTHING,
  parameters: ANYTHING,
  execute: required(CALLBACK),
  jsonSchema: ANYTHING,
  timeoutMs: POSITIVE,
  readOnly: FLAG,
  destructive: FLAG,
  idempotent: FLAG,
  needsApproval: must(
    "true, false or a function",
    (value) => typeof value === "boolean" || typeof value === "function",
  ),
  cache: FLAG,
  foreignSchema: FLAG,
  cacheKey: { ...CALLBACK, wanted: "a function of the context" },
  hints: must("{ readOnly, destructive }", isRecord),
  hintsAreDefaults: FLAG,
  aliases: NAMES,
};
const NO_PARAMETERS = { type: "object", properties: {} } as const;

const ANSWERED_OUTSIDE = Symbol.for("toolsure.answeredOutside");

/** Defines a tool. The type of `execute`'s arguments is inferred from `parameters`. */
export function tool<
  const Parameters extends Schema = typeof NO_PARAMETERS,
  Context = unknown,
  Result = unknown,
  Name extends string = string,
>(
  definition: Omit<ToolBase<Context>, "name" | "needsApproval"> & {
    name: Name;
    /** Has a person asked, as if the policy said `approve`, for each call or for those that the function picks. */
    needsApproval?: boolean | ((args: InferSchema<Parameters>, context: Context) => boolean | PromiseLike<boolean>);
    /** Zod 4, Zod 3, any Standard Schema, or plain JSON Schema. It must describe an object. */
    parameters?: Parameters;
    /**
     * Returns any value, or `toolResult(…)`. What it throws goes to the model as the result.
     * Without it, a call pauses the run, and `resume` brings its result.
     */
    execute?: (args: InferSchema<Parameters>, context: ToolContext<Context>) => Result;
  },
): NamedTool<Name, InferSchema<Parameters>, Context, Result> {
  // `execute: undefined` is more likely a function that was not found, and is refused below.
  const made = { execute: noExecute(definition), ...definition, parameters: definition.parameters ?? NO_PARAMETERS };
  assertTool(made);
  // A schema under another key would leave the tool's arguments unchecked.
  checkOptions<Record<string, unknown>>(`Tool ${JSON.stringify(made.name)}`, made, TOOL_RULES);
  return made;
}

/** Whether a tool was made without `execute`, so that its calls are answered from outside. */
export function isAnsweredOutside({ execute }: Pick<AnyTool<never>, "execute">): boolean {
  return ANSWERED_OUTSIDE in execute;
}

/** What stands in for a missing `execute`. An agent never calls it. */
function noExecute(definition: { name: string }): () => never {
  const refuse = (): never => {
    throw new ConfigError(
      `Tool ${JSON.stringify(definition.name)} has no execute. Only an agent's run can pause for its result.`,
    );
  };
  return Object.assign(refuse, { [ANSWERED_OUTSIDE]: true });
}

/** Throws a `ConfigError` unless the value has the shape of a tool. */
export function assertTool(value: unknown): void {
  if (!isRecord(value) || typeof value.name !== "string" || value.name.trim() === "") {
    throw new ConfigError("A tool needs a name. Make one with tool({ name, description, parameters, execute }).");
  }
  const fail = (problem: string): never => {
    throw new ConfigError(`Tool ${JSON.stringify(value.name)}: ${problem}`);
  };
  for (const [key, rule] of Object.entries(TOOL_RULES)) {
    if ((rule.required || value[key] !== undefined) && !rule.test(value[key])) fail(`${key} must be ${rule.wanted}.`);
  }
  if ("inputSchema" in value) fail("the schema goes in parameters, not in inputSchema.");
  if (!isStandardSchema(value.parameters)) {
    if (!isRecord(value.parameters)) fail("parameters must be a Zod schema, a Standard Schema or a JSON Schema.");
    else if (Object.values(value.parameters).some(isStandardSchema)) fail("wrap parameters in z.object({ … }).");
    else if (!value.foreignSchema && listsProperties(value.parameters))
      fail('wrap parameters in { type: "object", properties: { … } }.');
  }
  if (value.readOnly && value.destructive) fail("it can't be both readOnly and destructive.");
}

// As a schema, `{ city: { type: "string" } }` would accept anything.
function listsProperties(schema: Record<string, unknown>): boolean {
  const says = ["type", "properties", "$ref", "anyOf", "oneOf", "allOf", "additionalProperties", "patternProperties"];
  return isRecord(schema.type) || (Object.values(schema).some(isRecord) && !says.some((keyword) => keyword in schema));
}

/** Whether a value follows Standard Schema. Some libraries' schemas are functions. */
export function isStandardSchema(value: unknown): value is StandardSchemaV1 {
  return (isRecord(value) || typeof value === "function") && "~standard" in value;
}

const RESULT_BRAND = Symbol.for("toolsure.toolResult");

/** A tool's result, split between the model and the app. */
export interface ToolResult<Data = unknown> {
  /** For the model: text, or text and image parts. */
  content: Content;
  /** For the app alone: it is on the `tool_result` event, and never sent or stored. */
  data?: Data;
}

/** Return this from a tool to give the model images, or to give the app data that the model never sees. */
export function toolResult<Data = undefined>(result: ToolResult<Data>): ToolResult<Data> {
  return Object.defineProperty({ ...result }, RESULT_BRAND, { value: true });
}

/** Whether a value came from `toolResult()`. */
export function isToolResult(value: unknown): value is ToolResult {
  return isRecord(value) && RESULT_BRAND in value;
}
