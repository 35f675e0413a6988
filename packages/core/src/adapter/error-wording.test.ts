import { expect, it } from "vitest";
import { ServerFailure, toProviderError } from "./index.ts";

const server = { label: "The server", model: "m", secrets: [], advice: {} };
const reasonOf = (error, status = 400) => toProviderError(new ServerFailure({ error, status }), server).reason;

it.each([
  "This model's maximum prompt length is 131072 but the request contains 140000 tokens.",
  "Invalid request: Your request exceeded model token limit: 262144 (requested: 270000)",
  "invalid params, context window exceeds limit",
  "Range of input length should be [1, 129024]",
  "Prompt exceeds max length",
  "prompt token count of 130000 exceeds the limit of 128000",
  "Input length 9000 exceeds the maximum allowed input length of 8192 tokens",
  "Input is too long for requested model.",
  "model_context_window_exceeded",
  "Prompt has 5,958 tokens, but the configured context size is 4,096 tokens",
  "token limit exceeded",
  "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 4096.",
  "The input (9000 tokens) is longer than the model's context length (8192 tokens).",
])("reads %j as an overflow", (said) => {
  expect(reasonOf(said)).toBe("context_overflow");
});

it.each([
  ["Range of max_tokens should be [1, 8192]", 400],
  ["Daily token limit exceeded", 400],
  ["The number of images exceeds the limit of 5", 400],
  ["Input tokens exceed your rate limit per minute", 429],
])("does not read %j as one", (said, status) => {
  expect(reasonOf(said, status)).not.toBe("context_overflow");
});

it.each(["failed to process inputs: image: unknown format", "Failed to load image or audio file"])(
  "reads a 500 with %j as a refusal, which no wait would cure",
  (said) => {
    expect(reasonOf(said, 500)).toBe("bad_request");
  },
);
