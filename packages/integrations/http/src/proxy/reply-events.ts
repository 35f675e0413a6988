import { toJson } from "@toolsure/base";
import { AbortError, ParseError, ProviderError, type TokenCounts } from "@toolsure/core";
import { type CallBlock, newId, type Reply, type ReplyEvent } from "./api.ts";
import type { CallNotes } from "./call-notes.ts";
import { type ClientJson, clientJson } from "./client-json.ts";
import { lastReplyOf } from "./corrected-calls.ts";
import type { Ending, ProxyEvent } from "./end-as-reply.ts";
import type { PreparedRequest } from "./prepare-request.ts";
import { ReplyBlocks } from "./reply-blocks.ts";
import { SkipRepeat } from "./skip-repeat.ts";
import { StopText } from "./stop-text.ts";

const BROKE_OFF = new Set(["request_failed", "fallback", "step_down", "context_overflow"]);

/** A run's events as those of a reply. The first waits for the model's first word, so that a failure can be a status. */
export async function* replyEvents(
  events: AsyncIterable<ProxyEvent>,
  asked: PreparedRequest,
  notes: CallNotes,
): AsyncGenerator<ReplyEvent, void, undefined> {
  // Text that may yet be thrown out is sent only at the end.
  const isLive = asked.stream && !asked.output && asked.choice.mode !== "required";
  const blocks = new ReplyBlocks();
  const skipRepeat = new SkipRepeat();
  const usage = { inputTokens: 0, outputTokens: 0, cachedInputTokens: 0, cacheWriteTokens: 0, reasoningTokens: 0 };
  let stopText = new StopText(asked.stop);
  let spoke = false;
  let reasoning = "";
  let modelText = "";
  let result: Ending | undefined;

  for await (const event of events) {
    if (event.type === "delta") {
      const text = isLive ? skipRepeat.push(stopText.push(event.text)) : "";
      yield* blocks.write("text", text);
      spoke ||= text !== "";
    } else if (event.type === "reasoning") {
      if (asked.hidesReasoning) yield* blocks.start();
      else if (asked.stream) yield* blocks.write("reasoning", event.text);
      else reasoning += event.text;
    } else if (event.type === "retry" || event.type === "step") {
      // No API can take text back. The words before a call that had to be corrected may stand; half an answer can't.
      if (spoke && event.type === "retry" && BROKE_OFF.has(event.reason)) throw new ProviderError(event.message);
      if (spoke) yield* blocks.write("text", skipRepeat.push(stopText.push("", true)));
      skipRepeat.restart();
      [stopText, spoke, reasoning] = [new StopText(asked.stop), false, ""];
    } else if (event.type === "model_output") {
      addTokens(usage, event.usage);
      modelText += `${event.text}\n`;
    } else if (event.type === "done") result = event.result;
    else
      event.type satisfies
        | "handoff"
        | "hosted_tool"
        | "partial_output"
        | "source"
        | "tool_call_delta"
        | "steer"
        | "left_out"
        | "tool_call"
        | "decision"
        | "tool_progress"
        | "tool_result"
        | "paused";
  }
  if (!result) throw new AbortError(undefined);

  const write = clientJson(modelText);
  const calls = callsOf(result, asked, write, notes);
  const finish = calls.length > 0 ? "calls" : result.finishReason === "stop_when" ? "stop" : result.finishReason;
  // `assist` has given up, in words that such a client would not look for.
  if (finish === "stop" && asked.choice.mode === "required") throw new ParseError("It made no call.", modelText, 1);
  // A model may fence its JSON, which a client's parser would not take.
  const isData = asked.format && result.status === "done";
  const text = isData ? write(toJson(result.data), asked.format) : result.content;
  yield* blocks.write("reasoning", reasoning);
  yield* blocks.write("text", skipRepeat.push(stopText.push(isLive ? "" : text, true), true));
  yield* blocks.write("refusal", result.refusal ?? "");
  for (const call of calls) yield* blocks.call(call);
  // An agent SDK takes a reply with no message for a turn that has not ended.
  if (finish === "stop" && !blocks.all.some(({ type }) => type === "text")) yield* blocks.open("text");
  yield* blocks.close();
  const stoppedAt = finish === "calls" ? undefined : stopText.met;
  yield { type: "end", reply: { blocks: blocks.all, finish: stoppedAt ? "stop" : finish, stoppedAt, usage } };
}

/** The calls for the client. If it takes one at a time, the model is reminded of the others with that one's result. */
function callsOf(result: Ending, asked: PreparedRequest, write: ClientJson, notes: CallNotes): CallBlock[] {
  const calls: CallBlock[] = [];
  for (const { tool: name, args } of result.pending) {
    calls.push({ type: "call", id: newId(), name, args, json: write(args, asked.schemas.get(name)) });
  }
  const postponed = asked.parallel ? [] : calls.splice(1);
  const said = lastReplyOf(result);
  if (calls.length > 0) notes.keep(calls, postponed, said?.toolCalls?.length === calls.length ? said : undefined);
  return calls;
}

function addTokens(total: Reply["usage"], more: TokenCounts): void {
  total.inputTokens += more.inputTokens;
  total.outputTokens += more.outputTokens;
  total.cachedInputTokens += more.cachedInputTokens ?? 0;
  total.cacheWriteTokens += more.cacheWriteTokens ?? 0;
  total.reasoningTokens += more.reasoningTokens ?? 0;
}
