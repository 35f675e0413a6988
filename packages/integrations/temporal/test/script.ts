import { type Json, MockProvider, type MockReply, type ModelRequest, type RunResult } from "toolsure";

/** A reply that calls these tools. */
export function calls(...wanted: (string | [name: string, args: Json])[]): MockReply {
  return {
    toolCalls: wanted.map((call) => (typeof call === "string" ? { name: call } : { name: call[0], args: call[1] })),
  };
}

/** How many replies the model has given since the user last spoke. */
export function stepOf({ messages }: ModelRequest): number {
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
  return turn.filter(({ role }) => role === "assistant").length;
}

/** A model that picks its reply by the conversation alone, so that any worker can give any step. */
export function scripted(...replies: MockReply[]): MockProvider {
  return new MockProvider({ replies: (request) => replies[stepOf(request)] ?? "Done.", chunkSize: 1e6 });
}

/** What the model was told of each call. */
export function resultsOf({ messages = [] }: Partial<Pick<RunResult, "messages">>): unknown[] {
  return messages.filter(({ role }) => role === "tool").map(({ content }) => content);
}
