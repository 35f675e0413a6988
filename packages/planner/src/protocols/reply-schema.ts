import type { JsonSchema, ToolSpec } from "@toolsure/core";
import { grammarSchema } from "@toolsure/core/adapter";

/** One schema for every valid reply of the protocol: a call to one of the tools, several calls, or the answer. */
export function replySchema(
  tools: readonly ToolSpec[],
  { parallel, output, mustCall }: { parallel: boolean; output?: JsonSchema; mustCall?: boolean },
): JsonSchema {
  const call = {
    anyOf: tools.map(({ name, parameters }) =>
      closedObject({ tool_name: only(name), arguments: grammarSchema(parameters) }),
    ),
  };
  const one = { type: only("tool_call"), tool: call };
  // Small models write "tool_call" and then a list. Were the word to decide the form, they would lose all calls but one.
  const several = { type: only("tool_calls", "tool_call"), tools: { type: "array", items: call, minItems: 1 } };
  const final = { type: only("final"), content: output ? grammarSchema(output) : { type: "string" } };
  const answers = mustCall ? [] : [final];
  // A thought is of use only before the reply. llama.cpp generates optional properties last, so it is a required one, in
  // forms of its own.
  const thoughtful = [parallel ? several : one, ...answers].map((reply) => ({ thought: { type: "string" }, ...reply }));
  return { anyOf: [one, ...(parallel ? [several] : []), ...answers, ...thoughtful].map(closedObject) };
}

/** The name under which a model that is held to `callSchema` gives an answer. */
export const ANSWER_CALL = "final_answer";

/**
 * The schema of a reply that is one bare call to one of the tools or, unless it `mustCall`, an answer. The answer has a
 * call's shape, so that the model chooses by name. A small model takes any other shape at its first key, unthinkingly.
 */
export function callSchema(tools: readonly ToolSpec[], mustCall: boolean | undefined): JsonSchema {
  const call = (name: string, args: JsonSchema): JsonSchema => closedObject({ name: only(name), arguments: args });
  const calls = tools.map(({ name, parameters }) => call(name, grammarSchema(parameters)));
  return { anyOf: mustCall ? calls : [...calls, call(ANSWER_CALL, closedObject({ answer: { type: "string" } }))] };
}

/** The schema of an object that has all of these properties and no others. */
export function closedObject(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

// More engines know `enum` than `const`.
function only(...values: string[]): JsonSchema {
  return { type: "string", enum: values };
}
