import type { ProviderErrorReason } from "../errors.ts";
import type { ModelRequest } from "../provider.ts";

/** What a request used that a server might refuse. */
export type Asked = Pick<ModelRequest, "tools" | "responseSchema">;

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

/** The server could not read the call that its own model wrote. */
export const MALFORMED_CALL: RegExp = anyOf(
  /(error parsing|(failed|unable) to parse|could not parse) (the )?(\w+ )?(tool|function)[ _]?call/,
  /(tool|function)[ _]?call pars\w+ (failed|error)|tool_use_failed|malformed[ _]function[ _]call/,
  /failed to parse input at pos|output that does not match the expected|invalid diff:/, // llama.cpp
  /XML syntax error|tool '[^']*' not found/, // Ollama
  /invalid[ _]tool[ _]generation|hallucinated_all_tool_calls/, // Cohere
);

/** What Ollama's parsers say of a call. In a 400 the same words would be about the request. */
export const PARSER_FAILED: RegExp = anyOf(
  /failed to parse (JSON|XML)|unexpected end of JSON input|invalid character '.{1,6}' |json: cannot unmarshal/,
  /mismatched arg_key|empty function name|expected element type|(invalid|malformed|incomplete) (tool|function) call/,
);

/** The server has no model of that name. */
export const NO_MODEL: RegExp = anyOf(
  /model_not_found|no such model|(unknown|invalid|not a valid) model|no models loaded/,
  /\bmodel\b.{0,200}(not found|does not exist)/,
);

const OVERFLOW = anyOf(
  /context_length_exceeded|exceed_context_size|maximum context length|context (length|window|size) (is |has been )?exceeded/,
  /(exceed\w*|longer than|greater than|larger than|overflows?) .{0,40}context|maximum model length/,
  /(prompt|input|conversation) (is )?too (long|large)(?! to process)|exceeds the maximum number of tokens|reduce the length of the messages/,
  /too many tokens: (?!max[ _]tokens)/, // Cohere
  /context[_ ](window|length)[_ ]exceed|maximum (prompt|input|sequence) length/, // MiniMax, Z.ai, xAI
  /(prompt|input)( \w+){0,2}( of \d+)?( \(\d+\))? exceed\w* (the )?(model's )?(max|limit|allowed)/, // Z.ai, Copilot
  /exceed\w* (the )?model('s)? (\w+ )?token limit|range of input length should be/, // Kimi, DashScope
  /`inputs`( tokens \+ `max_new_tokens` must be <=| must have less than)|input tokens exceed/, // Hugging Face's TGI, OpenAI
  /tokens, but the configured context size|context length is only|exceed max message tokens/, // Docker, vLLM, Doubao
  /(?<!(daily|monthly|minute|output) )token limit exceeded/,
);
// Local servers answer 500 to an image that they can't read, or fail in the middle of the stream.
const BAD_IMAGE = anyOf(
  /image: unknown format|invalid image|missing data required for image input/, // Ollama
  /(failed|unable) to (load|decode|process) (the )?image|cannot identify image file|could not process image/,
);
const QUOTA = anyOf(
  /insufficient[_ ](quota|credits|balance)|exceeded your current quota|billing_error|spend_limit_reached/,
  /credit balance is too low|reached your specified (\w+ )?API usage limits/, // Anthropic
  /limited to \d+ API calls \/ month/, // Cohere
  /blocked_api_access/, // Groq
  /request too large .{0,300}on tokens per/, // OpenAI and Groq: one request is over the allowance, so no wait helps
);
// Google says "exceeded your current quota" also of a limit that lasts a minute.
const BRIEF_QUOTA = /please retry in \d/i;
const RATE_LIMIT = /rate[ _-]?limit|too many requests/i;
const FILTERED = /content_filter|content_policy|content management policy|was flagged/i;
const PASSING = /temporar|overloaded|timed? ?out/i;

const TOOLS = /\btools?\b|tool[_-]?(call|use|choice)|function[ _-]?call|\bfunctions\b/i;
const GRAMMAR = /grammar|schema conversion|unable to generate parser/i;
const SCHEMA = anyOf(
  /response[ _.-]?format|schema|structured[ _-]?output|guided|constrained|json[ _](mode|object)/,
  /(["'`]|(invalid|unsupported|support|for) )format|\bformat\b.{0,20}(not|un) ?supported/, // Ollama's name for it
  /handle the requested parameters/, // OpenRouter
);
const REFUSED = anyOf(
  /(not|n't|never|no|only) (\w+ ){0,2}(support|enabled|allowed|available|implemented|permitted|accept|recogni[sz]e|capable)/,
  /un(supported|available|implemented|recogni[sz]ed)|(unknown|unexpected|extra) (field|param|arg|key|name|input|prop)/,
  /disabled|requires? .{0,40}--|no endpoints found|(cannot|can't) (use|handle|call)|\blacks?\b|NotImplemented/,
);
// These mention tools, but find fault with the history or with one tool.
const ONE_PART =
  /messages?[[.]|role\b|tool_call_id|tool_(use|result)\b.{0,20}(id|block)|tools[[.] ?\d|schema for function|signature/i;

const NO_TOOLS = anyOf(
  /(not|n't) support (the )?["'`]?(tools\b|tool[ _](use|call)|function[ _]call)|that support tool use/,
  /(tools|tool[ _](use|calling)|function calling)["'`]? (is |are )?not (currently )?(supported|enabled|available)/,
  /requires --(jinja|enable-auto-tool-choice)/,
);
// With one of these, it is a way of using tools that the server refuses.
const ONE_USE =
  /parallel|multiple|single|more than one|at once|image|vision|audio|stream|format|mime|together|combin|built-in|search|thinking|reasoning|role\b|message|history|this (request|conversation)/i;

/** Whether a refusal of tools says that the model has none, whatever it is asked. */
export function saysModelLacks(said: string): boolean {
  return NO_TOOLS.test(said) && !ONE_USE.test(said);
}

/** Whether a refusal is about being made to call a tool. */
export function faultsToolChoice(said: string): boolean {
  return /tool[ _]?choice|function[ _]?calling[ _]?(mode|config)|forc\w+ (a )?(tool|function)/i.test(said);
}

const TOOL_SCHEMA = anyOf(
  /schema for (function|tool)|(tool|function)(\w* |'s )(\w+ )?schema|input_schema|function_?declarations/,
  /tools[[.] ?\d.{0,40}(parameters|schema)|function\.parameters|\bregexp?\b|\bpattern\b|lookaround|schema conversion/,
);

/** Whether a refusal is about something in a tool's schema. */
export function faultsToolSchema(said: string): boolean {
  return TOOL_SCHEMA.test(said);
}

/** Reads the reason from what a server said. Wording comes before status, since a 500 can mean "no tools". */
export function reasonOfWording(
  said: string,
  status: number | undefined,
  asked: Asked,
): ProviderErrorReason | undefined {
  if (QUOTA.test(said)) return BRIEF_QUOTA.test(said) ? "rate_limit" : "quota";
  if (status === 401 || status === 402 || status === 429) return undefined;
  if (OVERFLOW.test(said)) return "context_overflow";
  if (FILTERED.test(said)) return "refusal";
  if (RATE_LIMIT.test(said)) return "rate_limit";
  if (BAD_IMAGE.test(said) && (status ?? 500) === 500) return "bad_request";
  if (PASSING.test(said) || (status !== undefined && status > 501)) return undefined;

  // A step down is cheap and a missed one ends the run, so naming the feature in a rejection is enough.
  const rejected = status !== undefined && [400, 404, 405, 415, 422, 501].includes(status);
  const refused = REFUSED.test(said);
  if (asked.tools && (TOOLS.test(said) ? refused || (rejected && !ONE_PART.test(said)) : GRAMMAR.test(said))) {
    return "tools_unsupported";
  }
  if (asked.responseSchema && (GRAMMAR.test(said) || SCHEMA.test(said))) return "schema_unsupported";
  // llama-server answers 500 to what it can never do, such as an image for a model without vision.
  return status === 500 && /not supported|does not support|jinja exception/i.test(said) ? "bad_request" : undefined;
}
