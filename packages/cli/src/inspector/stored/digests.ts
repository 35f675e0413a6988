import type { Session } from "@toolsure/core";
import { foldText } from "@toolsure/memory/store";
import { redactorOf } from "@toolsure/runtime";
import { LRUCache } from "lru-cache";
import { EntryWriter } from "../entry-writer.ts";
import type { Entry, Part, Status } from "../log-entry.ts";
import { addressOf } from "../page/address.ts";
import type { KnownRun, Records } from "./known-runs.ts";
import { readMemory, revisionOf } from "./read-memory.ts";
import { readRun, runEntries, statusOfTurn, turnEntries } from "./stored-entries.ts";
import { turnsIn } from "./turns.ts";

const TITLE_CHARACTERS = 200;
const CACHED_CHARACTERS = 2 ** 25;

/** What a list needs of a run, or of a conversation in memory. It is made from entries, so a search finds no secret. */
export interface Digest {
  title: string;
  /** All that it says, folded for a search. */
  text: string;
  turns: { runId?: string; createdAt?: number; status: Status }[];
}

/** Makes digests, and keeps each for as long as its source stays the same. */
export class Digests {
  readonly #records: Records;
  readonly #cache = new LRUCache<string, Digest & { version: string }>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ text, turns }) => 500 + text.length + 50 * turns.length,
  });

  constructor(records: Records) {
    this.#records = records;
  }

  async ofMemory(session: Session): Promise<Digest | undefined> {
    const { agent } = this.#records;
    const { memory } = agent;
    if (!memory) return undefined;
    return this.#cached(addressOf(session), (await revisionOf(memory, session))?.toString(), async () => {
      const { entries } = await readMemory(memory, session, Infinity);
      const redaction = redactorOf(agent);
      redaction?.learn(entries.flatMap(({ messages }) => messages));
      const writer = new EntryWriter(redaction);
      const turns = turnsIn(entries);
      const digest = digestOf(turns.flatMap((turn) => turnEntries(writer, turn)));
      return {
        ...digest,
        turns: turns.map((turn) => ({ runId: turn.runId, createdAt: turn.createdAt, status: statusOfTurn(turn) })),
      };
    });
  }

  ofRun({ runId, logged, status, updatedAt }: KnownRun): Promise<Digest> {
    const { agent, log } = this.#records;
    return this.#cached(addressOf({ runId }), `${status} ${updatedAt} ${!logged}`, async () => {
      if (logged) return digestOf(log.entriesOf(runId));
      const redaction = redactorOf(agent);
      const stored = await agent.runs.load(runId);
      return digestOf(stored ? runEntries(new EntryWriter(redaction), readRun(stored, redaction)) : []);
    });
  }

  async #cached(key: string, version: string | undefined, make: () => Promise<Digest>): Promise<Digest> {
    const kept = this.#cache.get(key);
    if (kept && kept.version === version) return kept;
    const digest = await make();
    if (version !== undefined) this.#cache.set(key, { ...digest, version });
    return digest;
  }
}

function digestOf(entries: Iterable<Entry>): Digest {
  let title = "";
  const texts: (string | undefined)[] = [];
  for (const entry of entries) {
    const words = wordsOf(entry);
    if (entry.type === "start") title ||= words.join(" ").trim().slice(0, TITLE_CHARACTERS);
    texts.push(...words);
  }
  return { title, text: foldText(texts.join("\n")), turns: [] };
}

function wordsOf(entry: Entry): (string | undefined)[] {
  const ofParts = (parts: Part[]): string[] =>
    parts.flatMap((part) => (part.type === "text" ? part.text : part.type === "file" ? part.name : []));
  switch (entry.type) {
    case "start":
      return ofParts(entry.prompt);
    case "steer":
    case "result":
      return ofParts(entry.content);
    case "reply":
    case "said":
      return [entry.text];
    case "call":
      return [entry.tool, entry.args];
    case "done":
    case "incomplete":
      return [entry.content];
    case "stopped":
      return [entry.unfinished?.text];
    case "failed":
      return [entry.unfinished?.text, entry.error.code, entry.error.message];
    default:
      return [];
  }
}
