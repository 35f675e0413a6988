import { AbortError, ProviderError } from "@toolsure/core";
import type { Ending, ProxyEvent } from "./end-at-token-limit.ts";
import type { Completion } from "./read-request.ts";
import { SkipRepeat } from "./skip-repeat.ts";
import { StopText } from "./stop-text.ts";

/** What every form of one reply begins with. */
export interface ReplyHead {
  id: string;
  created: number;
  model: string;
}

/** A whole `chat.completion`. */
export function wholeReply(head: ReplyHead, result: Ending, asked: Completion): object {
  const stopText = new StopText(asked.stop);
  const text = stopText.push(textOf(result, asked), true);
  const calls = callsOf(result, asked);
  const said = calls.length > 0 ? { content: text || null, tool_calls: calls } : { content: text };
  const message = { role: "assistant", ...said, refusal: null };
  const choice = { index: 0, message, logprobs: null, finish_reason: finishOf(result, stopText) };
  return { ...head, object: "chat.completion", choices: [choice], usage: usageOf(result) };
}

/** The `chat.completion.chunk`s of a reply. The first waits for the model's first word, so a failure can be a status. */
export async function* replyChunks(
  head: ReplyHead,
  events: AsyncIterable<ProxyEvent>,
  asked: Completion,
): AsyncGenerator<object> {
  let role: object | undefined = { role: "assistant" };
  const chunk = (delta: object, finish_reason: string | null = null): object => {
    const choice = { index: 0, delta: { ...role, ...delta }, logprobs: null, finish_reason };
    role = undefined;
    return { ...head, object: "chat.completion.chunk", choices: [choice] };
  };
  // Text that may yet be thrown out is sent only at the end.
  const isLive = !asked.output && asked.step.toolChoice !== "required";
  let stopText = new StopText(asked.stop);
  let spoke = false;
  const skipRepeat = new SkipRepeat();
  let result: Ending | undefined;

  for await (const event of events) {
    if (event.type === "delta") {
      const content = isLive ? skipRepeat.push(stopText.push(event.text)) : "";
      if (content === "") continue;
      yield chunk({ content });
      spoke = true;
    } else if (event.type === "retry" || event.type === "step") {
      // This API can't take text back. The words before a call that had to be corrected may stand; half an answer can't.
      if (spoke && event.type === "retry" && event.reason !== "malformed_reply") throw new ProviderError(event.message);
      const held = spoke ? skipRepeat.push(stopText.push("", true)) : "";
      if (held) yield chunk({ content: held });
      skipRepeat.restart();
      stopText = new StopText(asked.stop);
      spoke = false;
    } else if (event.type === "done") result = event.result;
    else
      event.type satisfies
        | "reasoning"
        | "model_output"
        | "tool_call"
        | "decision"
        | "tool_progress"
        | "tool_result"
        | "paused";
  }
  if (!result) throw new AbortError(undefined);

  const rest = skipRepeat.push(stopText.push(isLive ? "" : textOf(result, asked), true), true);
  if (rest) yield chunk({ content: rest });
  for (const [index, call] of callsOf(result, asked).entries()) yield chunk({ tool_calls: [{ index, ...call }] });
  yield chunk({}, finishOf(result, stopText));
  if (asked.includeUsage) yield { ...head, object: "chat.completion.chunk", choices: [], usage: usageOf(result) };
}

// A model may fence its JSON, which a client's parser would not take.
function textOf({ status, content, data }: Ending, { output }: Completion): string {
  return output && status === "done" ? JSON.stringify(data) : content;
}

function callsOf({ pending }: Ending, { parallel }: Completion): object[] {
  return pending.slice(0, parallel ? undefined : 1).map(({ id, tool, args }) => ({
    id: `call_${id}`,
    type: "function",
    function: { name: tool, arguments: JSON.stringify(args) },
  }));
}

function finishOf({ pending, finishReason }: Ending, { stopped }: StopText): string {
  if (pending.length > 0) return "tool_calls";
  return stopped ? "stop" : finishReason;
}

function usageOf({ usage }: Ending): object {
  return { prompt_tokens: usage.inputTokens, completion_tokens: usage.outputTokens, total_tokens: usage.tokens };
}
