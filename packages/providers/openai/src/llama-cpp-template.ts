import { isRecord, ProviderError } from "@toolsure/core";
import { type HttpReply, type RequestWatch, ServerFailure, SharedLookup } from "@toolsure/core/adapter";
import type { Connection } from "./connect.ts";

/** llama-server accepts `tools` even when the model's chat template has no place for them, and leaves them out. */
export class LlamaCppTemplate {
  readonly #connection: Connection;
  readonly #drops: SharedLookup<boolean>;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#drops = new SharedLookup(connection.server, (watch) => this.#ask(watch));
  }

  /** Whether the server is known to leave tools out. */
  get dropsTools(): boolean {
    return this.#drops.known === true;
  }

  /** Throws `tools_unsupported` if this response comes from a llama-server whose model never saw the tools. */
  async assertSawTools(response: HttpReply, signal: AbortSignal): Promise<void> {
    if (!response.headers.get("server")?.includes("llama.cpp")) return;
    // A reply is on its way, and is worth more than this check, which the next request makes again.
    if (!(await this.#drops.get(signal).catch(() => false))) return;
    throw new ProviderError(
      `${this.#connection.server.label} does not show tools to its model, whose chat template has no place for them. Use mode "auto", or start llama-server with a --chat-template-file that has.`,
      { reason: "tools_unsupported" },
    );
  }

  async #ask(watch: RequestWatch): Promise<boolean> {
    const { url, server, transport } = this.#connection;
    const address = new URL(url);
    address.pathname = url.pathname.replace(/(\/v1)?\/?$/, "/props");
    // A server that routes between models needs the name, and any other ignores it.
    address.searchParams.set("model", server.model);
    try {
      const props = await watch.wait(transport.getJson(address, watch.signal));
      if (!isRecord(props) || props.chat_template_tool_use) return false;
      return isRecord(props.chat_template_caps) && props.chat_template_caps.supports_tools === false;
    } catch (error) {
      // A proxy that does not pass /props on will not do so later either.
      if (error instanceof ServerFailure && [401, 403, 404, 405, 501].includes(error.status ?? 0)) return false;
      throw error;
    }
  }
}
