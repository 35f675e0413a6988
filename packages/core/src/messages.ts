import type { Json } from "@toolsure/base";

/** A piece of text in a message. */
export interface TextPart {
  type: "text";
  text: string;
}

/** An image in a message: base64 `data` with its `mediaType`, or a `url` for the provider to fetch. */
export type ImagePart = { type: "image"; data: string; mediaType: string } | { type: "image"; url: string };

/** One piece of a message. */
export type ContentPart = TextPart | ImagePart;

/** What a user or a tool says. */
export type Content = string | ContentPart[];

/** A model's request to run a tool. */
export interface ToolCall {
  /** Minted by toolsure, since models repeat their own ids. Nine letters and digits, which every provider accepts. */
  id: string;
  name: string;
  /** As the model sent them, before repair and validation. */
  args: Json;
  /** The id that the provider gave, which its opaque state may refer to. */
  providerCallId?: string;
}

/** State that only its maker can read, such as a thinking signature. It goes back to that provider and model alone. */
export interface OpaqueState {
  provider: string;
  model: string;
  data: Json;
}

interface Labelled {
  /** The guard's labels that the conversation had earned by this message. Keep them, or its rules forget what was read. */
  labels?: string[];
  /** For the guard: where the values up to this message came from, as hashes. It is on the last message that memory has. */
  sources?: string;
}

/** Instructions inside a conversation. They join the agent's `system` text in each request. */
export interface SystemMessage extends Labelled {
  role: "system";
  content: string;
}

/** What the user said. */
export interface UserMessage extends Labelled {
  role: "user";
  content: Content;
  /** Set if it stands for earlier messages, and is not the user's words. */
  summary?: true;
  /** Set if `steer` sent it into a run. If a tool did that, a model may have written it. */
  steered?: "user" | "tool";
}

/** What the model said, and the tools that it called. */
export interface AssistantMessage extends Labelled {
  role: "assistant";
  content: string;
  toolCalls?: ToolCall[];
  opaque?: OpaqueState;
  /** What its request had to do without. Keep it, so that later requests need not find that out again. */
  omitted?: Omissions;
}

/** How the conversation before a reply was changed for its request. */
export interface Omissions {
  /** Hashes that stand for a model and a part that it refused. */
  refused?: string[];
  /** What `compact` wrote. It stands for all but the last `keeps` messages before the reply. */
  summary?: { text: string; keeps: number };
}

/** The result of one call. Results follow their assistant message directly, in call order. */
export interface ToolMessage extends Labelled {
  role: "tool";
  callId: string;
  toolName: string;
  content: Content;
  isError?: boolean;
  /** The text that `limits.toolResultChars` cut from `content`. It is never sent, but the model can read it back. */
  rest?: string;
  /** Set if `content` is a sub-agent's answer. For the guard, it has the `sources` of what the sub-agent read. */
  subAgentSources?: string;
}

/** One entry of a conversation: plain JSON, the same for every provider and strategy. */
export type Message = SystemMessage | UserMessage | AssistantMessage | ToolMessage;

/** The text of some content, without its images. */
export function textOf(content: Content): string {
  if (typeof content === "string") return content;
  const texts = content.flatMap((part) => {
    if (part.type === "text") return part.text;
    part.type satisfies "image";
    return [];
  });
  return texts.join("\n");
}

/** A stored turn without its `sources`, which a later turn's replace. Undefined if it has none. */
export function withoutSources(turn: readonly Message[]): Message[] | undefined {
  if (turn.at(-1)?.sources === undefined) return undefined;
  return turn.map(({ sources: _, ...message }) => message);
}

const ID_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

const ID_LENGTH = 9;

// Asking for random bytes costs about the same, however many they are.
const randomBytes = new Uint8Array(ID_LENGTH * 128);
let bytesUsed = randomBytes.length;

/** A random id for a call. */
export function newCallId(): string {
  if (bytesUsed === randomBytes.length) {
    crypto.getRandomValues(randomBytes);
    bytesUsed = 0;
  }
  let id = "";
  while (id.length < ID_LENGTH) id += ID_ALPHABET.charAt((randomBytes[bytesUsed++] ?? 0) % ID_ALPHABET.length);
  return id;
}
