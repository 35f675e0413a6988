import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import {
  Client,
  type Tool as ListedTool,
  ProtocolError,
  specTypeSchemas,
  type Transport,
} from "@modelcontextprotocol/client";
import { LONGEST_TIMER_MS, untilAborted } from "@toolsure/base";
import type { ToolContext, ToolResult, ToolsureError } from "@toolsure/core";
import manifest from "../package.json" with { type: "json" };
import { jsonSchemaValidator } from "./json-schema-validator.ts";
import { listTools } from "./list-tools.ts";
import { openTransport } from "./open-transport.ts";
import { ProgramTransport } from "./program-transport.ts";
import { readResult } from "./read-result.ts";
import type { ServerEntry } from "./server-entry.ts";
import { reasonOf, serverError } from "./server-error.ts";

// The SDK gives up on a request after 60 s unless it is told otherwise.
const NO_TIMEOUT = LONGEST_TIMER_MS;
// Lets a burst of changes end, and paces a server that announces one whenever it is asked for its list.
const SETTLE_MS = 50;

interface Owner {
  /** For connecting, and for each list of tools. */
  timeoutMs: number;
  /** The server's tools have been listed anew. */
  onTools(): Promise<void>;
  warn(message: string): void;
}

/** One server, and the tools that it has now. */
export class McpConnection {
  readonly name: string;
  /** By the server's names. A tool that has not changed stays the same object. */
  tools: ReadonlyMap<string, ListedTool> = new Map();
  readonly #entry: ServerEntry;
  readonly #owner: Owner;
  #transport: Transport | undefined;
  #client: Client | undefined;
  #closed = false;
  #listing: Promise<void> = Promise.resolve();
  #listingQueued = false;

  constructor(entry: ServerEntry, owner: Owner) {
    this.name = entry.name;
    this.#entry = entry;
    this.#owner = owner;
  }

  /** Connects and lists the tools. After a failure, `close` is still to be called. */
  async open(signal: AbortSignal): Promise<void> {
    const { timeoutMs } = this.#owner;
    const deadline = AbortSignal.timeout(timeoutMs);
    const opening = this.#connect().then(() => this.#list());
    // A change that is announced meanwhile waits its turn.
    this.#listing = opening.catch(() => {});
    try {
      await untilAborted(opening, AbortSignal.any([signal, deadline]));
    } catch (error) {
      signal.throwIfAborted();
      const late = `it did not answer within ${timeoutMs} ms. Check that it speaks MCP, or raise connectTimeoutMs.`;
      const failed = this.#entry.type === "stdio" ? "could not be started" : "could not be reached";
      throw this.#failure(failed, deadline.aborted ? late : reasonOf(error), error);
    }
  }

  /** Calls a tool, unless it has changed since it was offered: the guard judged that definition. */
  async call(tool: ListedTool, args: Record<string, unknown>, { signal, progress }: ToolContext): Promise<ToolResult> {
    await untilAborted(this.#listing, signal);
    const client = this.#client;
    if (this.#closed || !client?.transport) throw this.#failure("can't be called", "its connection is closed.");
    if (this.tools.get(tool.name) !== tool) {
      throw serverError(this.name, "has changed or removed this tool since it was offered, so the call did not run.");
    }
    const options = { signal, timeout: NO_TIMEOUT, onprogress: progress, toolDefinition: tool };
    const result = await client.callTool({ name: tool.name, arguments: args }, options).catch((error: unknown) => {
      signal.throwIfAborted();
      if (error instanceof ProtocolError) throw serverError(this.name, `failed the call: ${error.message}`, error);
      throw this.#failure("gave no answer, and the call may or may not have taken effect", reasonOf(error), error);
    });
    // If the call has changed the tools, the model's next step sees that.
    await untilAborted(this.#listing, signal);
    return readResult(result);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (this.#client?.transport ? this.#client : this.#transport)?.close();
  }

  async #connect(): Promise<void> {
    if (this.#entry.type === "http") return this.#connectAs("auto");
    // Some older programs exit on any request but `initialize`, and the newest refuse that one.
    try {
      await this.#connectAs("legacy");
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      await this.#transport?.close();
      if (this.#closed) throw error;
      await this.#connectAs("auto");
    }
  }

  async #connectAs(mode: "auto" | "legacy"): Promise<void> {
    const onChanged = (): void => this.#listAgain();
    const client = new Client(
      { name: "toolsure", version: manifest.version },
      {
        jsonSchemaValidator,
        versionNegotiation: { mode },
        listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged } },
      },
    );
    // The option above covers only servers that declare their changes in advance.
    client.setNotificationHandler("notifications/tools/list_changed", onChanged);
    this.#client = client;
    this.#transport = openTransport(this.#entry);
    await client.connect(this.#transport, { timeout: NO_TIMEOUT });
  }

  async #list(): Promise<void> {
    const client = this.#client;
    if (!client?.getServerCapabilities()?.tools) return;
    const options = { timeout: this.#owner.timeoutMs };
    const tools = await listTools(
      (params) => client.request({ method: "tools/list", params }, specTypeSchemas.Result, options),
      (problem) => this.#owner.warn(serverError(this.name, problem).message),
    );
    for (const [name, known] of this.tools) if (isDeepStrictEqual(tools.get(name), known)) tools.set(name, known);
    this.tools = tools;
  }

  #listAgain(): void {
    if (this.#listingQueued) return;
    this.#listingQueued = true;
    this.#listing = this.#listing.then(async () => {
      await sleep(SETTLE_MS);
      this.#listingQueued = false;
      await this.#list().catch((error: unknown) => {
        // The old definitions would pass pins that the new ones may not.
        this.tools = new Map();
        if (this.#closed) return;
        this.#owner.warn(
          this.#failure("did not list its changed tools, so all are withdrawn", reasonOf(error)).message,
        );
      });
      await this.#owner.onTools();
    });
  }

  #failure(what: string, reason: string, cause?: unknown): ToolsureError {
    const program = this.#transport instanceof ProgramTransport && !this.#closed ? this.#transport : undefined;
    const why = program?.ending ? `it ${program.ending}.` : reason;
    return serverError(this.name, `${what}: ${why}${program?.lastWords ?? ""}`, cause);
  }
}
