import {
  APICallError,
  type ChatTransport,
  DefaultChatTransport,
  type HttpChatTransportInitOptions,
  isToolUIPart,
  type UIMessage,
  type UIMessageChunk,
} from "ai";
import { type ChatState, canDecide, isBrowserCall } from "../ui/protocol.ts";
import { ChatLink, type FollowedChat } from "./chat-link.ts";
import { withRetries } from "./retry.ts";

/** Where the handler is mounted (default `/api/chat`), and how to reach it. They are the AI SDK's own options. */
type TransportOptions = Pick<HttpChatTransportInitOptions<UIMessage>, "api" | "headers" | "credentials" | "fetch">;

/**
 * How often a request that fails is sent again. The server counts an answer or a question once, and each replacement anew.
 * An answer is tried for about half a minute, since nothing on the page would send it again.
 */
const RETRIES = { answer: 6, question: 2, replacement: 0 };

/** The browser's side of `createChatHandler`. One serves any number of chats. */
export class ChatHandlerTransport<Message extends UIMessage = UIMessage> extends DefaultChatTransport<Message> {
  readonly #links = new Map<string, ChatLink<Message>>();
  /** The answers that have been sent, so that none is sent in a loop. */
  readonly #sent = new Set<string>();

  constructor(options: TransportOptions = {}) {
    super(options);
  }

  /** For the option of that name: sends a browser tool's result at once, and approvals when all of a message's are given. */
  readonly sendAutomaticallyWhen = ({ messages }: { messages: UIMessage[] }): boolean =>
    messages.some((message) => this.#hasNews(message));

  /**
   * Loads a chat's history, joins a reply that is running, and brings in what staff decide. While a chat is followed, its
   * `stop()` ends the run on the server. Call the returned function to stop following, as React does with an effect's.
   */
  follow(chat: FollowedChat<Message>): () => void {
    return this.#link(chat.id).follow(chat);
  }

  override sendMessages({
    abortSignal,
    ...options
  }: Parameters<ChatTransport<Message>["sendMessages"]>[0]): Promise<ReadableStream<UIMessageChunk>> {
    const { chatId, messages, messageId, trigger } = options;
    const link = this.#link(chatId);
    const named = (trigger === "submit-message" && messages.find(({ id }) => id === messageId)) || messages.at(-1);
    const isAnswer = named?.role === "assistant";
    const kind = isAnswer ? "answer" : trigger === "submit-message" && !messageId ? "question" : "replacement";
    // After a stream, the chat always names its last message, though the answer may be in an earlier one.
    const message = (isAnswer && !this.#hasNews(named) && messages.find((one) => this.#hasNews(one))) || named;
    if (!isAnswer) link.unsentId = message?.id;
    for (const key of message ? answersIn(message) : []) this.#sent.add(key);
    // Only the Stop of a chat that is followed goes to the `stop` route.
    const body = { keepRunning: link.isFollowed, ...options.body };
    return link.stream(abortSignal, async () => {
      try {
        // The server has the rest, and each earlier attachment would be uploaded again.
        const request = { ...options, body, messages: message ? [message] : [], abortSignal: undefined };
        const stream = await withRetries(() => super.sendMessages(request), RETRIES[kind], abortSignal);
        if (!isAnswer) link.unsentId = undefined;
        if (message === named) return stream;
        await stream.cancel();
      } catch (error) {
        if (!(isAnswer && APICallError.isInstance(error) && error.statusCode === 409)) throw error;
      }
      // Another tab has answered first, or the stream is another message's. `follow` brings what has come of it.
      return new ReadableStream<UIMessageChunk>({ start: (controller) => controller.close() });
    });
  }

  override reconnectToStream({
    abortSignal,
    ...options
  }: Parameters<ChatTransport<Message>["reconnectToStream"]>[0]): Promise<ReadableStream<UIMessageChunk> | null> {
    return this.#link(options.chatId).reconnect(abortSignal, () => super.reconnectToStream(options));
  }

  #hasNews(message: UIMessage): boolean {
    const isAsked = message.parts.some(
      (part) => canDecide(part) && "state" in part && part.state === "approval-requested",
    );
    return answersIn(message).some((key) => !this.#sent.has(key) && !(isAsked && key.startsWith("approval")));
  }

  #link(chatId: string): ChatLink<Message> {
    const path = encodeURIComponent(chatId);
    const link =
      this.#links.get(chatId) ??
      new ChatLink<Message>({
        load: async (after, signal) => {
          const response = await this.#request(`${path}/messages`, { signal }, after);
          // The handler's own answer, whose messages are of whatever type the app has declared for them.
          return response.status === 204 ? undefined : ((await response.json()) as ChatState<Message>);
        },
        stop: () => this.#request(`${path}/stop`, { method: "POST", body: "{}" }),
      });
    this.#links.set(chatId, link);
    return link;
  }

  async #request(path: string, init: RequestInit, after?: string): Promise<Response> {
    const [base = "", query] = this.api.split("?");
    const search = new URLSearchParams(query);
    if (after !== undefined) search.set("after", after);
    const headers = new Headers(await (typeof this.headers === "function" ? this.headers() : this.headers));
    if (init.body) headers.set("Content-Type", "application/json");
    const credentials = await (typeof this.credentials === "function" ? this.credentials() : this.credentials);
    const url = `${base.replace(/\/$/, "")}/${path}?${search}`.replace(/\?$/, "");
    const response = await (this.fetch ?? fetch)(url, { ...init, headers, credentials });
    if (response.status === 404 || response.status === 405) {
      throw new Error(`${url} was not found. Give the chat handler GET and POST for ${base} and every path below it.`);
    }
    if (!response.ok) throw new Error((await response.text()) || `The chat's server answered ${response.status}.`);
    return response;
  }
}

/** A key for each answer in a message that the server has not yet shown as taken. */
function answersIn({ parts }: UIMessage): string[] {
  return parts.filter(isToolUIPart).flatMap((part) => {
    if (part.state === "approval-responded") return canDecide(part) ? `approval ${part.toolCallId}` : [];
    return isBrowserCall(part) && part.state.startsWith("output") ? `result ${part.toolCallId}` : [];
  });
}
