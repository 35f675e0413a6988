// What the Messages API answers with status 400. Each function returns its message, or nothing.

const NAME = /^[\w-]{1,64}$/;
const ID = /^[\w-]+$/;
const MEDIA_TYPES = ["image/jpeg", "image/png", "image/gif", "image/webp"];
const FIELDS =
  `model max_tokens messages system tools tool_choice stream temperature top_p thinking output_config metadata
  stop_sequences service_tier cache_control`.split(/\s+/);
const NOT_IN_GRAMMAR = "oneOf not minimum maximum multipleOf minLength maxLength maxItems uniqueItems".split(" ");

/** A field that holds text or blocks, as blocks. */
export const blocksOf = (content = []) => (typeof content === "string" ? [{ type: "text", text: content }] : content);

const ofType = (message, type) => blocksOf(message?.content).filter((block) => block.type === type);
const repeats = (values) => new Set(values).size < values.length;
const firstOf = (items, check) => items.map(check).find(Boolean);
const within = (value) => (value && typeof value === "object" ? [value, ...Object.values(value).flatMap(within)] : []);

/** Why the API would refuse a body, apart from its signatures. */
export function refusalOf(body) {
  const { messages, tools = [], system, thinking, max_tokens, output_config } = body;
  const extra = Object.keys(body).find((field) => !FIELDS.includes(field));
  if (extra) return `${extra}: Extra inputs are not permitted`;
  if (!max_tokens) return "max_tokens: Field required";
  if (thinking?.budget_tokens >= max_tokens) return "`max_tokens` must be greater than `thinking.budget_tokens`.";
  if (thinking?.budget_tokens < 1024) return "thinking.enabled.budget_tokens: Input should be at least 1024";
  if ("temperature" in body && "top_p" in body) return "`temperature` and `top_p` cannot both be specified.";
  if (body.stop_sequences?.some((stop) => !stop.trim())) return "each stop sequence must contain non-whitespace";
  if (within(body).some((node) => Object.values(node).some((text) => text?.isWellFormed?.() === false))) {
    return "The request body is not valid JSON: no low surrogate in string";
  }
  if (within(body).filter((node) => node.cache_control).length > 4) {
    return "A maximum of 4 blocks with cache_control may be provided.";
  }
  if (body.tool_choice && tools.length === 0) return "tool_choice may only be specified while providing tools";
  if (repeats(tools.map(({ name }) => name))) return "tools: Tool names must be unique.";
  const calls = messages.flatMap((message) => ofType(message, "tool_use"));
  if (calls.length > 0 && tools.length === 0) return "Requests with `tool_use` blocks must define `tools`.";
  if (repeats(calls.map(({ id }) => id))) return "messages: `tool_use` ids must be unique";
  if (messages[0]?.role !== "user") return 'messages: first message must use the "user" role';
  const last = messages.at(-1);
  if (last.role !== "user" && blocksOf(last.content).at(-1)?.type !== "server_tool_use") {
    return "This model does not support assistant message prefill. The conversation must end with a user message.";
  }
  return (
    firstOf(blocksOf(system), (block) => badBlock(block, "system")) ||
    firstOf(tools, badTool) ||
    firstOf(messages, badMessage) ||
    unthoughtTurn(body) ||
    (output_config?.format && badFormat(output_config.format.schema))
  );
}

function badTool({ type, name, input_schema: schema }, at) {
  if (type) return;
  const place = `tools.${at}.custom`;
  if (!NAME.test(name)) return `${place}.name: String should match pattern '${NAME.source}'`;
  if (schema?.type !== "object") return `${place}.input_schema.type: Input should be 'object'`;
  if (schema.anyOf || schema.oneOf || schema.allOf) {
    return `${place}.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level`;
  }
  if (Object.keys(schema.properties ?? {}).some((key) => !/^[\w.-]{1,64}$/.test(key))) {
    return `${place}.input_schema.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'`;
  }
  const isOlder = ({ items, exclusiveMinimum, exclusiveMaximum, required }) =>
    Array.isArray(items) || [exclusiveMinimum, exclusiveMaximum, required].some((flag) => typeof flag === "boolean");
  if (within(schema).some(isOlder)) return `${place}.input_schema: It must match JSON Schema draft 2020-12`;
}

function badMessage(message, at, messages) {
  const place = `messages.${at}`;
  const blocks = blocksOf(message.content);
  if (!["user", "assistant"].includes(message.role)) return `${place}.role: Input should be 'user' or 'assistant'`;
  if (blocks.length === 0) return `${place}: all messages must have non-empty content`;
  if (/thinking/.test(blocks.at(-1).type))
    return `${place}: The final block in an assistant message cannot be \`thinking\`.`;
  const called = ofType(messages[at - 1], "tool_use").map(({ id }) => id);
  if (ofType(message, "tool_result").some(({ tool_use_id }) => !called.includes(tool_use_id))) {
    return `${place}: unexpected \`tool_use_id\` found in \`tool_result\` blocks`;
  }
  const calls = ofType(message, "tool_use");
  const opening = blocksOf(messages[at + 1]?.content).slice(0, calls.length);
  if (calls.some(({ id }) => !opening.some(({ tool_use_id }) => tool_use_id === id))) {
    return `${place}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after`;
  }
  return firstOf(blocks, (block, index) => badBlock(block, `${place}.content.${index}`));
}

function badBlock({ type, text, id, name, input, source, content }, place) {
  if (type === "text" && !text?.trim()) return `${place}: text content blocks must contain non-whitespace text`;
  if (type === "image" && source.type === "base64" && !MEDIA_TYPES.includes(source.media_type)) {
    return `${place}.image.source.base64.media_type: Input should be one of ${MEDIA_TYPES}`;
  }
  if (type === "image" && source.type === "url" && !source.url.startsWith("https:"))
    return "Only HTTPS URLs are supported.";
  if (type === "document" && source.media_type !== { base64: "application/pdf", text: "text/plain" }[source.type])
    return `${place}.document.source.media_type: Input is not that of its type`;
  if (type === "tool_result") return firstOf(blocksOf(content), (block) => badBlock(block, place));
  if (type !== "tool_use" && type !== "server_tool_use") return;
  if (!ID.test(id) || !NAME.test(name)) return `${place}.tool_use: String should match pattern '${ID.source}'`;
  if (input?.constructor !== Object) return `${place}.tool_use.input: Input should be a valid dictionary`;
}

// With a thinking budget, the turn that is under way must have begun with thinking.
function unthoughtTurn({ thinking, messages }) {
  const asked = messages.findLastIndex((one) => one.role === "user" && ofType(one, "tool_result").length === 0);
  const [first] = blocksOf(messages[asked + 1]?.content);
  if (thinking?.type !== "enabled" || !first || /thinking/.test(first.type)) return;
  return `messages.${asked + 1}.content.0.type: Expected \`thinking\` or \`redacted_thinking\`, but found \`${first.type}\`.`;
}

function badFormat(schema) {
  const { type, properties = {}, anyOf = [], allOf = [], items, additionalProperties } = schema;
  const keyword = NOT_IN_GRAMMAR.find((name) => name in schema) ?? (schema.minItems > 1 && "minItems");
  if (keyword) return `output_config.format.schema: property '${keyword}' is not supported`;
  if (type === "object" && additionalProperties !== false) {
    return "output_config.format.schema: For 'object' type, 'additionalProperties' must be explicitly set to false";
  }
  if (Object.keys(schema).length === 0) return "output_config.format.schema: Empty schema is not supported";
  return firstOf([...Object.values(properties), ...anyOf, ...allOf, ...(items ? [items] : [])], badFormat);
}
