import { type AnyTool, ConfigError } from "@toolsure/core";
import { assertTool } from "@toolsure/core/internal";

/** Tools by name, in the order that they were added. */
export class ToolRegistry<Context = unknown> implements Iterable<AnyTool<Context>> {
  readonly #tools = new Map<string, AnyTool<Context>>();

  constructor(tools: Iterable<AnyTool<Context>> = []) {
    for (const tool of tools) this.register(tool);
  }

  /** How many tools there are. */
  get size(): number {
    return this.#tools.size;
  }

  /** Adds a tool. A name that is taken is a `ConfigError`. */
  register(tool: AnyTool<Context>): void {
    assertTool(tool);
    if (this.#tools.has(tool.name)) {
      throw new ConfigError(`There are two tools named ${JSON.stringify(tool.name)}. Rename one of them.`);
    }
    this.#tools.set(tool.name, tool);
  }

  /** Removes a tool, and says whether it was there. */
  unregister(name: string): boolean {
    return this.#tools.delete(name);
  }

  /** Whether there is a tool of this name. */
  has(name: string): boolean {
    return this.#tools.has(name);
  }

  /** The tool of this name, if there is one. */
  get(name: string): AnyTool<Context> | undefined {
    return this.#tools.get(name);
  }

  [Symbol.iterator](): Iterator<AnyTool<Context>> {
    return this.#tools.values();
  }
}
