import { isRecord, listIn, toJsonText } from "@toolsure/base";
import type { CallIdentity } from "../decision.ts";
import { Recent } from "../recent.ts";
import { type Coroutine, consultStore, storeFailure } from "../steps.ts";
import type { GuardStore } from "../stores/guard-store.ts";
import { storeKey } from "../stores/store-key.ts";
import { SessionSources } from "./session-sources.ts";

/** Names a conversation. */
export type SessionName = Pick<CallIdentity, "principal" | "sessionId">;

/** A session's sources as this process has them. They know more than their saved form, such as whole phrases. */
interface Copy {
  sources: SessionSources;
  saved: string;
}

const MCP_KEYS = ["content", "structuredContent", "isError", "_meta"];
const MCP_PARTS: readonly unknown[] = ["text", "image", "audio", "resource", "resource_link"];
const MAX_SESSIONS = 1000;
/** Once a session has been told this much, it goes on from its saved form. A longer result counts as its start. */
const MAX_CHARS = 1_000_000;

/** The sources of the sessions whose caller doesn't hand them in. The store keeps each as the one label of a key of its own. */
export class StoredSources {
  readonly #copies = new Recent<string, Copy>(MAX_SESSIONS);
  /** The keys whose text is being replaced, so that the store has none for a moment. */
  readonly #saving = new Set<string>();

  *read(store: GuardStore, session: SessionName): Coroutine<SessionSources> {
    return (yield* this.#copyOf(store, sourcesKey(session))).sources;
  }

  /** If two processes do this at once, both texts are read next time, or one is lost and a person is asked more often. */
  *change(store: GuardStore, session: SessionName, add: (to: SessionSources) => void): Coroutine<void> {
    const key = sourcesKey(session);
    const copy = yield* this.#copyOf(store, key, MAX_CHARS);
    const before = copy.saved;
    add(copy.sources);
    copy.saved = copy.sources.save();
    // Indexes take several times the room of their text.
    this.#copies.set(key, copy, 8 * (copy.sources.chars + copy.saved.length));
    if (copy.saved === before) return;
    this.#saving.add(key);
    try {
      yield* consultStore(() => store.clearLabels(key));
      yield* consultStore(() => store.addLabels(key, [copy.saved]));
    } finally {
      this.#saving.delete(key);
    }
  }

  *#copyOf(store: GuardStore, key: string, maxChars = Infinity): Coroutine<Copy> {
    const [wasSaving, savedBefore] = [this.#saving.has(key), this.#copies.get(key)?.saved];
    const kept = yield* consultStore(() => store.labels(key));
    if (!Array.isArray(kept)) throw storeFailure("labels must give a list");
    const known = this.#copies.get(key);
    // The store may have answered from before a change that this process has made meanwhile.
    if (known && (wasSaving || this.#saving.has(key) || known.saved !== savedBefore)) return known;
    if (known && kept.length === 1 && kept[0] === known.saved && known.sources.chars <= maxChars) return known;
    const sources = new SessionSources();
    for (const saved of kept) sources.load(saved);
    return { sources, saved: "" };
  }
}

/** The key under which a store keeps a session's sources. */
export function sourcesKey({ principal, sessionId }: SessionName): string {
  return storeKey("sources", principal, sessionId);
}

/** Adds a result in any form to some sources. One that says it is an error is no source. */
export function addAnyResult(sources: SessionSources, tool: string, args: unknown, result: unknown): void {
  const texts = textsOf(result);
  if (isRecord(result) && result.isError === true) sources.addText(tool, texts.join("\n"));
  else sources.addResult(tool, args, texts);
}

/** The texts that a model is shown of a result, which may be in MCP's form. */
export function textsOf(result: unknown): string[] {
  const parts = listIn(isRecord(result) ? result.content : result);
  // A record of the tool's own may have such a `content` too, beside its sender.
  const hasOwnKeys = isRecord(result) && Object.keys(result).some((key) => !MCP_KEYS.includes(key));
  const isMcp =
    !hasOwnKeys && parts.length > 0 && parts.every((part) => isRecord(part) && MCP_PARTS.includes(part.type));
  const structured = isRecord(result) ? (result.structuredContent ?? []) : [];
  const texts = isMcp
    ? [...parts.flatMap((part) => Object(part).text ?? Object(part).resource?.text ?? []), ...[structured].flat()]
    : [result ?? ""];
  return texts.map((text) => (typeof text === "string" ? text : toJsonText(text)).slice(0, MAX_CHARS));
}
