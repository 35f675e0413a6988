import { isRecord, type JsonObject } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import { MADE_UP_RESULT, malformed, type ReadContext, type Reading, type WrittenCall } from "../parser/dialect.ts";
import type { KnownTools } from "../parser/known-tools.ts";
import { argumentsFrom } from "../parser/read-call.ts";
import { UNKNOWN_FORM } from "../parser/unknown-call.ts";
import { ANSWER_CALL } from "../protocols/reply-schema.ts";

/** The values of `type` that declare a call. */
export const CALL_TYPES: readonly string[] = ["tool_call", "tool_calls", "tool_use", "function_call"];
// The words that our protocol, the vendors' APIs and the models' templates have for the same things.
const HOLDER_KEYS = [
  "tool_calls",
  "tool_call",
  "function_call",
  "functionCall",
  "tool_uses",
  "tools",
  "calls",
  "tool",
  "function",
];
const NAME_KEYS = ["tool_name", "name", "tool", "function", "function_name", "action", "recipient_name", "type"];
const ARGS_KEYS = ["arguments", "args", "parameters", "params", "input", "action_input", "tool_input", "tool_args"];
// With one of these, an object is the record of a call that is over.
const RESULT_KEYS = ["result", "output", "response"];
const TYPE_NAMES = new Set<Json>(["string", "integer", "number", "boolean", "array", "object"]);
const ASIDE_KEYS = ["type", "id", "call_id", "tool_call_id", "index", "thought", "role"];

/** Whether a key can be part of a call's envelope. */
export function isEnvelopeKey(key: string): boolean {
  return [HOLDER_KEYS, NAME_KEYS, ARGS_KEYS, ASIDE_KEYS].some((keys) => keys.includes(key));
}

const NO_NAME = malformed(
  "The tool call names no tool, so nothing ran. Send it again with the tool's name and its arguments.",
);

/** What a JSON value means as a reply: calls, an answer, a made-up result, or nothing of ours. */
export function readShape(value: Json, context: ReadContext): Reading | undefined {
  if (isRecord(value)) {
    if (value.type === "tool_result" || (value.role === "tool" && "content" in value)) return MADE_UP_RESULT;
    const answer = answerOf(value, context);
    if (answer !== undefined)
      return { kind: "answer", text: typeof answer === "string" ? answer : JSON.stringify(answer) };
  }
  const isReply = context.atReplyStart && !context.afterCall;
  const calls = callsByKey(value, context, isReply) ?? callsOf(value, context.marked, context, isReply);
  if (calls?.length) return { kind: "calls", calls };
  // Data that follows a call is its result, made up.
  const keys = isRecord(value) ? Object.keys(value) : [];
  if (context.afterCall && keys.length > 0 && !keys.some(isEnvelopeKey)) return MADE_UP_RESULT;
  // `<tool_call>[]</tool_call>` is how some models say that no tool fits.
  if (calls && context.marked) return { kind: "noise" };
  const isSaid = context.closers.length === 0 && context.position === "line" && !context.afterCall;
  if (isSaid && !context.marked && holdsCall(value, context.tools)) return UNKNOWN_FORM;
  return context.marked || (isRecord(value) && declaresCall(value)) ? NO_NAME : undefined;
}

// Apertus writes `[{"name": {…}}]`. Without its tokens, that is a call only as the whole reply, and if it fits the tool.
function callsByKey(
  value: Json,
  { tools, marked, maxDepth }: ReadContext,
  isReply: boolean,
): WrittenCall[] | undefined {
  if (!marked && !(isReply && Array.isArray(value))) return undefined;
  const items = Array.isArray(value) ? value : [value];
  const calls = items.flatMap((item) => {
    const [[name, written] = ["", null], ...others] = isRecord(item) ? Object.entries(item) : [];
    const args = argumentsFrom(written, maxDepth);
    if (name === "" || others.length > 0 || isEnvelopeKey(name) || !isRecord(args)) return [];
    return (marked ? tools.find(name) : fitsTool(args, name, tools)) ? [{ name, args }] : [];
  });
  return calls.length > 0 && calls.length === items.length ? calls : undefined;
}

// A tool's name and arguments that fit it, under keys that no dialect has.
function holdsCall(value: Json, tools: KnownTools): boolean {
  const members = isRecord(value) || Array.isArray(value) ? Object.entries(value) : [];
  if (members.some(([key]) => key === "description" || RESULT_KEYS.includes(key))) return false;
  const values = members.map(([, member]) => member);
  const filled = values.filter((member) => isRecord(member) && Object.keys(member).length > 0);
  const name = values.find((member) => typeof member === "string" && tools.find(member));
  if (typeof name === "string" && filled.some((args) => fitsTool(args, name, tools))) return true;
  return members.some(
    ([key, member]) => (members.length === 1 && fitsTool(member, key, tools)) || holdsCall(member, tools),
  );
}

function fitsTool(args: Json, name: string, tools: KnownTools): boolean {
  if (!isRecord(args) || !tools.find(name) || isDefinition(args)) return false;
  const parameters = tools.parametersOf(name);
  return Object.keys(args).every((key) => parameters.includes(key));
}

function answerOf(object: JsonObject, { tools }: ReadContext): Json | undefined {
  if (object.type === "final" || object.type === "final_answer") {
    const isBare = Object.keys(object).every((key) => key === "type" || key === "content");
    return object.content ?? object.answer ?? object.text ?? (isBare ? "" : undefined);
  }
  if (object.role === "assistant" && Array.isArray(object.tool_calls) && object.tool_calls.length === 0) {
    return object.content ?? undefined;
  }
  if (object.name === ANSWER_CALL && isRecord(object.arguments) && !tools.find(ANSWER_CALL))
    return object.arguments.answer;
  return object.action === "Final Answer" && !tools.find(object.action) ? object.action_input : undefined;
}

function declaresCall(object: JsonObject): boolean {
  return CALL_TYPES.some((type) => object.type === type || isRecord(object[type]) || Array.isArray(object[type]));
}

// Until something declares a call, an object is one only if it names a known tool: `{"name": "Meera"}` is data.
function callsOf(
  value: Json | undefined,
  declared: boolean,
  context: ReadContext,
  isReply = false,
): WrittenCall[] | undefined {
  if (Array.isArray(value)) {
    const each = value.map((item) => (isRecord(item) ? callsOf(item, declared, context) : undefined));
    if (each.some((calls) => calls)) {
      // One real call makes the others calls too, and their wrong names are then reported.
      const all = declared ? each : value.map((item) => callsOf(item, true, context));
      return all.every((calls) => calls !== undefined) ? all.flat() : undefined;
    }
    return value.length === 0 ? [] : undefined;
  }
  if (!isRecord(value) || value.type === "final") return undefined;
  // A name alone may be an entry in a list of tools, unless it is all that the model says.
  if (!declared && !isReply && Object.keys(value).join() === "name") return undefined;

  const isDeclared = declared || declaresCall(value);
  const call = callOf(value, isDeclared, context);
  if (call) return [call];
  const holder = HOLDER_KEYS.find((key) => typeof value[key] === "object" && value[key] !== null);
  if (!holder) return undefined;
  const inner = value[holder];
  // The arguments can end up beside the object that names the tool.
  const beside = ARGS_KEYS.find((key) => key in value);
  const misplaced = beside && isRecord(inner) && !ARGS_KEYS.some((key) => key in inner);
  return callsOf(misplaced ? { ...inner, arguments: value[beside] ?? null } : inner, isDeclared, context);
}

function callOf(object: JsonObject, declared: boolean, context: ReadContext): WrittenCall | undefined {
  const { tools, maxDepth, afterCall } = context;
  const names = NAME_KEYS.flatMap((key) => {
    const name = object[key];
    return typeof name === "string" && name !== "" && (key !== "type" || tools.find(name)) ? { key, name } : [];
  });
  const named = names[0];
  if (!named) return undefined;
  const { name } = named;
  const parameters = tools.parametersOf(name);
  const argsKey = ARGS_KEYS.find((key) => key in object && (isRecord(object[key]) || !parameters.includes(key)));
  const rest = Object.entries(object).filter(
    ([key]) => key !== named.key && key !== argsKey && !ASIDE_KEYS.includes(key),
  );
  const written = argsKey === undefined ? undefined : object[argsKey];

  if (!declared) {
    if (!tools.find(name) && !((named.key === "tool_name" || afterCall) && argsKey)) return undefined;
    if (RESULT_KEYS.some((key) => key in object && !parameters.includes(key))) return undefined;
    if (isDefinition(written) || (rest.some(([key]) => key === "description") && !parameters.includes("description")))
      return undefined;
    if (!argsKey && !rest.every(([key]) => parameters.includes(key))) return undefined;
  }
  // Without an arguments key, the arguments stand beside the name.
  if (written === undefined) {
    const beside = Object.entries(object).filter(([key]) => key === "id" && parameters.includes(key));
    return { name, args: Object.fromEntries([...beside, ...rest]) };
  }
  const args = argumentsFrom(written, maxDepth);
  const sole = argsKey === "action_input" && tools.soleParameterOf(name);
  if (sole && typeof args === "string" && !/^\s*[{[]/.test(args)) return { name, args: { [sole]: args } };
  // A brace that closed too early leaves arguments outside, and they must not be lost.
  const strays = rest.filter(([key]) => parameters.includes(key));
  return { name, args: isRecord(args) && strays.length > 0 ? { ...Object.fromEntries(strays), ...args } : args };
}

// A JSON Schema, or each parameter with the name of its type.
function isDefinition(parameters: Json | undefined): boolean {
  if (!isRecord(parameters)) return false;
  if (parameters.type === "object" && isRecord(parameters.properties)) return true;
  const values = Object.values(parameters);
  return values.length > 0 && values.every((value) => TYPE_NAMES.has(value));
}
