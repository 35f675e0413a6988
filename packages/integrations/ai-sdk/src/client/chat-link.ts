import { isToolUIPart, type UIMessage, type UIMessageChunk } from "ai";
import { type ChatState, lastBrowserRequest, waitsForBrowser } from "../ui/protocol.ts";
import { mergeMessages } from "./merge-messages.ts";
import { pause, retryMs } from "./retry.ts";
import { takeCall } from "./take-call.ts";

type Chunks = ReadableStream<UIMessageChunk>;

/** What `useChat` gives, or a `Chat`. */
export interface FollowedChat<Message extends UIMessage = UIMessage> {
  readonly id: string;
  messages: Message[];
  setMessages?(update: (messages: Message[]) => Message[]): void;
  resumeStream(): Promise<void>;
}

/** The routes of one chat that the AI SDK's transport does not know. */
interface Routes<Message extends UIMessage> {
  /** Undefined if the chat still has the version `after`. */
  load(after: string | undefined, signal: AbortSignal): Promise<ChatState<Message> | undefined>;
  stop(): Promise<unknown>;
}

/** Keeps one chat on a page in step with the server, between the streams that the page asks for itself. */
export class ChatLink<Message extends UIMessage> {
  /** The user's message that the server has not taken. */
  unsentId: string | undefined;
  readonly #routes: Routes<Message>;
  /** The calls that have been to `onToolCall`, here or in another tab. */
  readonly #handed = new Set<string>();
  #follower: { stopper: AbortController; hasLoaded: boolean } | undefined;
  /** That of the latest history. Undefined if the page may lack something, so that the next is needed at once. */
  #version: string | undefined;
  #isOpen = false;
  #streams = 0;
  #reconnects = 0;
  /** The connection has failed, and the chat shows that as its error. */
  #isBroken = false;
  #toReport: { error: unknown } | undefined;
  /** Fires when a stream begins or ends, which outdates any history that is on its way. */
  #change = new AbortController();
  #stopping: Promise<unknown> | undefined;

  constructor(routes: Routes<Message>) {
    this.#routes = routes;
  }

  get isFollowed(): boolean {
    return this.#follower?.stopper.signal.aborted === false;
  }

  follow(chat: FollowedChat<Message>): () => void {
    this.#follower?.stopper.abort();
    const follower = { stopper: new AbortController(), hasLoaded: false };
    this.#follower = follower;
    this.#version = undefined;
    void this.#keepUp(chat, follower);
    return () => follower.stopper.abort();
  }

  /** Makes the request of `resumeStream`. */
  async reconnect(signal: AbortSignal | undefined, request: () => Promise<Chunks | null>): Promise<Chunks | null> {
    this.#reconnects++;
    const failure = this.#toReport;
    this.#toReport = undefined;
    if (failure) throw failure.error;
    // With `resume: true`, useChat asks just before `follow` is called, which loads the history first and then asks itself.
    await Promise.resolve();
    const follower = this.#follower;
    if (follower && !follower.hasLoaded && !follower.stopper.signal.aborted) return null;
    return this.stream(signal, request);
  }

  /** Makes a request for a stream. Its signal is kept from the request, since a Stop must not overtake the question. */
  async stream<Stream extends Chunks | null>(
    signal: AbortSignal | undefined,
    request: () => Promise<Stream>,
  ): Promise<Chunks | (Stream & null)> {
    signal?.throwIfAborted();
    const arriving = Promise.resolve(this.#stopping).then(request);
    const follower = this.#follower;
    let isOver = false;
    let reject = (_reason: unknown): void => {};
    const end = ({ isWhole }: { isWhole: boolean }): void => {
      if (isOver) return;
      isOver = true;
      signal?.removeEventListener("abort", onAbort);
      if (!isWhole) this.#version = undefined;
      this.#countStream(-1);
    };
    const onAbort = (): void => {
      this.#stopping = this.#stopIfMeant(follower, arriving).catch(() => {});
      end({ isWhole: false });
      reject(signal?.reason);
      // Once it is being read, its reader cancels it.
      arriving.then((stream) => stream?.cancel()).catch(() => {});
    };
    signal?.addEventListener("abort", onAbort);
    this.#countStream(1);
    try {
      const stream = await new Promise<Stream>((resolve, fail) => {
        reject = fail;
        arriving.then(resolve, fail);
      });
      this.#isBroken = false;
      if (stream !== null) return this.#watched(stream, end);
      end({ isWhole: true });
      return stream;
    } catch (error) {
      end({ isWhole: false });
      throw error;
    }
  }

  /** useChat also aborts its stream when it unmounts, and for another `resumeStream`. Both show by the next microtask. */
  async #stopIfMeant(follower: { stopper: AbortController } | undefined, arriving: Promise<unknown>): Promise<void> {
    const reconnects = this.#reconnects;
    await Promise.resolve();
    if (!follower || follower.stopper.signal.aborted || reconnects !== this.#reconnects) return;
    await arriving.catch(() => {});
    await this.#routes.stop();
  }

  #watched(stream: Chunks, end: (how: { isWhole: boolean }) => void): Chunks {
    const reader = stream.getReader();
    let isWhole = false;
    return new ReadableStream<UIMessageChunk>(
      {
        pull: async (controller) => {
          const { done, value: chunk } = await reader.read().catch((error: unknown) => {
            this.#isBroken = true;
            end({ isWhole: false });
            throw error;
          });
          if (done) {
            end({ isWhole });
            return controller.close();
          }
          // The chat reads no further than an error, and does not always cancel the rest.
          if (chunk.type === "error") end({ isWhole: false });
          if (chunk.type === "finish") isWhole = chunk.finishReason === "stop" || chunk.finishReason === "length";
          controller.enqueue(await this.#handedOnce(chunk));
        },
        cancel: (reason) => {
          end({ isWhole: false });
          return reader.cancel(reason);
        },
      },
      { highWaterMark: 0 },
    );
  }

  /** A replay has each call that waits for the browser, whether or not this page or another tab has run it. */
  async #handedOnce(chunk: UIMessageChunk): Promise<UIMessageChunk> {
    if (chunk.type !== "tool-input-available" || chunk.providerExecuted) return chunk;
    if (this.#handed.has(chunk.toolCallId)) return { ...chunk, providerExecuted: true };
    this.#handed.add(chunk.toolCallId);
    const isOurs = !this.#follower || (await takeCall(chunk.toolCallId, this.#follower.stopper.signal));
    return isOurs ? chunk : { ...chunk, providerExecuted: true };
  }

  #countStream(change: 1 | -1): void {
    this.#streams += change;
    const outdated = this.#change;
    this.#change = new AbortController();
    outdated.abort();
  }

  async #keepUp(
    chat: FollowedChat<Message>,
    follower: { stopper: AbortController; hasLoaded: boolean },
  ): Promise<void> {
    const { signal: left } = follower.stopper;
    for (let failures = 0; !left.aborted; ) {
      const signal = AbortSignal.any([left, this.#change.signal]);
      if (this.#streams > 0 || (this.#version !== undefined && !this.#isOpen)) {
        await pause(signal);
        continue;
      }
      try {
        await this.#stopping;
        const state = await this.#routes.load(this.#version, signal);
        if (signal.aborted) continue;
        follower.hasLoaded = true;
        const hasStream = state !== undefined && this.#take(chat, state);
        // Where there is no stream, asking for one takes the error away.
        if (hasStream || this.#isBroken) await chat.resumeStream();
        // A stream that fails each time is not asked for in a tight loop.
        const isSound = !(hasStream && this.#version === undefined);
        if (isSound) failures = 0;
        else if (failures++ > 0) await pause(left, retryMs(failures));
      } catch (error) {
        if (signal.aborted) continue;
        this.#version = undefined;
        // One lost request of the watch is not worth telling.
        if (++failures > 1 || !follower.hasLoaded) await this.#report(chat, error);
        await pause(signal, retryMs(failures));
      }
    }
  }

  /** Puts a history on the page, and says whether a stream has more. */
  #take(chat: FollowedChat<Message>, { messages, running, open, version }: ChatState<Message>): boolean {
    const merge = (own: Message[]): Message[] => mergeMessages(own, messages, this.unsentId);
    if (chat.setMessages) chat.setMessages(merge);
    else chat.messages = merge(chat.messages);
    this.#version = version;
    this.#isOpen = open;
    const calls = lastBrowserRequest(messages)?.parts.filter(waitsForBrowser).filter(isToolUIPart) ?? [];
    return running || calls.some(({ toolCallId }) => !this.#handed.has(toolCallId));
  }

  /** A chat has no way to set its `error`, except by a request that fails. */
  async #report(chat: FollowedChat<Message>, error: unknown): Promise<void> {
    if (this.#isBroken) return;
    this.#isBroken = true;
    this.#toReport = { error };
    await chat.resumeStream();
  }
}
