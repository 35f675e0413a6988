import { isRecord, toJson } from "@toolsure/base";
import { sha256 } from "@toolsure/base/node";
import type { Content, Json, Message, ModelRequest } from "@toolsure/core";
import { GOES_ON, GOES_ON_V1, replaceFenced } from "@toolsure/core/internal";

const SECRET_FIELD = /auth|key|token|secret|pass|cookie|credential|headers/i;

const REASON_IN_JSON = /(?<=Go on without it\.) The reason given for refusing it: (?:[^"\\]|\\.)*/g;

/** A request as it is stored and compared: without what differs from run to run, and without what may be a key. */
export function storeRequest({ system, messages, tools, responseSchema, settings }: ModelRequest): Json {
  // Our call ids are random, so they are numbered as they appear.
  const ids = new Map<string, string>();
  const numbered = (id: string): string => {
    const name = ids.get(id) ?? `call-${ids.size + 1}`;
    ids.set(id, name);
    return name;
  };
  const turns = messages.map((message) => {
    const content = inFirstWording(withoutData(message.content), message.role);
    if (message.role === "user") return { ...message, content };
    if (message.role === "tool") return { ...message, callId: numbered(message.callId), content };
    // `opaque` and `providerCallId` only repeat an earlier reply.
    const toolCalls = message.toolCalls?.map(({ id, name, args }) => ({ id: numbered(id), name, args }));
    return { role: message.role, content, toolCalls };
  });
  const providerOptions = settings.providerOptions && withoutSecrets(toJson(settings.providerOptions), false);
  return toJson({ system, tools, responseSchema, settings: { ...settings, providerOptions }, messages: turns });
}

/** Recordings have our own sentences as version 1 of their format worded them, so that the old ones go on matching. */
function inFirstWording(content: Content, role: Message["role"]): Content {
  if (typeof content !== "string") return content;
  // In a user's turn, a result is a JSON string.
  const reason = role === "tool" ? /(?<=Go on without it\.) The reason given for refusing it: .*/s : REASON_IN_JSON;
  return content.replaceAll(GOES_ON, GOES_ON_V1).replace(reason, "");
}

const hashed = (data: string): string => `sha256:${sha256(data)}`;

function withoutData(content: Content): Content {
  if (typeof content === "string") return replaceFenced(content, hashed);
  return content.map((part) => {
    if (part.type === "text") return { ...part, text: replaceFenced(part.text, hashed) };
    if ("data" in part) return { ...part, data: hashed(part.data) };
    return part.type === "file" && part.url.startsWith("data:") ? { ...part, url: hashed(part.url) } : part;
  });
}

// Some APIs take another service's key in the request, as for a search index or a remote MCP server.
function withoutSecrets(value: Json, isSecret: boolean): Json {
  if (typeof value === "string") return isSecret ? "[hidden]" : value;
  if (Array.isArray(value)) return value.map((item) => withoutSecrets(item, isSecret));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, withoutSecrets(item, isSecret || SECRET_FIELD.test(name))]),
  );
}
