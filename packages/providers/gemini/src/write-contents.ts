import type { Part } from "@google/genai/web";
import { isRecord } from "@toolsure/base";
import {
  type AssistantMessage,
  type Content,
  type FilePart,
  type ImagePart,
  type ModelRequest,
  type ToolMessage,
  textOf,
} from "@toolsure/core";
import { filesOf, imageData, imageUrl, quotedName, type WireNames, writeParts, writePdf } from "@toolsure/core/adapter";
import type { Features } from "./model-features.ts";
import { FOREIGN_SIGNATURE, laidOut } from "./signatures.ts";

/** One entry of `contents`. */
export interface Turn {
  role: "user" | "model";
  parts: Part[];
}

// Results are the user's too, but the API refuses them in one turn with anything else.
type Speaker = "user" | "model" | "results";

/** Writes a conversation as turns that the API takes: none empty, the user's first and last, calls before their results. */
export function writeContents({ system, messages }: ModelRequest, names: WireNames, features: Features): Turn[] {
  const turns: { speaker: Speaker; parts: Part[] }[] = [];
  const say = (speaker: Speaker, parts: Part[]): void => {
    const last = turns.at(-1);
    if (last?.speaker === speaker) for (const part of parts) last.parts.push(part);
    else if (parts.length > 0) turns.push({ speaker, parts });
  };
  if (system?.trim() && !features.systemInstruction) say("user", [{ text: `${system}\n\n` }]);

  const ids = new Map<string, string | undefined>();
  const attached: Part[] = [];
  for (const [at, message] of messages.entries()) {
    if (message.role === "user") say("user", userParts(message.content));
    else if (message.role === "assistant") {
      for (const call of message.toolCalls ?? []) ids.set(call.id, call.providerCallId);
      say("model", modelParts(message, names, features));
    } else {
      const { result, attachments } = resultParts(message, ids.get(message.callId), names, features);
      say("results", [result]);
      attached.push(...attachments);
      if (messages[at + 1]?.role !== "tool") say("user", attached.splice(0));
    }
  }
  if (turns[0]?.speaker !== "user") turns.unshift({ speaker: "user", parts: [{ text: "(The conversation begins.)" }] });
  if (turns.at(-1)?.speaker === "model") say("user", [{ text: "Continue." }]);
  return turns.map(({ speaker, parts }) => ({ role: speaker === "model" ? "model" : "user", parts }));
}

function userParts(content: Content): Part[] {
  const parts = writeParts<Part>(content, {
    text: ({ text }) => (text ? [{ text }] : []),
    image: (image) => [imagePart(image)],
    // A part has no field for a name.
    file: (file) => [{ text: `The file ${quotedName(file)}:` }, pdfPart(file)],
  });
  return parts.length > 0 ? parts : [{ text: "(empty)" }];
}

function modelParts(
  { content, toolCalls = [], opaque }: AssistantMessage,
  names: WireNames,
  features: Features,
): Part[] {
  if (content === "" && toolCalls.length === 0) return [];
  // Results match calls by order. Only an id that the API gave goes back, since Vertex AI has refused the field.
  const calls = toolCalls.map(({ name, args, providerCallId: id }) => ({
    name,
    part: { functionCall: { ...(id && { id }), name: names.name(name), args: isRecord(args) ? args : {} } },
  }));
  const parts = laidOut(features.storedSignatures ? opaque?.data : undefined, content, calls);
  const first = parts.find((part) => part.functionCall);
  if (first && features.signedCalls) first.thoughtSignature ??= FOREIGN_SIGNATURE;
  return parts;
}

// An image or a file that can't go inside the result follows it in a turn of the user's.
function resultParts(
  { toolName, content, isError }: ToolMessage,
  id: string | undefined,
  names: WireNames,
  features: Features,
): { result: Part; attachments: Part[] } {
  const name = names.name(toolName);
  const media = writeParts(content, {
    text: () => [],
    image: (image) => [imagePart(image)],
    file: (file) => [pdfPart(file)],
  });
  const inside = features.imagesInResults && media.every(({ inlineData }) => inlineData);
  const follows = media.length > 0 && !inside;
  const files = filesOf(content).map(quotedName).join(", ");
  const said = [textOf(content), files && `Files: ${files}`].filter(Boolean).join("\n");
  const text = said || (follows ? "The images follow." : "");
  const functionResponse = {
    ...(id && { id }),
    name,
    response: isError ? { error: text } : { output: text },
    ...(media.length > 0 && inside && { parts: media }),
  };
  return {
    result: { functionResponse },
    attachments: follows ? [{ text: `${files ? "Files" : "Images"} from ${name}:` }, ...media] : [],
  };
}

function pdfPart(file: FilePart): Part {
  const { data, url } = writePdf(file);
  const mimeType = "application/pdf";
  return data === undefined ? { fileData: { fileUri: url, mimeType } } : { inlineData: { mimeType, data } };
}

function imagePart(image: ImagePart): Part {
  const inline = imageData(image);
  if (inline) return { inlineData: { mimeType: inline.mediaType, data: inline.data } };
  // The API wants a type along with a URL, and only the name can tell it.
  const fileUri = imageUrl(image);
  const extension = /^[^?#]*\.(png|webp|gif|heic|heif)(?:[?#]|$)/i.exec(fileUri)?.[1] ?? "jpeg";
  return { fileData: { fileUri, mimeType: `image/${extension.toLowerCase()}` } };
}
