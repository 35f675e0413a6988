import { isRecord } from "@toolsure/base";
import { damagedFile, newerFile } from "@toolsure/base/node";
import type { ConversationSummary, IdentifiedTurn } from "@toolsure/core";
import { checkMessages } from "@toolsure/core/internal";
import { type ConversationData, ConversationMap } from "../stores/conversation-map.ts";

const FORMAT = "toolsure-memory";
const VERSION = 1;

/** The conversations in a file. An empty file has none. */
export function parseFile(bytes: Uint8Array, path: string): ConversationMap {
  let version: number;
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (text.trim() === "") return new ConversationMap();
    const file: unknown = JSON.parse(text);
    if (!isRecord(file) || file.format !== FORMAT) throw new Error(`it has no "format": "${FORMAT}"`);
    version = positive(file.version, "version");
    if (version === VERSION) return readConversations(file);
  } catch (error) {
    throw damagedFile(path, error);
  }
  throw newerFile(path, version, VERSION);
}

/** The text of the file that holds these conversations. */
export function formatFile(conversations: ConversationMap): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...conversations.toData() }, null, 1)}\n`;
}

function readConversations(file: Record<string, unknown>): ConversationMap {
  const lastSeq = file.lastSeq === 0 ? 0 : positive(file.lastSeq, "lastSeq");
  const readTurn = ({ seq, turnId, messages }: Record<string, unknown>, at: string): IdentifiedTurn => {
    if (Number(seq) > lastSeq) throw new Error(`${at}.seq is past lastSeq`);
    return {
      seq: positive(seq, `${at}.seq`),
      turnId: optional(turnId, `${at}.turnId`, text),
      messages: checkMessages(messages, `${at}.messages`),
    };
  };
  const readConversation = (entry: Record<string, unknown>, at: string): ConversationData => ({
    sessionId: text(entry.sessionId, `${at}.sessionId`),
    principal: optional(entry.principal, `${at}.principal`, text),
    preserved: list(entry.preserved, `${at}.preserved`, readTurn),
    turns: list(entry.turns, `${at}.turns`, readTurn),
    summary: optional(entry.summary, `${at}.summary`, readSummary),
  });
  return new ConversationMap(lastSeq, list(file.conversations, "conversations", readConversation));
}

function readSummary(value: unknown, at: string): ConversationSummary {
  if (!isRecord(value)) throw new Error(`${at} is not an object`);
  return { text: text(value.text, `${at}.text`), through: positive(value.through, `${at}.through`) };
}

function list<T>(value: unknown, at: string, read: (entry: Record<string, unknown>, at: string) => T): T[] {
  if (!Array.isArray(value) || !value.every(isRecord)) throw new Error(`${at} is not a list of objects`);
  return value.map((entry, index) => read(entry, `${at}[${index}]`));
}

function optional<T>(value: unknown, at: string, read: (value: unknown, at: string) => T): T | undefined {
  return value === undefined ? undefined : read(value, at);
}

function text(value: unknown, at: string): string {
  if (typeof value !== "string") throw new Error(`${at} is not a string`);
  return value;
}

function positive(value: unknown, at: string): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value > 0) return value;
  throw new Error(`${at} is not a whole number of 1 or more`);
}
