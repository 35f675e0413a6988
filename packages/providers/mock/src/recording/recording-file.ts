import { readFileSync } from "node:fs";
import { codeOf, isRecord, messageOf } from "@toolsure/base";
import { newerFile, updateFile } from "@toolsure/base/node";
import { type Capabilities, type Json, ToolsureError } from "@toolsure/core";
import { isStoredError, type StoredError } from "./stored-error.ts";
import { isStoredEvent, type StoredEvent } from "./stored-events.ts";

const FORMAT = "toolsure-recording";
// Version 2 has three more kinds of event, which a reader of version 1 would take for damage.
const VERSION = 2;

/** What a model said of its capabilities, and how many times in a row. */
export type Lookup = { times: number } & ({ can: Capabilities } | { error: StoredError });

/** One request and its reply. */
export interface Exchange {
  request: Json;
  events: StoredEvent[];
  /** Thrown after the events. */
  error?: StoredError;
  /** The run was aborted, or had stopped reading, before the reply's end. */
  cutShort?: boolean;
}

/** All that a model was asked and said, in the order of asking. */
export interface Recording {
  provider: string;
  model: string;
  capabilities: Lookup[];
  /** Its size, where `assist` asked for it, and how many requests had been made before it was known. */
  size?: { parameterCount: number; knownAfter: number };
  exchanges: Exchange[];
}

/** A fault of the recording, not of the model: asking again would not help. */
export class RecordingError extends ToolsureError {
  readonly retryable = false;
}

/** The recording in a file, or nothing if the file is missing or empty. Any other content is an error. */
export function readRecording(path: string): Recording | undefined {
  const advice = "Use another path, or delete it and record again.";
  const refuse = (problem: string, cause?: unknown): Error =>
    new RecordingError("store_damaged", `${path} ${problem}. ${advice}`, { cause });
  const text = readText(path);
  if (text.trim() === "") return undefined;
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (cause) {
    throw refuse("is damaged, or is no recording: it is not JSON", cause);
  }
  if (!isRecord(file) || file.format !== FORMAT) throw refuse("is not a toolsure recording");
  const { version, provider, model, capabilities, size, exchanges } = file;
  if (typeof version === "number" && version > VERSION) throw newerFile(path, version, VERSION);
  if ((version !== 1 && version !== VERSION) || typeof provider !== "string" || typeof model !== "string") {
    throw refuse("is damaged in its version, provider or model");
  }
  if (size !== undefined && !isSize(size)) throw refuse("is damaged in its size");
  const listOf = <T>(name: string, list: unknown, isItem: (item: unknown) => item is T): T[] => {
    if (!Array.isArray(list)) throw refuse(`is damaged in ${name}`);
    if (list.every(isItem)) return list;
    throw refuse(`is damaged in ${name}[${list.findIndex((item) => !isItem(item))}]`);
  };
  return {
    provider,
    model,
    capabilities: listOf("capabilities", capabilities, isLookup),
    size,
    exchanges: listOf("exchanges", exchanges, isExchange).map((exchange) =>
      withSystem(exchange, (lines) => (Array.isArray(lines) ? lines.join("\n") : lines)),
    ),
  };
}

/** Replaces the file in one step. */
export async function writeRecording(path: string, recording: Recording): Promise<void> {
  // In lines, so that a diff shows which line of a prompt has changed.
  const exchanges = recording.exchanges.map((exchange) =>
    withSystem(exchange, (text) => (typeof text === "string" ? text.split("\n") : text)),
  );
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...recording, exchanges }, null, 2);
  await updateFile(path, async () => `${text}\n`, { shared: true }).catch((cause: unknown) => {
    throw unavailable(path, "written", cause);
  });
}

function readText(path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (cause) {
    if (codeOf(cause) === "ENOENT") return "";
    throw unavailable(path, "read", cause);
  }
}

function unavailable(path: string, verb: string, cause: unknown): Error {
  const message = `The recording ${path} could not be ${verb}: ${messageOf(cause)}`;
  return new RecordingError("store_unavailable", message, { cause });
}

function withSystem(exchange: Exchange, change: (system: Json) => Json): Exchange {
  const { request } = exchange;
  if (!isRecord(request) || request.system === undefined) return exchange;
  return { ...exchange, request: { ...request, system: change(request.system) } };
}

function isLookup(value: unknown): value is Lookup {
  if (!isRecord(value) || !Number.isInteger(value.times)) return false;
  return "error" in value ? isStoredError(value.error) : isRecord(value.can);
}

function isSize(value: unknown): value is Recording["size"] {
  return isRecord(value) && typeof value.parameterCount === "number" && typeof value.knownAfter === "number";
}

function isExchange(value: unknown): value is Exchange {
  if (!isRecord(value)) return false;
  const { request, events, error } = value;
  const isReply = Array.isArray(events) && events.every(isStoredEvent);
  return isRecord(request) && isReply && (error === undefined || isStoredError(error));
}
