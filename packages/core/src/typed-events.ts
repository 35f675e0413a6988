// Types alone: what the compiler can tell of a run's events from its agent's tools and its `output`.
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Json } from "@toolsure/base";
import type { RunEvent, RunResult } from "./events.ts";
import type { InferSchema } from "./infer-schema.ts";
import type { ToolResult } from "./tool.ts";

/** The names of some tools. It is `string` if any of them is not known until the program runs. */
export type ToolName<Tool> = Tool extends { name: infer Name extends string }
  ? [Literal<Name>] extends [never]
    ? string
    : Literal<Name>
  : string;

/** A run's events. Those about a call narrow by `toolName`, and `partial_output` and `done` have the type of `Output`. */
export type TypedEvent<Tool, Output = never> = unknown extends Tool & Output ? RunEvent : NarrowedEvent<Tool, Output>;

type NarrowedEvent<Tool, Output> =
  | Exclude<RunEvent, { type: "tool_call" | "tool_result" | "partial_output" | "done" }>
  | CallEvent<Known<Tool>>
  | OutputEvent<Output>;

type Event<Type> = Extract<RunEvent, { type: Type }>;
type With<Base, Changes> = Omit<Base, keyof Changes> & Changes;
type Literal<Name> = Name extends string ? (Record<never, 0> extends Record<Name, 0> ? never : Name) : never;

interface KnownTool {
  name: string;
  args: unknown;
  data: unknown;
}

type Known<Tool> = Tool extends { execute: (args: infer Args, context: never) => infer Result }
  ? string extends ToolName<Tool>
    ? never
    : { name: ToolName<Tool>; args: AsJson<Args>; data: DataOf<Awaited<Result>> }
  : never;

type DataOf<Result> = unknown extends Result ? unknown : Result extends ToolResult<infer Data> ? Data : undefined;

type CallEvent<Tool extends KnownTool> = [Tool] extends [never]
  ? Event<"tool_call" | "tool_result">
  : KnownCallEvent<Tool> | OtherCallEvent<Tool>;

type KnownCallEvent<Tool extends KnownTool> = Tool extends unknown
  ?
      | With<Event<"tool_call">, { toolName: Tool["name"]; args: Tool["args"] }>
      | With<Event<"tool_result">, { toolName: Tool["name"]; data?: Tool["data"] }>
  : never;

/**
 * A call may name any other tool too: one that was added later, a sub-agent's, or none at all. No test of `toolName` rules
 * the first two of these out, so their fields must give way to a known tool's. Any such test rules out the other two,
 * which keep the fields of an event that has not been narrowed as wide as they really are.
 */
type OtherCallEvent<Tool extends KnownTool> =
  | With<Event<"tool_call">, { toolName: string; args: Record<KeysOf<Tool["args"]>, never> & Record<string, Json> }>
  | With<Event<"tool_result">, { toolName: string; data: never }>
  | With<Event<"tool_call">, { toolName: "" }>
  | With<Event<"tool_result">, { toolName: "" }>;

type KeysOf<Args> = Args extends unknown ? Literal<keyof Args> : never;

type OutputEvent<Output> = [Output] extends [never]
  ? Event<"partial_output" | "done">
  :
      | With<Event<"partial_output">, { data: Unfinished<WrittenFor<Output>> }>
      | With<Event<"done">, { result: RunResult & DataByStatus<InferSchema<Output>> }>;

type DataByStatus<Data> = { status: "done"; data: Data } | { status: "paused" | "incomplete"; data: never };

/** What the model writes, before the schema's defaults and transforms. */
type WrittenFor<Output> = Output extends StandardSchemaV1 ? StandardSchemaV1.InferInput<Output> : InferSchema<Output>;

/** Any field may be missing yet, and any text may be the start of a longer one. */
type Unfinished<Value> = Value extends string
  ? string
  : Value extends readonly (infer Item)[]
    ? Unfinished<Item>[]
    : Value extends object
      ? { [Key in keyof Value]?: Unfinished<Value[Key]> }
      : Value;

/** An event has a JSON copy of the arguments. */
type AsJson<Value> = unknown extends Value
  ? Json
  : Value extends string | number | boolean | null
    ? Value
    : Value extends Date | URL
      ? string
      : Value extends readonly (infer Item)[]
        ? AsJson<Item>[]
        : Value extends bigint | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
          ? Json
          : Value extends object
            ? { [Key in keyof Value]: AsJson<Value[Key]> }
            : never;
