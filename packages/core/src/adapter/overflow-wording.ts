import type { ProviderError } from "../errors.ts";

// `#` stands for the limit.
const STATED_LIMITS = [
  /maximum (?:context|prompt|input|sequence|model) length (?:is|of) \(?#/, // OpenAI, vLLM, OpenRouter, xAI
  /tokens > # maximum|context limit: [\d+ ]+> #/, // Anthropic
  /maximum number of tokens allowed \(?#/, // Gemini
  /context (?:size|length|window) (?:is |of |only |is only |of only )?\(?#/, // llama.cpp, LM Studio, SGLang, Docker
  /# maximum context length/, // Mistral
  /token limit: #|exceeds? the (?:configured )?limit of #|allowed input length of #/, // Kimi, Copilot, OpenAI, Together
  /should be \[1, #\]|must be <= #|less than # tokens/, // DashScope, Hugging Face's TGI
  /length is \d+ while limit is #/, // Cerebras
  /\(TPM\): Limit #/, // OpenAI and Groq
].map(({ source }) => new RegExp(source.replaceAll("#", "(\\d{1,3}(?:,\\d{3})+|\\d+)"), "i"));

const SMALLEST_WINDOW = 256;
const TOO_LARGE =
  /request[_ ](entity |body )?too[_ ]large|payload (size )?(is )?(too large|exceeds)|(content|text|output|arguments)\W{0,3} string too long|too many (input )?tokens|too many total text bytes/i;

/** Whether a smaller request might be taken: this one was too large for the window, the server or one minute's allowance. */
export function faultsSize({ reason, status, message }: ProviderError): boolean {
  if (reason === "context_overflow") return true;
  return (reason === "bad_request" || reason === "quota") && (status === 413 || TOO_LARGE.test(message));
}

/** How many tokens a server says that it takes, in its refusal of a request with more. */
export function statedLimit(said: string): number | undefined {
  const limits = STATED_LIMITS.map((pattern) => Number(pattern.exec(said)?.slice(1).join("").replaceAll(",", "")));
  return limits.find((limit) => limit >= SMALLEST_WINDOW);
}
