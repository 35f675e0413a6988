import { messageOf, warn } from "@toolsure/base";
import { sha256 } from "@toolsure/base/node";
import type { ToolSpec } from "@toolsure/core";
import { LRUCache } from "lru-cache";
import { nearestTools } from "./nearest-tools.ts";
import type { Embed } from "./search-options.ts";
import { type Matches, WordIndex } from "./word-index.ts";

const MAX_MATCHES = 30;
const MAX_BY_MEANING = 4;
/** What a long text asks for stands at one of its ends, and the rest is material. */
const END_CHARS = 1000;
/** A word with a joint in it, which can only be meant as a name. */
const CODE_NAME = /[\p{L}\p{N}][_.:/-]+[\p{L}\p{N}]|\p{Ll}\p{Lu}/u;

/** Searches one list of tools. It holds nothing of a run. */
export class ToolIndex {
  readonly byName: ReadonlyMap<string, ToolSpec>;
  readonly #tools: readonly ToolSpec[];
  readonly #embed: Embed | undefined;
  readonly #words: WordIndex;
  /** By the query's hash. Each step asks again about each message, and must get the same even if the hook has since recovered. */
  readonly #answers = new LRUCache<string, Promise<Matches>>({ max: 2000 });

  constructor(tools: readonly ToolSpec[], embed: Embed | undefined) {
    this.byName = new Map(tools.map((tool) => [tool.name, tool]));
    this.#tools = tools;
    this.#embed = embed;
    this.#words = new WordIndex(tools);
  }

  /** The tools that match each text. */
  search(texts: readonly string[]): Promise<Matches[]> {
    const fresh: string[] = [];
    // This runs once `fresh` is complete, so that the hook gets them together.
    const nearest = Promise.resolve().then(() => this.#nearest(fresh));
    const answers = texts.map((text) => {
      const query = endsOf(text);
      const key = sha256(query, "base64url");
      const known = this.#answers.get(key);
      if (known) return known;
      const at = fresh.push(query) - 1;
      const answer = nearest.then((lists) => this.#matches(query, lists[at] ?? []));
      this.#answers.set(key, answer);
      return answer;
    });
    return Promise.all(answers);
  }

  /** The tools whose names a text has, where those can't be plain words. */
  namedIn(text: string): string[] {
    const words = new Set(text.match(/[\p{L}\p{N}](?:[\p{L}\p{N}_.:/-]*[\p{L}\p{N}])?/gu));
    return [...words].filter((word) => this.byName.has(word) && CODE_NAME.test(word));
  }

  /** The tools that a query names, and then by turns those that match its words and its meaning. */
  #matches(query: string, nearest: string[]): Matches {
    const named = this.byName.has(query) ? [query] : this.namedIn(query);
    const { best: byWords, runnersUp } = this.#words.search(query, MAX_MATCHES);
    const byTurns = nearest.flatMap((name, at) => [name, ...byWords.slice(at, at + 1)]);
    return { best: [...new Set([...named, ...byTurns, ...byWords])].slice(0, MAX_MATCHES), runnersUp };
  }

  async #nearest(queries: string[]): Promise<string[][]> {
    if (!this.#embed || queries.length === 0) return [];
    try {
      return await nearestTools(this.#embed, this.#tools, queries, MAX_BY_MEANING);
    } catch (error) {
      warn(`toolSearch.embed failed, so tools are searched by words alone: ${messageOf(error)}`);
      return [];
    }
  }
}

const ids = new WeakMap<object, number>();
let lastId = 0;
const byList = new WeakMap<readonly ToolSpec[], { embed: Embed | undefined; index: ToolIndex }>();
// `activeTools`, `extraTools` and agents that are made for each request give new lists of the same tools.
const byTools = new LRUCache<string, ToolIndex>({ max: 16 });

/** The index of these tools, which is built once. */
export function indexOf(tools: readonly ToolSpec[], embed: Embed | undefined): ToolIndex {
  const known = byList.get(tools);
  if (known && known.embed === embed) return known.index;
  const key = [embed && idOf(embed), ...tools.map(idOf)].join();
  const index = byTools.get(key) ?? new ToolIndex(tools, embed);
  byTools.set(key, index);
  byList.set(tools, { embed, index });
  return index;
}

function idOf(thing: object): number {
  const id = ids.get(thing) ?? ++lastId;
  ids.set(thing, id);
  return id;
}

function endsOf(text: string): string {
  const ends = text.length > 2 * END_CHARS ? `${text.slice(0, END_CHARS)}\n${text.slice(-END_CHARS)}` : text;
  return ends.trim().toWellFormed();
}
