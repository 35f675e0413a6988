import { expect, it } from "vitest";
import { statedLimit } from "./index.ts";

it.each([
  ["This model's maximum context length is 16384 tokens. However, your messages resulted in 23000 tokens.", 16_384],
  ["This model's maximum prompt length is 131072 but the request contains 140000 tokens.", 131_072],
  ["prompt is too long: 210000 tokens > 200000 maximum", 200_000],
  ["input length and `max_tokens` exceed context limit: 190000 + 32000 > 200000", 200_000],
  ["The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).", 1_048_576],
  ["request (9000 tokens) exceeds the available context size (4096 tokens), try increasing it", 4096],
  ["Prompt has 5,958 tokens, but the configured context size is 4,096 tokens", 4096],
  ["Prompt contains 40000 tokens, too large for model with 32768 maximum context length", 32_768],
  ["The input (9000 tokens) is longer than the model's context length (8192 tokens).", 8192],
  ["Your request exceeded model token limit: 262144 (requested: 270000)", 262_144],
  ["prompt token count of 130000 exceeds the limit of 128000", 128_000],
  ["Range of input length should be [1, 129024]", 129_024],
  ["Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 45000.", 30_000],
  ["The server answered 400: Prompt exceeds max length", undefined],
  ["Your 9000 tokens exceed the context window", undefined],
])("reads the limit in %j", (said, limit) => {
  expect(statedLimit(said)).toBe(limit);
});
