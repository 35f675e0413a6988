import { ANYTHING, CALLBACK, checkOptions, FLAG, isRecord, TEXT } from "@toolsure/base";
import {
  type Approval,
  ConfigError,
  type ContentPart,
  type PendingCall,
  type RunStore,
  ToolsureError,
} from "@toolsure/core";
import { imageData } from "@toolsure/core/adapter";
import { approvalId, readApprovalId } from "./approval-id.ts";

/** Whose request it is, and where their paused runs are. */
export interface ChatTurnOptions {
  /** The agent's `runs`. */
  runs: Pick<RunStore, "load">;
  /** The signed-in user, from your own authentication. With `undefined`, whoever knows a chat's id has that chat. */
  principal: string | undefined;
  /** Which image URLs a user may attach, for the model's server to fetch. Default: none, only uploaded data. */
  allowImageUrl?: (url: URL) => boolean;
  /** Whether the body's `remember`, a list of approval ids, approves those calls' values for the rest of the chat. Default false. */
  allowRemember?: boolean;
}

/** What is new in a request of `useChat`: the input for `stream`, or the decisions for `resumeStream`. */
export type ChatTurn =
  | { type: "message"; sessionId: string; input: ContentPart[] }
  | {
      type: "approval";
      sessionId: string;
      runId: string;
      decisions: Record<string, Approval>;
      /** The calls that are being decided, as the server stored them. */
      pending: PendingCall[];
    };

type Fields = Record<string, unknown>;

const MAX_ID_CHARS = 256;
const MAX_REASON_CHARS = 1000;

/**
 * Reads the JSON body that `useChat` posts. A client can forge its history, so only the user's last message or their
 * answers to a pause are taken, and the rest comes from the agent's `memory`. Any other body rejects with a
 * `ToolsureError` whose code is `invalid_chat_request`, and whose message is safe to send back.
 */
export async function readChatTurn(body: unknown, options: ChatTurnOptions): Promise<ChatTurn> {
  if (typeof options?.runs?.load !== "function" || !("principal" in options)) {
    throw new ConfigError(
      "readChatTurn needs { runs: agent.runs, principal }, to keep users out of each other's runs.",
    );
  }
  checkOptions("readChatTurn's options", options, {
    runs: ANYTHING,
    principal: TEXT,
    allowImageUrl: CALLBACK,
    allowRemember: FLAG,
  });
  if (!isRecord(body)) throw invalid("The body must be the JSON object that useChat posts.");
  const { id: sessionId, messages = [body.message], messageId, trigger } = body;
  if (typeof sessionId !== "string" || sessionId === "" || sessionId.length > MAX_ID_CHARS) {
    throw invalid(`The body needs the chat's id, as text of up to ${MAX_ID_CHARS} characters.`);
  }
  const all: unknown[] = Array.isArray(messages) ? messages : [];
  // The user may have gone on talking before they answered, and `messageId` then names the message that asked.
  const named =
    messageId && trigger !== "regenerate-message" && all.find((one) => isRecord(one) && one.id === messageId);
  const message = named || all.at(-1);
  if (!isRecord(message) || !Array.isArray(message.parts)) throw invalid("The body needs messages, each with parts.");
  const parts = message.parts.filter((part: unknown) => isRecord(part));

  if (message.role === "user") return { type: "message", sessionId, input: readInput(parts, options) };
  const toRemember: unknown[] = options.allowRemember && Array.isArray(body.remember) ? body.remember : [];
  return readApprovals(message.role === "assistant" ? parts : [], toRemember, sessionId, options);
}

function readInput(parts: Fields[], options: ChatTurnOptions): ContentPart[] {
  const input = parts.flatMap((part): ContentPart[] => {
    if (part.type === "file") return [readImage(part, options)];
    return part.type === "text" && typeof part.text === "string" && part.text.trim()
      ? [{ type: "text", text: part.text }]
      : [];
  });
  if (input.length === 0) throw invalid("The message has no text and no image.");
  return input;
}

function readImage({ url, mediaType }: Fields, { allowImageUrl }: ChatTurnOptions): ContentPart {
  const inline = typeof url === "string" ? imageData({ type: "image", url }) : undefined;
  if (typeof url !== "string" || !/^image(\/[\w.+*-]+)?$/i.test(inline?.mediaType ?? String(mediaType))) {
    throw invalid("Only images can be attached. Send any other file's content as text.");
  }
  if (inline) return { type: "image", ...inline };
  if (URL.canParse(url) && allowImageUrl?.(new URL(url)) === true) return { type: "image", url: new URL(url).href };
  throw invalid("An image at that URL is not accepted. Attach the image itself.");
}

async function readApprovals(
  parts: Fields[],
  toRemember: unknown[],
  sessionId: string,
  options: ChatTurnOptions,
): Promise<ChatTurn> {
  const { runs, principal } = options;
  const answers = parts.filter(({ state }) => state === "approval-responded").map(readAnswer);
  const runId = answers[0]?.runId;
  if (runId === undefined) throw invalid("The last message must be the user's, or hold their answer to an approval.");

  // `resume` acts as the run's own principal, whoever asks. Another's run and no run at all look the same.
  const run = await runs.load(runId);
  const isTheirs = run && run.principal === principal && run.sessionId === sessionId;
  if (!isTheirs || answers.some((one) => one.runId !== runId)) throw invalid("This chat has no such approval.");
  const pending = run.pending.filter(({ id }) => answers.some(({ callId }) => callId === id));
  // A client that lost its connection sends all its answers again, some of them spent. Those are left out, or a call
  // could be decided that the handler was never shown, if the run came to wait for it meanwhile.
  const counted = answers.filter(({ callId }) => run.status === "failed" || pending.some(({ id }) => id === callId));
  if (counted.length === 0) throw invalid("That call is not waiting for approval. It may have been decided already.");
  const remembered = new Set(
    pending.filter(({ id, unsourced }) => unsourced && toRemember.includes(approvalId(runId, id))).map(({ id }) => id),
  );
  const decisions = Object.fromEntries(
    counted.map(({ callId, approval }) => {
      const remember = approval.approved && remembered.has(callId);
      return [callId, { ...approval, ...(remember && { remember }), ...(principal && { by: principal }) }];
    }),
  );
  return { type: "approval", sessionId, runId, decisions, pending };
}

function readAnswer({ approval }: Fields): { runId: string; callId: string; approval: Approval } {
  const { id, approved, reason } = isRecord(approval) ? approval : {};
  const ids = readApprovalId(id);
  if (!ids || typeof approved !== "boolean") throw invalid("An approval needs its id, and approved as true or false.");
  const why = typeof reason === "string" && reason.trim() !== "" && { reason: reason.slice(0, MAX_REASON_CHARS) };
  return { ...ids, approval: { approved, ...why } };
}

function invalid(message: string): ToolsureError {
  return new ToolsureError("invalid_chat_request", message);
}
