import { isRecord, type JsonObject } from "@toolsure/base";
import type { Json, JsonSchema } from "@toolsure/core";
import { grammarSchema } from "@toolsure/core/adapter";
import { parseValue, readValue } from "./parser/read-value.ts";
import { Scanner } from "./parser/scanner.ts";
import { closedObject } from "./protocols/reply-schema.ts";

/** Providers hold a reply only to a schema of an object, so any other goes under the key "value". */
export function isWrapped(output: JsonSchema): boolean {
  return output.type !== "object";
}

/** Whether a schema lists a property. */
export function declaresKey({ properties }: JsonSchema, key: string): boolean {
  return isRecord(properties) && Object.hasOwn(properties, key);
}

/** Whether a schema is of an object that is meant to have keys beside those that it lists. */
export function takesAnyKey({ type, properties, additionalProperties }: JsonSchema): boolean {
  const listsNone = type === "object" && properties === undefined;
  return listsNone || additionalProperties === true || isRecord(additionalProperties);
}

/** Tells the model what its answer must fit. A grammar alone would hold it to keys that it has never seen. */
export function outputPrompt(output: JsonSchema, inProtocol: boolean): string {
  const plain = isWrapped(output)
    ? 'Answer with {"value": …} and nothing else, where the value is'
    : "Answer with nothing but";
  return `${inProtocol ? 'The "content" of your final answer must be' : plain} JSON that fits this schema:\n${JSON.stringify(output)}`;
}

/** The response schema for a reply that is only the answer. */
export function outputSchema(output: JsonSchema): JsonSchema {
  const value = grammarSchema(output);
  return isWrapped(output) ? closedObject({ value }) : value;
}

/** The value that an answer gives: all of its text, or the one whole piece of JSON in it. Otherwise, the text itself. */
export function outputValue(answer: string, output: JsonSchema, maxDepth: number): Json {
  const whole = parseValue(answer, maxDepth);
  const value = whole === undefined ? onlyContainerIn(answer, output, maxDepth) : whole;
  if (isWrapped(output) && isRecord(value) && Object.keys(value).join() === "value") return value.value ?? null;
  if (isRecord(value) && !hasAnswerKeys(value, output)) {
    // The protocol's envelope, or one that the model made up, as in {"answer": {…}}.
    const [inner, ...more] = value.type === "final" ? [value.content] : Object.values(value);
    if (more.length === 0 && isRecord(inner) && hasAnswerKeys(inner, output) && !takesAnyKey(output)) return inner;
  }
  return value === undefined || (output.type === "string" && typeof value !== "string") ? answer : value;
}

/** Whether a text is, by its keys, the answer that was asked for, however much it looks like a call or an envelope. */
export function isShapedAsAnswer(text: string, output: JsonSchema, maxDepth: number): boolean {
  const value = parseValue(text, maxDepth);
  return isRecord(value) && hasAnswerKeys(value, output);
}

function hasAnswerKeys(value: JsonObject, output: JsonSchema): boolean {
  const { required } = output;
  const keys = Object.keys(value);
  const hasRequired = !Array.isArray(required) || required.every((key) => keys.includes(key));
  return keys.length > 0 && hasRequired && keys.every((key) => declaresKey(output, key));
}

function onlyContainerIn(text: string, output: JsonSchema, maxDepth: number): Json | undefined {
  const scanner = new Scanner(text);
  const found: (Json | undefined)[] = [];
  for (scanner.take(/[^{[]*/y); scanner.peek() !== ""; scanner.take(/[^{[]*/y)) {
    const { value, problem } = readValue(scanner, maxDepth);
    // Where an object is wanted, a list of plain values is prose, such as the `[1]` of a footnote.
    if (output.type === "object" && Array.isArray(value) && !value.some(isRecord)) continue;
    if (problem === undefined) found.push(value);
    // What follows a broken value may be a piece of it, which must not pass for the whole. `[see below]` is prose.
    else if (Object.keys(value ?? {}).length > 0) return undefined;
  }
  return found.length === 1 ? found[0] : undefined;
}
