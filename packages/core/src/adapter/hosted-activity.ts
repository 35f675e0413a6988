import { isRecord, type Json } from "@toolsure/base";
import type { HostedToolUse, ModelEvent } from "../provider.ts";
import { asText } from "./read-fields.ts";

/** Makes the `source` and `hosted_tool` events of one reply. APIs repeat both, so each method gives only what is news. */
export class HostedActivity {
  readonly #urls = new Set<string>();
  readonly #uses = new Map<string, HostedToolUse>();

  /** Cites a page, given as an object with its address under `urlField` and perhaps a `title`. */
  cite(page: Json | undefined, urlField = "url"): ModelEvent[] {
    const [url, title] = isRecord(page) ? [asText(page[urlField]), asText(page.title)] : [];
    if (!url || this.#urls.has(url)) return [];
    this.#urls.add(url);
    return [{ type: "source", url, ...(title && { title }) }];
  }

  /** Says that the provider has begun to use a tool of its own. */
  start(id: string, name: string, input?: Json): ModelEvent[] {
    return this.#uses.has(id) ? [] : this.#tell({ id, name, status: "started" }, input);
  }

  /** Says that a use has ended, and first that it has begun if that is news too. `name` counts only then. */
  end(id: string, name: string, { failed = false, input }: { failed?: boolean; input?: Json } = {}): ModelEvent[] {
    const begun = this.start(id, name, input);
    const use = this.#uses.get(id);
    if (use?.status !== "started") return [];
    return [...begun, ...this.#tell({ ...use, status: failed ? "failed" : "done" }, input)];
  }

  #tell(use: HostedToolUse, input: Json | undefined): ModelEvent[] {
    const told = input === undefined || input === null ? use : { ...use, input };
    this.#uses.set(use.id, told);
    return [{ type: "hosted_tool", ...told }];
  }
}
