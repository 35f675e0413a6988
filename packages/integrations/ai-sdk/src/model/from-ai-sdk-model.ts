import { checkOptions, FLAG, isRecord, listOf, oneOf, warn } from "@toolsure/base";
import { type Capabilities, ConfigError, type ModelRequest, type Provider } from "@toolsure/core";
import {
  CONNECTION_RULES,
  completeSchema,
  isStrictSchema,
  mapSchema,
  objectRoot,
  type Server,
  streamReply,
  WireNames,
  withObjectReply,
} from "@toolsure/core/adapter";
import type { LanguageModel } from "ai";
import { ADVICE, explainFailure, refusesState } from "./read-failure.ts";
import { PartReader } from "./read-parts.ts";
import { type PromptTarget, writePrompt } from "./write-prompt.ts";

type DoStream = Extract<LanguageModel, { specificationVersion: "v4" }>["doStream"];
type CallOptions = Parameters<DoStream>[0];
type StreamPart = Awaited<ReturnType<DoStream>>["stream"] extends ReadableStream<infer Part> ? Part : never;

/** A language model of the AI SDK, of specification 2, 3 or 4. Told by shape, so that any copy of its types fits. */
export interface AiSdkModel {
  readonly specificationVersion: "v2" | "v3" | "v4";
  readonly provider: string;
  readonly modelId: string;
  readonly supportedUrls: PromiseLike<Record<string, RegExp[]>> | Record<string, RegExp[]>;
  doStream(options: never): PromiseLike<{ stream: ReadableStream<unknown> }>;
}

/** What an AI SDK model can't say of itself. By default it is taken to have tools and schemas, until it refuses one. */
export interface AiSdkModelOptions extends Partial<Capabilities> {
  /** How long the model may stay silent, before or within a reply. Default: 300,000. */
  stallTimeoutMs?: number;
}

const RULES = {
  nativeTools: FLAG,
  constrainedDecoding: FLAG,
  schemaWithTools: FLAG,
  files: listOf(oneOf(["pdf", "pdfUrl"])),
  contextWindow: CONNECTION_RULES.contextWindow,
  stallTimeoutMs: CONNECTION_RULES.stallTimeoutMs,
};

// Some other providers skip a PDF with no more than a warning.
const TAKES_PDFS = /^(anthropic|openai|azure|google|vertex|amazon-bedrock|bedrock|mistral|openrouter)(\.|$)/;

/** An AI SDK language model as the `model` of an agent. */
export function fromAiSdkModel(model: AiSdkModel, options: AiSdkModelOptions = {}): Provider {
  checkModel(model);
  checkOptions("fromAiSdkModel", options, RULES);
  const { provider: name, modelId } = model;
  const { stallTimeoutMs = 300_000, nativeTools = true, constrainedDecoding = true, ...more } = options;
  const server: Server = {
    label: name,
    model: modelId,
    stallTimeoutMs,
    secrets: [],
    hasUnknownKey: true,
    advice: ADVICE,
  };
  let hasWarned = model.specificationVersion === "v4";
  return {
    specVersion: 1,
    name,
    model: modelId,
    capabilities: () => ({ nativeTools, constrainedDecoding, files: filesTakenBy(model), ...more }),
    stream(request) {
      if (request.settings.reasoning && !hasWarned) {
        hasWarned = true;
        warn(
          `settings.reasoning does not reach ${name}, whose AI SDK provider is older than specification v4. Update it, or use providerOptions.`,
        );
      }
      const explain = (thrown: unknown): unknown => explainFailure(thrown, request);
      const reader = new PartReader(server, request);
      return streamReply(server, request, { send: (signal) => send(model, request, signal), reader, explain });
    },
  };
}

function filesTakenBy({ provider, supportedUrls }: AiSdkModel): Capabilities["files"] {
  if ("application/pdf" in Object(supportedUrls) || provider === "gateway") return ["pdf", "pdfUrl"];
  return TAKES_PDFS.test(provider) ? ["pdf"] : [];
}

function checkModel(model: unknown): void {
  if (!isRecord(model) || typeof model.doStream !== "function") {
    throw new ConfigError(
      'fromAiSdkModel takes a language model object, such as mistral("mistral-large-latest") or gateway("openai/gpt-5").',
    );
  }
  if (!["v2", "v3", "v4"].includes(String(model.specificationVersion))) {
    throw new ConfigError(
      `This model follows the AI SDK's specification ${String(model.specificationVersion)}, and @toolsure/ai-sdk reads v2, v3 and v4. Update the older of the two packages.`,
    );
  }
}

async function send(model: AiSdkModel, request: ModelRequest, signal: AbortSignal): Promise<AsyncIterable<unknown>> {
  const target = { version: model.specificationVersion, urls: await model.supportedUrls };
  const start = (withState: boolean): PromiseLike<{ stream: ReadableStream<StreamPart> }> =>
    Reflect.apply(model.doStream, model, [writeCall({ ...request, signal }, { ...target, withState }, model.provider)]);
  const { stream } = await Promise.resolve(start(true)).catch((thrown: unknown) => {
    // A signature binds to the conversation before it, and a stored item expires. The words alone are always taken.
    const hasState = request.messages.some((message) => message.role === "assistant" && message.opaque);
    if (hasState && refusesState(thrown)) return start(false);
    throw thrown;
  });
  const parts = new TransformStream<StreamPart, unknown>({
    transform(part, controller) {
      if (part.type === "error") throw part.error ?? "no details";
      // Our messages have no place for a file that a model made.
      if (part.type !== "file" && part.type !== "reasoning-file") controller.enqueue(part);
    },
  });
  // The signal here ends the stream of a model that ignores its own.
  return stream.pipeThrough(parts, { signal });
}

function writeCall(
  request: ModelRequest,
  target: PromptTarget,
  provider: string,
): Omit<CallOptions, "prompt" | "providerOptions"> & { prompt: unknown; providerOptions: unknown } {
  const { tools, responseSchema, settings, signal } = withObjectReply(request);
  const { temperature, maxOutputTokens, seed, topP, stopSequences, reasoning, providerOptions } = settings;
  const names = new WireNames(request);
  // These want a schema to spell out what is implied, which a local server may read otherwise.
  const isStrict = /^(openai|azure|google|gateway|openrouter)(\.|$)/.test(provider);
  return {
    prompt: writePrompt(request, names, target),
    // Some providers change a schema in place.
    tools: tools?.map(({ name, description, parameters }) => ({
      type: "function",
      name: names.name(name),
      description,
      inputSchema: JSON.parse(
        JSON.stringify(isStrict ? mapSchema(objectRoot(parameters), completeSchema) : objectRoot(parameters)),
      ),
      // Left out, OpenAI's Responses API takes it as true, and makes every optional argument required.
      strict: false,
    })),
    toolChoice: tools && { type: request.toolChoice ?? "auto" },
    responseFormat: responseSchema && { type: "json", schema: JSON.parse(JSON.stringify(responseSchema)) },
    temperature,
    maxOutputTokens,
    seed,
    topP,
    stopSequences: stopSequences && [...stopSequences],
    reasoning,
    // OpenAI's provider calls every response schema strict, and the API refuses one that is not.
    providerOptions:
      responseSchema && !isStrictSchema(responseSchema)
        ? { ...providerOptions, openai: { strictJsonSchema: false, ...providerOptions?.openai } }
        : providerOptions,
    abortSignal: signal,
  };
}
