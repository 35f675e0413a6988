import type { FileInput, ReasoningEffort } from "../../provider.ts";

/** What a server wants of a Chat Completions request. */
export interface ChatRules {
  capField: "max_tokens" | "max_completion_tokens";
  seedField: "seed" | "random_seed";
  /** It takes `stream_options`, and counts a stream's tokens only if asked. */
  asksForUsage: boolean;
  /** Whether it takes `tool_choice: "required"`. A model that thinks is taken to do so until the user turns that off. */
  forcedCall: "taken" | "unless thinking" | "refused";
  /** Which response schemas it takes. */
  replySchema: "any" | "one object" | "none";
  /** It takes `minItems` and `maxItems` in a response schema. */
  listBounds: boolean;
  /** It streams a reply that is held to a schema. */
  streamsSchema: boolean;
  /** It wants a schema to spell out what is implied. Not for all: llama.cpp reads `items: {}` as a list of objects. */
  completeSchemas: boolean;
  /** `"own"`: the id that the server gave, or else ours. `"counted"`: `functions.<name>:<number>`. */
  callIds: "own" | "up to 40" | "nine characters" | "counted";
  /** On which assistant turns reasoning goes back. With `"every turn"`, a turn that has none gets a blank. */
  reasoning: "with calls" | "every turn" | "never";
  /** Whether calls carry Gemini's signatures. With `"always"`, another model's call gets a placeholder. */
  signatures: "as given" | "always" | "never";
  /** The assistant must speak between a result and the user, and must not speak last. */
  strictTurns: boolean;
  /** Its prompt cache works only where a request marks it. */
  cacheMarks: boolean;
  /** Many servers skip a part that they don't know, so a PDF goes only where it is known to be read. */
  files: readonly FileInput[];
  pdfPart: "file" | "document_url";
  /** The efforts that the model has. */
  efforts: readonly ReasoningEffort[];
  /** Where an effort goes: in `reasoning_effort`, in `reasoning.effort`, or with DeepSeek's or a chat template's switch. */
  effortField: "reasoning_effort" | "reasoning" | "thinking" | "template";
}

/** The rules of a server that no row speaks of. */
export const USUAL_RULES: ChatRules = {
  // Some servers silently ignore the newer name.
  capField: "max_tokens",
  seedField: "seed",
  asksForUsage: true,
  forcedCall: "taken",
  replySchema: "any",
  listBounds: true,
  streamsSchema: true,
  completeSchemas: false,
  callIds: "own",
  reasoning: "with calls",
  signatures: "as given",
  strictTurns: false,
  cacheMarks: false,
  files: [],
  pdfPart: "file",
  efforts: ["none", "minimal", "low", "medium", "high"],
  effortField: "reasoning_effort",
};

/**
 * One way in which servers differ. A row with `service` or `model` holds from the first request, if all that it has match.
 * A gateway hides both, so a row with `refusal` also holds once a server has failed in those words.
 */
export interface Quirk {
  service?: string;
  model?: RegExp;
  refusal?: RegExp;
  rules: Partial<ChatRules>;
  /** Where this is documented or reported. */
  source: string;
}

/** The hosts by which a service is known when it is reached through a `baseUrl`. */
export const SERVICE_HOSTS: Record<string, RegExp> = {
  // Regions have hosts of their own, such as eu.api.openai.com.
  openai: /(^|\.)api\.openai\.com$/,
  openrouter: /(^|\.)openrouter\.ai$/,
  groq: /^api\.groq\.com$/,
  deepseek: /^api\.deepseek\.com$/,
  mistral: /^(api|codestral)\.mistral\.ai$/,
  xai: /(^|\.)api\.x\.ai$/,
};

const UNKNOWN = "extra_forbidden|extra inputs|unknown|unrecogni[sz]ed|unexpected|unsupported|not (permitted|allowed)";
const unknownField = (name: string): RegExp =>
  new RegExp(`(${UNKNOWN}).{0,120}\\b(${name})\\b|\\b(${name})\\b.{0,80}(${UNKNOWN})`, "i");

const NO_MINIMAL: ChatRules["efforts"] = ["none", "low", "medium", "high"];

const OPENAI: Partial<ChatRules> = { replySchema: "one object", completeSchemas: true };

/** Later rows overrule earlier ones, so what a model needs anywhere comes before what a service needs. */
export const QUIRKS: readonly Quirk[] = [
  {
    model: /(^|\/)(gpt-[4-9]|o\d|chatgpt|gemini)/i,
    refusal: /invalid schema for (function|response_format)|missing items|items: missing field/i,
    rules: { completeSchemas: true },
    source: "sigoden/aichat#1049",
  },
  {
    // V4 thinks by default, and its Pro model refuses an empty text.
    model: /deepseek-(v[4-9]|flash|pro)|kimi-k(2[.p]\d|2-thinking|[3-9])/i,
    refusal: /reasoning[_ ]content.{0,80}(passed back|missing|required)|missing.{0,40}reasoning_content/i,
    rules: { reasoning: "every turn" },
    source: "@ai-sdk/deepseek, NousResearch/hermes-agent#15228 and #18263",
  },
  {
    // Its chat template shows the model a call's id, and the tool's name nowhere else.
    model: /kimi-?k2/i,
    rules: { callIds: "counted" },
    source: "getkimchi/kimchi#1066",
  },
  {
    model: /gemini-([3-9]|.*latest)/i,
    refusal: /missing.{0,20}thought_?signature/i,
    rules: { signatures: "always" },
    source: "Google's page on thought signatures",
  },
  {
    model: /(mi[sx]|minis|magis|devs|codes|pix|vox)tral/i,
    refusal: /unexpected role \W*user\W* after role \W*tool|expected last role|roles must alternate/i,
    rules: { strictTurns: true },
    source: "mistralai/mistral-vibe#578, and the models' chat templates",
  },
  {
    model: /(mi[sx]|minis|magis|devs|codes|pix|vox)tral/i,
    refusal: /tool call ids? .{0,200}length (of )?9/i,
    rules: { callIds: "nine characters" },
    source: "the validator of mistral-common",
  },
  { model: /(^|[/:])(gpt-(4[o.]|[5-9])|o\d)/i, rules: { files: ["pdf"] }, source: "openai" },
  { model: /(^|[/:])(gpt-[34]|chatgpt)/i, rules: { efforts: [] }, source: "@ai-sdk/openai" },
  { model: /(^|[/:])(o\d|gpt-oss)/i, rules: { efforts: ["low", "medium", "high"] }, source: "openai, groq-sdk" },
  {
    model: /(^|[/:])gpt-5(-|$)/i,
    rules: { efforts: ["minimal", "low", "medium", "high"] },
    source: "Kilo-Org/cloud#3807",
  },
  { model: /(^|[/:])gpt-(5\.|[6-9])/i, rules: { efforts: NO_MINIMAL }, source: "anomalyco/opencode#4451" },

  { service: "openai", rules: { ...OPENAI, capField: "max_completion_tokens" }, source: "openai" },
  { service: "azure", rules: { ...OPENAI, capField: "max_completion_tokens", files: [] }, source: "openai" },
  { service: "openrouter", rules: OPENAI, source: "its routes to OpenAI" },
  {
    // It reads a PDF for a model that can't, and finds a model's nearest effort.
    service: "openrouter",
    rules: { files: ["pdf", "pdfUrl"], effortField: "reasoning", efforts: USUAL_RULES.efforts },
    source: "@openrouter/ai-sdk-provider",
  },
  {
    service: "openrouter",
    model: /^~?anthropic\//,
    rules: { cacheMarks: true },
    source: "@openrouter/ai-sdk-provider, @earendil-works/pi-ai",
  },
  {
    // It refuses any field that it does not know, whichever model it serves.
    service: "groq",
    rules: {
      capField: "max_completion_tokens",
      asksForUsage: false,
      replySchema: "one object",
      listBounds: false,
      streamsSchema: false,
      efforts: NO_MINIMAL,
      reasoning: "with calls",
    },
    source: "groq-sdk",
  },
  {
    service: "deepseek",
    rules: { reasoning: "every turn", forcedCall: "unless thinking", replySchema: "none" },
    source: "@ai-sdk/deepseek, BerriAI/litellm#37470",
  },
  {
    service: "mistral",
    rules: {
      seedField: "random_seed",
      asksForUsage: false,
      callIds: "nine characters",
      reasoning: "never",
      strictTurns: true,
    },
    source: "@mistralai/mistralai, charmbracelet/crush#1590",
  },
  { service: "xai", rules: { capField: "max_completion_tokens", efforts: NO_MINIMAL }, source: "@ai-sdk/xai" },
  { service: "groq", model: /gpt-oss/i, rules: { efforts: ["low", "medium", "high"] }, source: "groq-sdk" },
  {
    service: "deepseek",
    rules: { effortField: "thinking", efforts: ["none", "low", "high"] },
    source: "@ai-sdk/deepseek",
  },
  {
    service: "mistral",
    rules: { files: ["pdf", "pdfUrl"], pdfPart: "document_url", efforts: ["none", "high"] },
    source: "@ai-sdk/mistral",
  },
  ...["vllm", "llamacpp"].map(
    (service): Quirk => ({ service, rules: { effortField: "template", efforts: NO_MINIMAL }, source: "their servers" }),
  ),

  {
    refusal: /use \W*max_completion_tokens\W* instead/i,
    rules: { capField: "max_completion_tokens" },
    source: "OpenAI's reasoning models",
  },
  {
    refusal: /tool_call.{0,40}id\b.{0,80}(too long|maximum length|match pattern)/i,
    rules: { callIds: "up to 40" },
    source: "OpenAI, given an id of another server behind the same gateway",
  },
  { refusal: unknownField("stream_options"), rules: { asksForUsage: false }, source: "dnakov/anon-kode#53" },
  { refusal: /extra_forbidden.{0,60}\bseed\b/, rules: { seedField: "random_seed" }, source: "@mistralai/mistralai" },
  {
    refusal: unknownField("reasoning(_content|_details)?"),
    rules: { reasoning: "never" },
    source: "BerriAI/litellm#30835",
  },
  {
    refusal: unknownField("extra_content"),
    rules: { signatures: "never" },
    source: "servers that refuse any extra field",
  },
  {
    refusal: /thinking.{0,80}tool_choice|tool_choice.{0,80}thinking/i,
    rules: { forcedCall: "unless thinking" },
    source: "cloudwego/eino#994",
  },
  { refusal: /tool[_ ]choice/i, rules: { forcedCall: "refused" }, source: "OpenRouter's routes without it" },
];
