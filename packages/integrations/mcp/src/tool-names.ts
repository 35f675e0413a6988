/** A server's tools, and what goes before each of their names. */
interface Offer {
  server: string;
  prefix: string;
  tools: Iterable<string>;
}

/**
 * What an agent calls each server's tools. A name that two servers want goes to neither: each gets `<server>_<tool>`.
 * A name never moves once given, so no server can take over another's rule in a policy, or rename its tool.
 */
export class ToolNames {
  readonly #given = new Map<string, string>();
  readonly #taken = new Set<string>();

  /** Names the tools that have no name yet. */
  assign(offers: readonly Offer[]): void {
    const fresh = offers
      .flatMap(({ server, prefix, tools }) => Array.from(tools, (tool) => ({ server, prefix, tool })))
      .filter(({ server, tool }) => this.get(server, tool) === undefined);
    const wanted = new Set<string>();
    for (const { prefix, tool } of fresh) (wanted.has(prefix + tool) ? this.#taken : wanted).add(prefix + tool);

    const clashing = new Set(fresh.filter(({ prefix, tool }) => this.#taken.has(prefix + tool)));
    // These choose first, since `<server>_<tool>` may be what a third server calls a tool.
    for (const { server, prefix, tool } of clashing) {
      this.#give(server, tool, `${prefix}${server.replace(/[^\w-]+/g, "_")}_${tool}`);
    }
    for (const { server, prefix, tool } of fresh.filter((each) => !clashing.has(each))) {
      this.#give(server, tool, prefix + tool);
    }
  }

  get(server: string, tool: string): string | undefined {
    return this.#given.get(JSON.stringify([server, tool]));
  }

  #give(server: string, tool: string, wanted: string): void {
    let name = wanted;
    for (let number = 2; this.#taken.has(name); number++) name = `${wanted}_${number}`;
    this.#taken.add(name);
    this.#given.set(JSON.stringify([server, tool]), name);
  }
}
