import { type JsonObject, toJsonText } from "@toolsure/base";
import {
  type AssistantMessage,
  type Content,
  type FilePart,
  type ImagePart,
  type ModelRequest,
  ProviderError,
  type ToolMessage,
  textOf,
} from "@toolsure/core";
import {
  filesOf,
  imageData,
  imagesOf,
  imageUrl,
  refuseFile,
  type WireNames,
  writeParts,
  writePdf,
} from "@toolsure/core/adapter";
import { restoreTurn } from "./turn-state.ts";

/** Whom a prompt is for. */
export interface PromptTarget {
  version: "v2" | "v3" | "v4";
  /** The URLs that the provider fetches itself, by media type. */
  urls: Record<string, RegExp[]>;
  /** Whether earlier turns go back with their reasoning and the provider's metadata. */
  withState: boolean;
}

type Part = Record<string, unknown>;
type Turn = { role: "user" | "assistant" | "tool"; content: Part[] };

const NO_MESSAGE = "(no message)";

/** The conversation in a form that the strictest providers take: no turn is empty, and the user's comes first. */
export function writePrompt(request: ModelRequest, names: WireNames, target: PromptTarget): object[] {
  const turns: Turn[] = [];
  const add = (role: Turn["role"], content: Part[]): void => {
    const last = turns.at(-1);
    if (content.length === 0) return;
    if (last?.role === role) last.content.push(...content);
    else turns.push({ role, content });
  };
  // Many providers send a result's images as base64 text. All show those of a user's turn, so they follow in one.
  let images: Part[] = [];
  for (const [at, message] of request.messages.entries()) {
    if (message.role === "user") add("user", writeUser(message.content, target));
    else if (message.role === "assistant") {
      // Some APIs refuse a history with calls when no tools are on offer.
      add("assistant", request.tools ? writeAssistant(message, names, target) : callsInWords(message, target));
    } else {
      if (request.tools) add("tool", [writeResult(message, names)]);
      else add("user", writeText(resultInWords(message)));
      images.push(...writeAttachments(message, target));
      if (request.messages[at + 1]?.role === "tool") continue;
      add("user", images);
      images = [];
    }
  }
  if (turns[0]?.role !== "user") turns.unshift({ role: "user", content: writeText(NO_MESSAGE) });
  // A last assistant turn would be taken as the start of the reply.
  if (turns.at(-1)?.role === "assistant") add("user", writeText("Continue."));
  return request.system ? [{ role: "system", content: request.system.toWellFormed() }, ...turns] : turns;
}

function writeText(text: string): JsonObject[] {
  return text.trim() === "" ? [] : [{ type: "text", text: text.toWellFormed() }];
}

function writeUser(content: Content, target: PromptTarget): Part[] {
  const parts = writeParts<Part>(content, {
    text: ({ text }) => writeText(text),
    image: (image) => [writeImage(image, target) ?? refuseUrl()],
    file: (file) => [writeFile(file, target)],
  });
  return parts.length > 0 ? parts : writeText(NO_MESSAGE);
}

function writeAssistant(message: AssistantMessage, names: WireNames, { withState }: PromptTarget): Part[] {
  const calls = (message.toolCalls ?? []).map((call) => ({
    type: "tool-call",
    toolCallId: names.callId(call),
    toolName: names.name(call.name),
    input: structuredClone(call.args),
  }));
  const text = writeText(message.content);
  return withState ? restoreTurn(message, text, calls) : [...text, ...calls];
}

function callsInWords(message: AssistantMessage, { withState }: PromptTarget): Part[] {
  const { content, toolCalls = [] } = message;
  if (toolCalls.length === 0 && withState) return restoreTurn(message, writeText(content), []);
  const lines = toolCalls.map(({ name, args }) => `(I called ${name} with ${toJsonText(args)}.)`);
  return writeText([content, ...lines].filter(Boolean).join("\n"));
}

// As a JSON string, so that the result can't end its line and pose as the user.
function resultInWords({ toolName, content, isError }: ToolMessage): string {
  return `${JSON.stringify(toolName)} ${isError ? "failed" : "returned"}: ${JSON.stringify(textOf(content))}`;
}

function writeResult({ callId, toolName, content, isError }: ToolMessage, names: WireNames): Part {
  const text = textOf(content).toWellFormed();
  const attached = attachedTo(content);
  const value = text.trim() ? text : attached ? `(see the ${attached} that follow)` : "(no output)";
  // An API without a flag for errors gets the value alone.
  const output = isError ? { type: "error-text", value: `Error: ${value}` } : { type: "text", value };
  return { type: "tool-result", toolCallId: names.resultId(callId), toolName: names.name(toolName), output };
}

function attachedTo(content: Content): string | undefined {
  return filesOf(content).length > 0 ? "files" : imagesOf(content).length > 0 ? "images" : undefined;
}

// The tool has run and its result is in the history, so a refusal here would end every later run too.
function writeAttachments({ toolName, content }: ToolMessage, target: PromptTarget): Part[] {
  const unseen = { type: "text", text: "(an image at a URL, which cannot be shown)" };
  const parts = writeParts(content, {
    text: () => [],
    image: (image) => [writeImage(image, target) ?? unseen],
    file: (file) => [writeFile(file, target)],
  });
  const lead = `The ${attachedTo(content)} that ${JSON.stringify(toolName)} returned:`;
  return parts.length > 0 ? [...writeText(lead), ...parts] : [];
}

function writeFile(file: FilePart, target: PromptTarget): Part {
  const { filename, data, url } = writePdf(file);
  const mediaType = "application/pdf";
  const written = data === undefined ? writeLink(url, /^(\*|application\/(pdf|\*))/i, target) : writeData(data, target);
  return { type: "file", mediaType, filename, data: written ?? refuseFile(file) };
}

function writeImage(image: ImagePart, target: PromptTarget): Part | undefined {
  const inline = imageData(image);
  const data = inline ? writeData(inline.data, target) : writeLink(imageUrl(image), /^(\*|image\b)/i, target);
  return data === undefined ? undefined : { type: "file", mediaType: inline?.mediaType ?? "image/*", data };
}

function writeData(data: string, { version }: PromptTarget): unknown {
  return version === "v4" ? { type: "data", data } : data;
}

/** Nothing, for a URL that the provider won't fetch. Downloading it here would let a conversation reach our network. */
function writeLink(address: string, types: RegExp, { version, urls }: PromptTarget): unknown {
  const patterns = Object.entries(urls).flatMap(([type, list]) => (types.test(type) ? list : []));
  if (!URL.canParse(address) || !patterns.some((pattern) => address.toLowerCase().search(pattern) >= 0)) return;
  const url = new URL(address);
  return version === "v4" ? { type: "url", url } : url;
}

function refuseUrl(): never {
  throw new ProviderError("This provider does not fetch an image at that URL. Give the image's data and mediaType.", {
    reason: "bad_request",
  });
}
