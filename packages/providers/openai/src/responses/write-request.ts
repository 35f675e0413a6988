import {
  type Content,
  type JsonSchema,
  type ModelRequest,
  ProviderError,
  type ToolMessage,
  type ToolSpec,
  textOf,
} from "@toolsure/core";
import { imageUrl, objectRoot, type WireNames, writeParts, writePdf } from "@toolsure/core/adapter";
import type { OpenAI } from "openai";
import { TurnWriter } from "./replay-turn.ts";
import { writeReplySchema, writeSchema } from "./write-schema.ts";

type Part =
  OpenAI.Responses.ResponseInputText | OpenAI.Responses.ResponseInputImage | OpenAI.Responses.ResponseInputFile;

/** The body of a Responses request. Without `withState`, earlier reasoning is left out. The API has no `seed` or `stop`. */
export function writeRequest(
  model: string,
  { system, messages, tools, toolChoice, responseSchema, settings }: ModelRequest,
  names: WireNames,
  withState: boolean,
): OpenAI.Responses.ResponseCreateParamsStreaming {
  const turns = new TurnWriter(names, withState);
  return {
    model,
    instructions: system,
    input: messages.flatMap((message): OpenAI.Responses.ResponseInput => {
      if (message.role === "assistant") return turns.write(message);
      if (message.role === "user") return [{ role: "user", content: writeContent(message.content) }];
      return [{ type: "function_call_output", call_id: names.resultId(message.callId), output: writeResult(message) }];
    }),
    tools: tools?.map((tool) => writeTool(tool, names)),
    tool_choice: toolChoice,
    text: responseSchema && { format: writeFormat(responseSchema) },
    temperature: settings.temperature,
    top_p: settings.topP,
    reasoning: settings.reasoning && { effort: settings.reasoning },
    max_output_tokens: settings.maxOutputTokens,
    store: false,
    stream: true,
  };
}

function writeTool({ name, description, parameters }: ToolSpec, names: WireNames): OpenAI.Responses.FunctionTool {
  // Were `strict` left out, the API would turn it on and make every optional argument required.
  const { schema, strict } = writeSchema(objectRoot(parameters));
  return { type: "function", name: names.name(name), description, parameters: schema, strict };
}

function writeFormat(schema: JsonSchema): OpenAI.Responses.ResponseFormatTextJSONSchemaConfig {
  if (schema.type !== "object" || schema.anyOf || schema.oneOf || schema.allOf) {
    throw new ProviderError(
      'The Responses API holds a reply only to a schema of an object. Use mode "auto" or "prompted".',
      { reason: "schema_unsupported" },
    );
  }
  return { type: "json_schema", name: "reply", ...writeReplySchema(schema) };
}

function writeResult({ content, isError }: ToolMessage): string | Part[] {
  const written = writeContent(content);
  if (!isError) return written;
  return typeof written === "string" ? `Error: ${written}` : [{ type: "input_text", text: "Error:" }, ...written];
}

function writeContent(content: Content): string | Part[] {
  const parts = writeParts<Part>(content, {
    text: ({ text }) => [{ type: "input_text", text }],
    image: (image) => [{ type: "input_image", image_url: imageUrl(image), detail: "auto" }],
    file(file) {
      const { filename, data, url } = writePdf(file);
      return [{ type: "input_file", ...(data === undefined ? { file_url: url } : { filename, file_data: url }) }];
    },
  });
  return parts.every(({ type }) => type === "input_text") ? textOf(content) : parts;
}
