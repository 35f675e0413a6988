import { isRecord } from "@toolsure/base";
import { type Content, type ImagePart, type ModelRequest, ProviderError, textOf } from "@toolsure/core";
import { imageData, nearestEffort, WireNames, writeParts } from "@toolsure/core/adapter";
import type { ChatRequest, Message } from "ollama/browser";
import type { ModelFacts } from "./show-model.ts";
import { writeTool } from "./write-tool.ts";

const ANY_NAME = /^/;

/** The body of an `/api/chat` request. */
export function writeRequest(
  model: string,
  request: ModelRequest,
  contextWindow: number | undefined,
  { thinks = true, stops = [] }: ModelFacts,
): ChatRequest & { stream: true; truncate: boolean; shift: boolean } {
  const { system, messages, tools, responseSchema, settings } = request;
  const { options, ...fields } = settings.providerOptions?.ollama ?? {};
  const names = new WireNames(request, ANY_NAME);
  return {
    model,
    messages: [
      ...(system ? [{ role: "system", content: system }] : []),
      ...messages.map((message) => writeMessage(message, names)),
    ],
    tools: tools?.map(writeTool),
    format: responseSchema,
    stream: true,
    // Otherwise Ollama silently drops the start of a conversation that outgrows num_ctx.
    truncate: false,
    shift: false,
    think: thinks ? writeThink(model, settings) : undefined,
    ...fields,
    options: {
      num_ctx: contextWindow,
      num_predict: settings.maxOutputTokens,
      temperature: settings.temperature,
      seed: settings.seed,
      top_p: settings.topP,
      // A request's list replaces the Modelfile's.
      stop: settings.stopSequences?.length ? [...stops, ...settings.stopSequences] : undefined,
      ...(isRecord(options) && options),
    },
  };
}

// gpt-oss has levels, and ignores true and false. Other models have only those two.
function writeThink(model: string, { reasoning }: ModelRequest["settings"]): ChatRequest["think"] {
  if (model.includes("gpt-oss")) return nearestEffort(reasoning, ["low", "medium", "high"]);
  return reasoning && reasoning !== "none";
}

function writeMessage(
  message: ModelRequest["messages"][number],
  names: WireNames,
): Message & { tool_call_id?: string } {
  const content = textOf(message.content);
  if (message.role === "user") return { role: "user", content, images: writeImages(message.content) };
  if (message.role === "tool") {
    return {
      role: "tool",
      tool_name: message.toolName,
      tool_call_id: names.resultId(message.callId),
      content: message.isError ? `Error: ${content}` : content,
      images: writeImages(message.content),
    };
  }
  const { thinking } = isRecord(message.opaque?.data) ? message.opaque.data : {};
  return {
    role: "assistant",
    content,
    thinking: typeof thinking === "string" ? thinking : undefined,
    tool_calls: message.toolCalls?.map((call) => ({
      id: names.callId(call),
      function: { name: call.name, arguments: isRecord(call.args) ? call.args : {} },
    })),
  };
}

function writeImages(content: Content): string[] | undefined {
  const images = writeParts(content, { text: () => [], image: (image) => [base64Of(image)] });
  return images.length > 0 ? images : undefined;
}

function base64Of(image: ImagePart): string {
  const inline = imageData(image);
  if (inline) return inline.data;
  throw new ProviderError("Ollama can't fetch an image from a URL. Pass its base64 data and mediaType instead.", {
    reason: "bad_request",
  });
}
