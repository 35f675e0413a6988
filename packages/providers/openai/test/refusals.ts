// What the Responses API answers with 400, and in which words. Each check returns those words, or nothing.

const FIELDS = new Set(
  `model input instructions tools tool_choice parallel_tool_calls text reasoning include store stream temperature top_p
  max_output_tokens metadata prompt_cache_key service_tier truncation`.split(/\s+/),
);
const NAME = /^[\w-]{1,64}$/;
const NOT_AT_ROOT = ["anyOf", "oneOf", "allOf", "enum", "not"];
const NOT_STRICT = ["oneOf", "allOf", "not", "if", "prefixItems", "default", "patternProperties"];

/** Why the API would refuse this body, if it would. `issued` tells whether it wrote some encrypted content. */
export function refusalOf(body, issued) {
  const { model, input, include = [], tools = [], text, store } = body;
  const unknown = Object.keys(body).find((field) => !FIELDS.has(field));
  if (unknown) return `Unknown parameter: '${unknown}'.`;
  if (!input?.length) return 'One of "input" or "previous_response_id" must be provided.';
  if (/^gpt-4/.test(model) && include.includes("reasoning.encrypted_content")) {
    return "Encrypted content is not supported with this model.";
  }
  return [
    ...tools.map(badTool),
    text?.format?.schema && badRoot(text.format.schema, text.format.strict, `response_format '${text.format.name}'`),
    ...input.map(badItem),
    ...input.map((_, at) => badState(input, at, store, issued)),
    badPairs(input),
  ].find(Boolean);
}

function badTool({ type, name, parameters, strict }, at, tools) {
  if (type !== "function") return;
  if (!NAME.test(name ?? "")) return `Invalid 'tools[${at}].name': string does not match pattern.`;
  if (tools.findIndex((other) => other.name === name) < at) return `Invalid 'tools[${at}].name': it is used twice.`;
  return badRoot(parameters, strict, `function '${name}'`);
}

function badRoot(root, strict, owner) {
  const plain = root.type === "object" && root.properties && !NOT_AT_ROOT.some((keyword) => keyword in root);
  const fault = plain ? badSchema(root, strict) : "it must be an object with properties, and no union at the top level";
  return fault && `Invalid schema for ${owner}: ${fault}.`;
}

function badSchema(schema, strict) {
  const { type, $ref, properties = {}, required = [], items, anyOf = [], $defs = {} } = schema;
  if (type === "array" && items?.constructor !== Object) return "array schema missing items";
  if (strict) {
    const keyword = NOT_STRICT.find((one) => one in schema);
    if (keyword) return `'${keyword}' is not permitted`;
    if ($ref && Object.keys(schema).length > 1) return "$ref cannot have keywords";
    if (!type && !$ref && anyOf.length === 0) return "schema must have a 'type' key";
    if (type === "object" && schema.additionalProperties !== false) return "'additionalProperties' must be false";
    if (required.toSorted().join() !== Object.keys(properties).sort().join()) return "'required' must list every key";
  }
  const inner = [...Object.values(properties), ...Object.values($defs), ...anyOf, ...(items ? [items] : [])];
  return inner.map((one) => badSchema(one, strict)).find(Boolean);
}

function badItem({ type = "message", role, content, output, call_id, name, arguments: args, status }, at) {
  if (type === "reasoning") return status && `Unknown parameter: 'input[${at}].status'.`;
  if (type.startsWith("function_call") && !(call_id?.length <= 64 && call_id)) return `Invalid 'input[${at}].call_id'.`;
  if (type === "function_call") return !(NAME.test(name) && typeof args === "string") && `Invalid 'input[${at}].name'.`;
  if (type !== "message" && type !== "function_call_output") return;
  const parts = content ?? output;
  const taken = role === "assistant" ? ["output_text", "refusal"] : ["input_text", "input_image", "input_file"];
  const valid = typeof parts === "string" || (parts?.length > 0 && parts.every((part) => taken.includes(part.type)));
  return !valid && `Invalid value in 'input[${at}].content'. Supported values are: ${taken}.`;
}

// The fake's ids show which items of one reply follow reasoning: rs_7, then msg_7_r or fc_7_r0.
function badState(input, at, store, issued) {
  const { type, id, encrypted_content } = input[at];
  if (id && input.findIndex((item) => item.id === id) < at) return `Duplicate item found with id ${id}.`;
  if (type !== "reasoning") {
    const reply = /_(\d+)_r\d*$/.exec(id ?? "")?.[1];
    const alone = reply && !input.some((item) => item.id === `rs_${reply}`);
    return alone && `Item '${id}' of type '${type}' was provided without its required 'reasoning' item.`;
  }
  if (!encrypted_content && store === false) return `Item with id '${id}' not found. Items are not persisted.`;
  if (encrypted_content && !issued(encrypted_content))
    return `The encrypted content for item ${id} could not be verified.`;
  return !input[at + 1]?.id && `Item '${id}' of type 'reasoning' was provided without its required following item.`;
}

function badPairs(input) {
  const open = new Set();
  const all = new Set();
  for (const { type, call_id } of input) {
    if (type === "function_call") {
      if (all.has(call_id)) return `Duplicate call_id ${call_id}.`;
      all.add(call_id);
      open.add(call_id);
    } else if (type === "function_call_output" && !open.delete(call_id)) {
      return `No tool call found for function call output with call_id ${call_id}.`;
    }
  }
  return open.size > 0 && `No tool output found for function call ${[...open][0]}.`;
}
