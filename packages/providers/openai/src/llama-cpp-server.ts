import { isRecord } from "@toolsure/base";
import { type ModelRequest, ProviderError } from "@toolsure/core";
import { type RequestWatch, ServerFailure, SharedLookup } from "@toolsure/core/adapter";
import type { OpenAIConnection } from "./connect.ts";

/** What llama-server says of its model. No other server is asked, so all of it is unknown until the first response. */
export class LlamaCppServer {
  readonly #connection: OpenAIConnection;
  readonly #drops: SharedLookup<boolean>;
  readonly #parameterCount: SharedLookup<number>;
  #isLlamaCpp = false;

  constructor(connection: OpenAIConnection) {
    this.#connection = connection;
    this.#drops = new SharedLookup(connection.server, (watch) => this.#askForTemplate(watch));
    this.#parameterCount = new SharedLookup(connection.server, (watch) => this.#askForSize(watch));
  }

  /** Whether it is known to leave out tools or past calls. It accepts both even when the chat template has no place for them. */
  get dropsTools(): boolean {
    return this.#drops.known === true;
  }

  /** Learns whose response this is, and throws `tools_unsupported` if the model is not shown tools or its own calls. */
  async checkResponse(response: Response, { tools, signal }: ModelRequest): Promise<void> {
    this.#isLlamaCpp = response.headers.get("server")?.includes("llama.cpp") === true;
    if (!this.#isLlamaCpp || !tools) return;
    // A reply is on its way, and is worth more than this check, which the next request makes again.
    if (!(await this.#drops.get(signal).catch(() => false))) return;
    throw new ProviderError(
      `${this.#connection.server.label} does not show tools or earlier calls to its model, whose chat template has no place for them. Use mode "auto", or start llama-server with a --chat-template-file that has.`,
      { reason: "tools_unsupported" },
    );
  }

  /** The model's size. A run can do without it, so a failure only leaves it unknown until the next request. */
  async parameterCount(signal: AbortSignal): Promise<number | undefined> {
    return (this.#isLlamaCpp && (await this.#parameterCount.get(signal).catch(() => 0))) || undefined;
  }

  async #askForTemplate(watch: RequestWatch): Promise<boolean> {
    const { chat_template_tool_use, chat_template_caps } = await this.#get("/props", watch);
    if (chat_template_tool_use || !isRecord(chat_template_caps)) return false;
    // SmolLM3's template has tools and no calls, so the model never sees that it has made one, and makes it again.
    return chat_template_caps.supports_tools === false || chat_template_caps.supports_tool_calls === false;
  }

  async #askForSize(watch: RequestWatch): Promise<number> {
    const { data } = await this.#get("/v1/models", watch);
    const models = Array.isArray(data) ? data.filter(isRecord) : [];
    // A server with one model answers to any name.
    const model = models.length === 1 ? models[0] : models.find(({ id }) => id === this.#connection.server.model);
    return (isRecord(model?.meta) && Number(model.meta.n_params)) || 0;
  }

  async #get(path: string, watch: RequestWatch): Promise<Record<string, unknown>> {
    const { url, server, transport } = this.#connection;
    const address = new URL(url);
    address.pathname = url.pathname.replace(/(\/v1)?\/?$/, path);
    // A server that routes between models needs the name, and any other ignores it.
    address.searchParams.set("model", server.model);
    try {
      const body = await watch.wait(transport.getJson(address, watch.signal));
      return isRecord(body) ? body : {};
    } catch (error) {
      // A proxy that does not pass this on will not do so later either.
      if (error instanceof ServerFailure && [401, 403, 404, 405, 501].includes(error.status ?? 0)) return {};
      throw error;
    }
  }
}
