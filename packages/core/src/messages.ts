import type { Json } from "@toolsure/base";

/** A piece of text in a message. */
export interface TextPart {
  type: "text";
  text: string;
}

/** An image in a message: base64 `data` with its `mediaType`, or a `url` for the provider to fetch. */
export type ImagePart = { type: "image"; data: string; mediaType: string } | { type: "image"; url: string };

/**
 * A PDF or a text file in a message: base64 `data`, or a `url` for the provider to fetch. Its content and its `name` are
 * untrusted. Where `mediaType` is empty or says little, as a browser's often does, the name's extension tells the kind.
 */
export type FilePart =
  | { type: "file"; data: string; mediaType: string; name?: string }
  | { type: "file"; url: string; mediaType: string; name?: string };

/** One piece of a message. */
export type ContentPart = TextPart | ImagePart | FilePart;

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

interface Marked {
  /** The guard's labels that the conversation had earned by this message. Keep them, or its rules forget what was read. */
  labels?: string[];
  /** For the guard: where the values up to this message came from, as hashes. It is on the last message that memory has. */
  sources?: string;
  /**
   * On the last message of a turn whose run was stopped or failed. If it is the model's, it has as much of the reply as had
   * come. `"refused"`: this question was past a budget or the provider would not take it, so it is not sent again.
   */
  interrupted?: "stopped" | "failed" | "refused";
  /** With `interrupted`: which run that was. With `note`: the run whose turn goes on here. */
  runId?: string;
}

/** Instructions inside a conversation. They join the agent's `system` text in each request. */
export interface SystemMessage extends Marked {
  role: "system";
  content: string;
}

/** What the user said. */
export interface UserMessage extends Marked {
  role: "user";
  content: Content;
  /** Your own id for it, such as a chat client's. It is stored, and never sent to the model. */
  id?: string;
  /** Set if toolsure wrote it, and not the user. */
  note?: true;
  /** Set if it stands for earlier messages, and is not the user's words. */
  summary?: true;
  /** Set if `steer` sent it into a run. If a tool did that, a model may have written it. */
  steered?: "user" | "tool";
}

/** What the model said, and the tools that it called. */
export interface AssistantMessage extends Marked {
  role: "assistant";
  content: string;
  toolCalls?: ToolCall[];
  opaque?: OpaqueState;
  /** What its request had to do without. Keep it, so that later requests need not find that out again. */
  omitted?: Omissions;
  /** The pages that the provider says the reply draws on. */
  citations?: Citation[];
}

/** A page that a reply draws on. A model or a website chose both fields, so treat them as untrusted. */
export interface Citation {
  url: string;
  title?: string;
}

/** A person's word on a call. The audit trail records `by` and `reason`, and the model is told the reason for a refusal. */
export interface Approval {
  approved: boolean;
  /** Approves the values that had no source for the rest of the session too. */
  remember?: boolean;
  by?: string;
  reason?: string;
}

/** A person's word on a call, and when they gave it, in milliseconds since 1970. */
export type DatedApproval = Approval & { at: number };

/** How the conversation before a reply was changed for its request. */
export interface Omissions {
  /** Hashes that stand for a model and a part that it refused. */
  refused?: string[];
  /** What `compact` wrote. It stands for all but the last `keeps` messages before the reply. */
  summary?: { text: string; keeps: number };
}

/** The result of one call. Results follow their assistant message directly, in call order. */
export interface ToolMessage extends Marked {
  role: "tool";
  callId: string;
  toolName: string;
  content: Content;
  isError?: boolean;
  /** The text that `limits.toolResultChars` cut from `content`. It is never sent, but the model can read it back. */
  rest?: string;
  /** Set if `content` is a sub-agent's answer. For the guard, it has the `sources` of what the sub-agent read. */
  subAgentSources?: string;
  /** The values in `content` that `audit.redact` masks. Keep them, since the keys that named them may not be stored. */
  secretsInContent?: string[];
  /** Set if the guard or a person kept the call from running. */
  denied?: true;
  /** Set if a person decided the call. */
  approval?: DatedApproval;
  /** Set if people approved calls of the sub-agents that this call started. */
  approvedBelow?: DatedApproval[];
  /** Set if `content` only says that the call waits: the id of the paused run. The outcome comes in a later message. */
  waitsIn?: string;
  /** Set if this is the outcome of a call that was stored as waiting: that call's id. */
  settles?: string;
}

/** One entry of a conversation: plain JSON, the same for every provider and strategy. */
export type Message = SystemMessage | UserMessage | AssistantMessage | ToolMessage;

/** The text of some content, without its images and files. */
export function textOf(content: Content): string {
  if (typeof content === "string") return content;
  const texts = content.flatMap((part) => {
    if (part.type === "text") return part.text;
    part.type satisfies "image" | "file";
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
