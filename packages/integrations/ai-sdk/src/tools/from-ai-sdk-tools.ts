import { checkValue, isRecord, must } from "@toolsure/base";
import { type AnyTool, ConfigError, type NamedTool, type Schema, type ToolContext, tool } from "@toolsure/core";
import { isStandardSchema } from "@toolsure/core/internal";
import { asSchema, type InferToolInput, type Tool, type ToolSet } from "ai";
import { resultFor } from "./read-model-output.ts";

/** An AI SDK tool set as toolsure's tools, with their names and the types of their arguments. */
export type AiSdkTools<Tools extends ToolSet> = {
  [Name in keyof Tools & string]: NamedTool<Name, InferToolInput<Tools[Name]>>;
}[keyof Tools & string][];

const TOOL_SET = must(
  "an object of AI SDK tools by name, such as { weather }",
  (value) => isRecord(value) && !(value instanceof Promise) && Object.values(value).every(isRecord),
);

/** Tools that were written for the AI SDK, each under its key's name. They pass the agent's guard like any other. */
export function fromAiSdkTools<Tools extends ToolSet>(tools: Tools): AiSdkTools<Tools>;
export function fromAiSdkTools(tools: ToolSet): AnyTool[] {
  checkValue("fromAiSdkTools' argument", tools, TOOL_SET);
  return Object.entries(tools).map(([name, source]) => convert(name, source));
}

function convert(name: string, source: Tool): AnyTool {
  const { type, description, inputSchema, execute, needsApproval } = source;
  const refuse = (problem: string): never => {
    throw new ConfigError(`The AI SDK tool ${JSON.stringify(name)} ${problem}`);
  };
  // AI SDK 5 calls it "provider-defined".
  if (type?.startsWith("provider")) refuse("belongs to a provider. Turn it on in settings.providerOptions.");
  if ("parameters" in source && !inputSchema) refuse("has parameters, as in AI SDK 4. Name its schema inputSchema.");
  if (source.toModelOutput && !execute)
    refuse("has toModelOutput and no execute. Shape its result before you give it to resume.");
  return tool({
    name,
    description:
      typeof description === "function" ? refuse("has a function as its description. Give text.") : description,
    ...schemaOf(inputSchema, refuse),
    needsApproval:
      typeof needsApproval === "function"
        ? (input, context) => needsApproval(input, executionOf({ callId: "", context }))
        : needsApproval,
    ...(execute && {
      async execute(input: unknown, call: ToolContext): Promise<unknown> {
        const output = await lastOf(execute.call(source, input, executionOf(call)), call.progress);
        return resultFor(source, { toolCallId: call.callId, input, output });
      },
    }),
  });
}

function schemaOf(
  given: Tool["inputSchema"],
  refuse: (problem: string) => never,
): { parameters: Schema } & Pick<AnyTool, "jsonSchema" | "foreignSchema"> {
  if (isStandardSchema(given)) return { parameters: given };
  const { jsonSchema: written, validate } = asSchema(given);
  if ("then" in written) refuse("has a promise as its JSON Schema. Await it first.");
  const jsonSchema = { ...written };
  if (!validate) return { parameters: jsonSchema, foreignSchema: true };
  const check = async (value: unknown): Promise<object> => {
    const result = await validate(value);
    return result.success ? { value: result.value } : { issues: [{ message: result.error.message }] };
  };
  return { parameters: { "~standard": { version: 1, vendor: "ai", validate: check } }, jsonSchema };
}

/** The second argument of the AI SDK's `execute`. Before AI SDK 7, the context has the longer name. */
function executionOf({
  callId,
  signal,
  context,
}: Pick<ToolContext, "callId" | "context"> & { signal?: AbortSignal }): Parameters<NonNullable<Tool["execute"]>>[1] & {
  experimental_context: unknown;
} {
  return { toolCallId: callId, messages: [], abortSignal: signal, context, experimental_context: context };
}

/** A tool that streams gives its result last, and progress before that. */
async function lastOf(returned: unknown, progress: (update: unknown) => void): Promise<unknown> {
  if (!isStream(returned)) return returned;
  let last: unknown;
  for await (last of returned) progress(last);
  return last;
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return Symbol.asyncIterator in Object(value);
}
