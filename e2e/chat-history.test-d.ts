import type { ChatCompletionMessage, ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { Message, RunInput } from "toolsure";
import { expectTypeOf, test } from "vitest";

test("a run takes the openai package's messages, alone or beside ours", () => {
  expectTypeOf<ChatCompletionMessageParam[]>().toExtend<RunInput>();
  expectTypeOf<(ChatCompletionMessage | Message)[]>().toExtend<RunInput>();
  expectTypeOf<{ role: "tool"; content: string }[]>().not.toExtend<RunInput>();
});
