import { checkOptions, FLAG, TEXT } from "@toolsure/base";
import { ConfigError, type RunEvent } from "@toolsure/core";
import { createUIMessageStreamResponse, type UIMessageChunk } from "ai";
import { SHOWN, type UIStreamOptions } from "./stream-options.ts";
import { ChunkWriter } from "./write-chunks.ts";

/** The events of `stream` or `resumeStream` as `useChat`'s chunks. The run goes at the reader's pace, and a cancel aborts it. */
export function toUIMessageStream(
  events: AsyncIterable<RunEvent>,
  options: UIStreamOptions = {},
): ReadableStream<UIMessageChunk> {
  if (typeof events?.[Symbol.asyncIterator] !== "function") {
    throw new ConfigError("A UI message stream is made from the events of agent.stream() or agent.resumeStream().");
  }
  checkOptions("a UI message stream's options", options, { ...SHOWN, explainApprovals: FLAG, messageId: TEXT });
  const { messageId } = options;
  const iterator = events[Symbol.asyncIterator]();
  const writer = new ChunkWriter(options);
  let cancelled = false;

  async function nextChunks(): Promise<{ chunks: UIMessageChunk[]; last?: boolean }> {
    try {
      for (let next = await iterator.next(); !next.done && !cancelled; next = await iterator.next()) {
        const chunks = writer.write(next.value);
        if (chunks.length > 0) return { chunks };
      }
      return { chunks: [], last: true };
    } catch (error) {
      // If it was `toolOutput` that threw, the run is still going.
      await iterator.return?.();
      return { chunks: cancelled ? [] : writer.fail(error), last: true };
    }
  }

  return new ReadableStream<UIMessageChunk>(
    {
      // With no id, after an approval the client goes on with the message that asked for it.
      start: (controller) => controller.enqueue({ type: "start", ...(messageId && { messageId }) }),
      async pull(controller) {
        const { chunks, last } = await nextChunks();
        if (cancelled) return;
        for (const chunk of chunks) controller.enqueue(chunk);
        if (last) controller.close();
      },
      async cancel() {
        cancelled = true;
        await iterator.return?.();
      },
    },
    { highWaterMark: 0 },
  );
}

/** `toUIMessageStream` as the response of a route handler. */
export function toUIMessageStreamResponse(
  events: AsyncIterable<RunEvent>,
  { headers, ...options }: UIStreamOptions & Pick<ResponseInit, "headers"> = {},
): Response {
  return createUIMessageStreamResponse({ stream: toUIMessageStream(events, options), headers });
}
