import { ConfigError, type Content } from "@toolsure/core";
import { isContentPart } from "@toolsure/core/internal";

/** One kept result. Times are in milliseconds since 1970. */
export interface Entry {
  /** The hash of the tool, the arguments and the principal. */
  key: string;
  /** The hash of the tool and the arguments, which finds a call for every principal. */
  call: string;
  tool: string;
  savedAt: number;
  /** By the `ttlMs` of the cache that stored it. */
  expiresAt?: number;
  content: Content;
}

/** Entries by key, the least recently used first. */
export type Entries = ReadonlyMap<string, Entry>;

/** One write. It names what it evicts, so that all who read it agree, whatever their own `maxSize`. */
export interface Change {
  /** The keys that were hit since the writer's last change, the latest last. */
  used?: string[];
  drop?: string[];
  set?: Entry;
}

/** Where a cache's entries are. */
export interface EntryStore {
  read<T>(look: (entries: Entries) => T): Promise<T>;
  /** Nobody else writes between `plan` and its change. `plan` may be called again. */
  write(plan: (entries: Entries) => Change): Promise<void>;
  clear(): Promise<void>;
}

/** Makes a change, in place. */
export function applyChange(entries: Map<string, Entry>, { used = [], drop = [], set }: Change): void {
  const putLast = (entry: Entry | undefined): void => {
    if (!entry) return;
    entries.delete(entry.key);
    entries.set(entry.key, entry);
  };
  for (const key of used) putLast(entries.get(key));
  for (const key of drop) entries.delete(key);
  putLast(set);
}

/** Whether a value is text, or a list of text and image parts. */
export function isContent(value: unknown): value is Content {
  return typeof value === "string" || (Array.isArray(value) && value.every(isContentPart));
}

/** Throws a `ConfigError` for a result that no cache can keep. */
export function checkContent(content: unknown): void {
  if (!isContent(content)) throw new ConfigError("A cached result must be text, or a list of text and image parts.");
}
