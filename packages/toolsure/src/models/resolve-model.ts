import { closestName, count, isRecord, must, type Rule, TEXT } from "@toolsure/base";
import {
  type Capabilities,
  ConfigError,
  type ModelEvent,
  type ModelRequest,
  type Provider,
  type ProviderOptions,
} from "@toolsure/core";
import { loadProvider, PREFIXES, type Prefix, prefixOf } from "../prefixes.ts";

/** How to reach the model that a string names. */
export type ModelConnection = Omit<ProviderOptions, "model">;

/** What each field of a `ModelConnection` has to be. */
export const CONNECTION_RULES: Record<keyof ModelConnection, Rule> = {
  apiKey: TEXT,
  baseUrl: must(
    "a URL that begins with http:// or https://",
    (value) => typeof value === "string" && /^https?:\/\//i.test(value) && URL.canParse(value),
  ),
  contextWindow: count(1),
};

/** The provider for a `model` option. A name is checked now, and its adapter is loaded on first use. */
export function resolveModel(model: string | Provider, { apiKey, baseUrl, contextWindow }: ModelConnection): Provider {
  if (typeof model === "string") {
    const { prefix, name } = splitModelName(model, baseUrl);
    return new LazyProvider(prefix, name, () => loadProvider(prefix, { model: name, apiKey, baseUrl, contextWindow }));
  }
  if (!isRecord(model) || typeof model.stream !== "function" || typeof model.capabilities !== "function") {
    throw new ConfigError('model must be a name such as "ollama/gemma3:4b", or a Provider.');
  }
  if (model.specVersion !== 1) {
    throw new ConfigError(`The provider has specVersion ${model.specVersion}, and this toolsure knows 1. Update both.`);
  }
  if (apiKey !== undefined || baseUrl !== undefined) {
    throw new ConfigError("apiKey and baseUrl apply to a model's name. Give them to the Provider itself.");
  }
  return model;
}

/** Splits off one prefix. With a `baseUrl`, what is no prefix of ours belongs to the name, as in `Qwen/Qwen3-8B`. */
function splitModelName(model: string, baseUrl: string | undefined): { prefix: Prefix; name: string } {
  const slash = model.indexOf("/");
  const prefix = prefixOf(model, baseUrl);
  if (prefix) {
    const name = model.slice(slash + 1) || (prefix === "ollama" && (process.env.OLLAMA_MODEL || "llama3"));
    if (name) return { prefix, name };
    throw new ConfigError(`model "${model}" names no model. Put its name after the prefix.`);
  }
  if (model.trim() === "") throw new ConfigError('model is empty. Give a name such as "ollama/gemma3:4b".');
  if (slash < 0 || baseUrl !== undefined) return { prefix: "openai", name: model };

  const unknown = model.slice(0, slash);
  const meant = closestName(unknown, PREFIXES);
  const advice = meant
    ? `Did you mean "${meant}${model.slice(slash)}"?`
    : `Use one of ${PREFIXES.join("/, ")}/, or set baseUrl for an OpenAI-compatible server.`;
  throw new ConfigError(`There is no provider "${unknown}/". ${advice}`);
}

class LazyProvider implements Provider {
  readonly specVersion = 1;
  readonly name: string;
  readonly model: string;
  readonly #make: () => Promise<Provider>;
  #loading: Promise<Provider> | undefined;
  #loaded: Provider | undefined;

  constructor(name: string, model: string, make: () => Promise<Provider>) {
    this.name = name;
    this.model = model;
    this.#make = make;
  }

  get account(): string | undefined {
    return this.#loaded?.account;
  }

  async capabilities(options: { signal: AbortSignal }): Promise<Capabilities> {
    return (await this.#load()).capabilities(options);
  }

  async parameterCount(options: { signal: AbortSignal }): Promise<number | undefined> {
    return (await this.#load()).parameterCount?.(options);
  }

  // Once loaded, events come straight from the adapter, with no generator in between.
  stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    return this.#loaded?.stream(request) ?? this.#loadAndStream(request);
  }

  async *#loadAndStream(request: ModelRequest): AsyncIterable<ModelEvent> {
    yield* (await this.#load()).stream(request);
  }

  // A failure is not kept: the key that was missing may be set by the next run.
  async #load(): Promise<Provider> {
    try {
      this.#loading ??= this.#make();
      this.#loaded = await this.#loading;
      return this.#loaded;
    } catch (error) {
      this.#loading = undefined;
      throw error;
    }
  }
}
