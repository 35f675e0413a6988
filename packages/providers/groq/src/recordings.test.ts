import { describe, expect, it } from "vitest";
import { answer, ask, serve } from "../../openai/test/chat-server.ts";
import { hasRecordings, recordedReplies } from "../../openai/test/recorded.ts";
import { GroqProvider } from "./index.ts";

const replies = recordedReplies("groq");

async function replay(response, status) {
  const { url } = await serve(answer(response, status));
  const events = await ask(new GroqProvider({ model: "m", apiKey: "key", baseUrl: url }));
  return events.filter(({ type }) => type !== "tool_call_delta");
}

// The events that a whole completion stands for.
function eventsOf({ id, model, choices: [{ message }], usage }) {
  const { reasoning, content, tool_calls = [] } = message;
  return [
    ...(reasoning ? [{ type: "reasoning", text: reasoning }] : []),
    ...(content ? [{ type: "text", text: content }] : []),
    ...tool_calls.map(({ id, function: called }) => ({
      type: "tool_call",
      id,
      name: called.name,
      args: called.arguments,
    })),
    {
      type: "finish",
      reason: "stop",
      id,
      model,
      usage: {
        inputTokens: usage.prompt_tokens,
        outputTokens: usage.completion_tokens,
        cachedInputTokens: usage.prompt_tokens_details?.cached_tokens,
        reasoningTokens: usage.completion_tokens_details?.reasoning_tokens,
      },
      opaque: tool_calls.length > 0 ? { message: reasoning ? { reasoning } : {} } : undefined,
    },
  ];
}

describe.skipIf(!hasRecordings)("Groq's recorded traffic", () => {
  it.each(replies.filter(({ request }) => request))(
    "$name gives its reply, rejected or not",
    async ({ body, status }) => {
      const rejected = [
        { type: "text", text: body.error?.failed_generation },
        { type: "finish", reason: "malformed" },
      ];
      expect(await replay(body, status)).toEqual(status === 200 ? eventsOf(body) : rejected);
    },
  );

  it.each(replies.filter(({ request }) => !request))("$name gives its calls and usage", async ({ body, events }) => {
    // Groq streams each call whole.
    const tool_calls = events.flatMap(({ choices }) => choices[0].delta.tool_calls ?? []);
    const whole = { ...events[0], choices: [{ message: { tool_calls } }], usage: events.at(-1).x_groq.usage };
    expect(tool_calls).not.toEqual([]);
    expect(await replay(body)).toEqual(eventsOf(whole));
  });
});
