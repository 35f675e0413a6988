import { Readable } from "node:stream";
import {
  ANYTHING,
  CALLBACK,
  checkOptions,
  fields,
  messageOf,
  must,
  type Rule,
  required,
  TEXT,
  untilAborted,
} from "@toolsure/base";
import {
  type Capabilities,
  ConfigError,
  type ModelEvent,
  type ModelRequest,
  type Provider,
  ProviderError,
  type ProviderOptions,
  ToolsureError,
} from "@toolsure/core";
import { type ChatTemplate, chatTemplate } from "./chat-template.ts";
import { type FetchModelOptions, fetchModel } from "./fetch/fetch-model.ts";
import { generate } from "./generate.ts";
import { importSdk, type LoadedModel, loadModel } from "./load-model.ts";
import { parseSettings } from "./parse-settings.ts";
import { schemaToGbnf } from "./schema-to-gbnf.ts";

/** `model` is a GGUF file's path or a Hugging Face name. `apiKey` and `baseUrl` are not used. */
export interface LocalProviderOptions extends ProviderOptions {
  /** Default: one for each core that the process may use. */
  threads?: number;
  /** A Jinja chat template, in place of the model's own. */
  chatTemplate?: string;
  /** How the model is fetched, if it is not cached yet. */
  download?: Omit<FetchModelOptions, "signal">;
}

const upTo = (most: number): Rule =>
  must(
    `a whole number from 1 to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most,
  );

const RULES: Record<keyof LocalProviderOptions, Rule> = {
  model: required(
    must('the path of a GGUF file, or "owner/repo" on Hugging Face', (value) => TEXT.test(value) && value !== ""),
  ),
  apiKey: ANYTHING,
  baseUrl: ANYTHING,
  contextWindow: upTo(2 ** 24),
  threads: upTo(512),
  chatTemplate: TEXT,
  download: fields<NonNullable<LocalProviderOptions["download"]>>({
    onProgress: CALLBACK,
    cacheDir: TEXT,
    endpoint: TEXT,
    token: TEXT,
  }),
};

/** A GGUF model that runs in this process. It is fetched and loaded on first use. */
export class LocalProvider implements Provider {
  readonly specVersion = 1;
  readonly name = "local";
  readonly model: string;
  readonly #options: LocalProviderOptions;
  #ready: { loaded: LoadedModel; template: ChatTemplate } | undefined;

  constructor(options: LocalProviderOptions) {
    checkOptions("LocalProvider", options, RULES);
    this.model = options.model;
    this.#options = { ...options };
  }

  async capabilities({ signal }: { signal: AbortSignal }): Promise<Capabilities> {
    const { loaded, template } = await this.#load(signal);
    return { nativeTools: template.takesTools, constrainedDecoding: true, contextWindow: loaded.contextWindow };
  }

  async parameterCount({ signal }: { signal: AbortSignal }): Promise<number> {
    return (await this.#load(signal)).loaded.model.fileInsights.totalParameters;
  }

  async *stream(request: ModelRequest): AsyncGenerator<ModelEvent> {
    const settings = parseSettings(request.settings);
    const gbnf = request.responseSchema && schemaToGbnf(request.responseSchema);
    const left = new AbortController();
    const signal = AbortSignal.any([request.signal, left.signal]);
    const { loaded, template } = await this.#load(signal);

    const { tokenizer, contextWindow, queue } = loaded;
    const text = template.render(request, tokenizer.quote, settings.templateVariables);
    const prompt = tokenizer.tokenize(text, contextWindow);
    if (!prompt || prompt.length >= contextWindow) {
      throw new ProviderError(
        `The prompt (${prompt?.length ?? `over ${contextWindow}`} tokens) leaves no room in the context window of ${contextWindow}. Send less, or raise contextWindow.`,
        { reason: "context_overflow" },
      );
    }
    if (prompt.length === 0) throw new ConfigError("The chat template gave an empty prompt. Check chatTemplate.");

    // The reply is buffered, so that a slow reader does not hold the model from other requests.
    const events = new Readable({ objectMode: true, read() {} });
    const reader: AsyncIterator<ModelEvent> = events[Symbol.asyncIterator]();
    // Some templates open the thinking block themselves, and the reply makes sense only with its tag.
    const isThinking = !gbnf && text.trimEnd().endsWith("<think>");
    if (isThinking) events.push({ type: "text", text: "<think>" });
    let failure: ToolsureError | undefined;
    queue(() =>
      generate(loaded, { prompt, gbnf, tools: request.tools ?? [], settings, isThinking, signal }, (event) =>
        events.push(event),
      ),
    )
      .catch((cause: unknown) => {
        const message = `llama.cpp failed while running ${this.model}: ${messageOf(cause)}`;
        failure = cause instanceof ToolsureError ? cause : new ProviderError(message, { retryable: false, cause });
      })
      .then(() => events.push(null));

    try {
      for (;;) {
        const next = await untilAborted(reader.next(), signal);
        if (next.done) break;
        yield next.value;
      }
      if (failure) throw failure;
    } finally {
      left.abort();
    }
  }

  async #load(signal: AbortSignal): Promise<{ loaded: LoadedModel; template: ChatTemplate }> {
    signal.throwIfAborted();
    if (this.#ready) return this.#ready;
    // A missing library must not show only after a download of gigabytes.
    await untilAborted(importSdk(), signal);
    const path = await fetchModel(this.model, { ...this.#options.download, signal });
    const loaded = await untilAborted(loadModel(path, this.#options), signal);
    const { fileInfo, tokens } = loaded.model;
    const source = this.#options.chatTemplate ?? fileInfo.metadata.tokenizer.chat_template;
    if (!source) {
      throw new ConfigError(
        `${this.model} has no chat template. Use an instruction-tuned model, or give chatTemplate.`,
      );
    }
    const names = { bos_token: tokens.bosString ?? "", eos_token: tokens.eosString ?? "" };
    this.#ready ??= { loaded, template: chatTemplate(source, names) };
    return this.#ready;
  }
}
