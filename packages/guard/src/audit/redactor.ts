import { everyMatcher } from "../match-rule.ts";
import { snapshotIfReadable } from "../snapshot.ts";
import { maskFields } from "./secret-fields.ts";
import { maskPairs } from "./secret-pairs.ts";
import { MASK, SecretValues } from "./secret-values.ts";
import { inSnakeCase, isWellKnownSecret } from "./well-known-keys.ts";

/** Masks the values of secret keys, and remembers them. */
export interface Redactor {
  /**
   * A copy in which `"[redacted]"` stands for the values of secret keys, at any depth and in pairs, tags and queries
   * within text, and for the secret values seen so far wherever a string holds them. A value that holds
   * no secret may be given back as it is.
   */
  apply<T>(value: T): T;
  /** Notes the secrets in a value. */
  learn(value: unknown): void;
}

// A short secret, such as "password", may well be an ordinary key too.
const MIN_LENGTH_IN_KEYS = 16;

/** Which keys a redactor takes to hold secrets. */
export interface SecretKeys {
  isSecretKey(key: string): boolean;
  /** The keys are only likely to hold secrets, so what is plainly none is left readable. */
  isGuess: boolean;
}

/** The keys that a policy lists. `*_token` matches `accessToken` and `X-Access-Token` too. */
export function listedSecrets(patterns: readonly string[]): SecretKeys {
  const isListed = keyTest(patterns);
  // A stored result keeps the secrets in its content under this key, so whoever reads the message knows them again.
  return { isSecretKey: (key) => key === "secretsInContent" || isListed(key), isGuess: false };
}

/** The well-known secret keys, but for those that match a pattern of `revealed`. */
export function wellKnownSecrets(revealed: readonly string[] = []): SecretKeys {
  const isRevealed = keyTest(revealed);
  return { isSecretKey: (key) => isWellKnownSecret(key) && !isRevealed(key), isGuess: true };
}

function keyTest(patterns: readonly string[]): (key: string) => boolean {
  const spellings = (key: string): string[] => [key.toLowerCase(), key].map((form) => inSnakeCase(form.normalize()));
  const match = everyMatcher(patterns.flatMap(spellings).map((pattern) => [pattern, true]));
  return (key) => spellings(key).some((spelling) => match(spelling).length > 0);
}

// Such as "user", "string" or "USDC", which would be blanked out of everything that follows.
const PLAIN_WORD = /^[a-z]{1,6}$/i;
// A header's credentials recur without their scheme.
const SCHEME = /^(?:Bearer|Basic|Token) +/i;

/** The guard's `Redactor`. */
export class SecretRedactor extends SecretValues implements Redactor {
  readonly #keys: SecretKeys;

  constructor(keys: SecretKeys) {
    super();
    this.#keys = keys;
  }

  learn(value: unknown): void {
    this.#maskKeys(value);
  }

  apply<T>(value: T): T;
  apply(value: unknown): unknown {
    // In two passes, since a secret may recur before the key that shows it to be one.
    let { copy, changed } = this.#maskKeys(value);
    const mask = (text: string, minLength?: number): string => {
      const masked = this.mask(text, minLength);
      changed ||= masked !== text;
      return masked;
    };
    if (this.size > 0) copy = rewrite(copy, { text: mask, number: mask, key: (key) => mask(key, MIN_LENGTH_IN_KEYS) });
    // Every trace passes through here, and a tracer may need the very error or data that a tool gave.
    return changed || !this.#keys.isGuess ? copy : value;
  }

  #maskKeys(value: unknown): { copy: unknown; changed: boolean } {
    const snapshot = snapshotIfReadable(value);
    if (!snapshot) return { copy: MASK, changed: true };
    const { isSecretKey, isGuess } = this.#keys;
    let changed = false;
    const note = (secret: string): string => {
      for (const form of [secret, secret.replace(SCHEME, "")]) if (!(isGuess && PLAIN_WORD.test(form))) this.add(form);
      return secret;
    };
    const isSecretMember = isGuess ? isSecretKey : () => true;
    const maskText = (text: string): string => {
      const masked = maskFields(maskPairs(text, { isSecretKey, isSecretMember, found: note }), isSecretKey, note);
      changed ||= masked !== text;
      return masked;
    };
    const hidden: unknown[] = [];
    const copy = rewrite(snapshot.value, {
      text: maskText,
      entry: (key, inner) => {
        const isFlag = inner === null || typeof inner === "boolean";
        if (inner === undefined || (isGuess && isFlag) || !isSecretKey(key)) return inner;
        hidden.push({ [key]: inner });
        changed = true;
        return MASK;
      },
    });
    // `credentials` hold a user and a database too. To remember those would blank them out of every later record.
    const noteOwn = (key: string, inner: unknown): unknown => {
      if (isSecretKey(key)) for (const leaf of leavesOf(inner)) note(leaf);
      return inner;
    };
    rewrite(hidden, isGuess ? { text: maskText, entry: noteOwn } : { text: note, number: note });
    return { copy, changed };
  }
}

/** The texts and numbers that a value is, or lists. */
function leavesOf(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) || value instanceof Set ? [...value] : [value];
  return items.filter((item) => ["string", "number", "bigint"].includes(typeof item)).map(String);
}

interface Rewriter {
  text(text: string): string;
  key?(key: string): string;
  /** A number is replaced only by the whole mask. */
  number?(digits: string): string;
  /** Replaces what a key holds, before that is looked into. */
  entry?(key: string, value: unknown): unknown;
}

/** Changes a snapshot's value in place. It keeps a list and not a stack, so any depth and any cycle will do. */
function rewrite(root: unknown, rewriter: Rewriter): unknown {
  const objects = new Set<object>();
  const visit = (value: unknown): unknown => {
    if (typeof value === "string") return rewriter.text(value);
    const isNumber = typeof value === "number" || typeof value === "bigint";
    if (isNumber && rewriter.number?.(String(value)) === MASK) return MASK;
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
    objects.add(value);
    return value;
  };
  const under = (key: unknown, value: unknown): unknown =>
    typeof key === "string" && rewriter.entry ? rewriter.entry(key, value) : value;
  const visitEntry: VisitEntry = (key, value, otherKey) => visit(under(key, under(otherKey, value)));
  const rename = <Key>(key: Key): Key | string => (typeof key === "string" ? (rewriter.key?.(key) ?? key) : key);

  const result = visit(root);
  for (const object of objects) {
    if (Array.isArray(object)) {
      for (const [at, item] of object.entries()) {
        // Only within a list, as headers come: two strings alone may well be the names of two columns.
        if (isPair(item)) item[1] = under(item[0], item[1]);
        object[at] = visit(item);
      }
    } else if (object instanceof Set) {
      const items = Array.from(object, visit);
      object.clear();
      for (const item of items) object.add(item);
    } else if (object instanceof Map) {
      const entries = [...object];
      object.clear();
      for (const [key, value] of entries) object.set(rename(key), visitEntry(key, value));
    } else if (object instanceof URL || object instanceof URLSearchParams) rewriteAddress(object, visitEntry);
    else rewriteProperties(object, visitEntry, rename);
  }
  return result;
}

function isPair(item: unknown): item is [string, unknown] {
  return Array.isArray(item) && item.length === 2 && item.every((part) => typeof part === "string");
}

/** The name that `{ name, value }` or `{ Key, Value }` gives to its value. */
function nameOfValue(object: object, key: string | symbol): unknown {
  if (key === "value") return Reflect.get(object, "name") ?? Reflect.get(object, "key");
  return key === "Value" ? (Reflect.get(object, "Name") ?? Reflect.get(object, "Key")) : undefined;
}

type VisitEntry = (key: unknown, value: unknown, otherKey?: unknown) => unknown;

function rewriteProperties(object: object, visit: VisitEntry, rename: (key: string | symbol) => string | symbol): void {
  for (const key of Reflect.ownKeys(object)) {
    const old = Reflect.get(object, key);
    // The copy of a class instance has a `toJSON` that gives what the original's did.
    if (key === "toJSON" && typeof old === "function" && !Object.isFrozen(old)) {
      const json = visit(undefined, old());
      Object.defineProperty(object, key, { value: () => json });
      continue;
    }
    const value = visit(key, old, nameOfValue(object, key));
    const name = rename(key);
    if (name === key) Reflect.set(object, key, value);
    else if (Reflect.deleteProperty(object, key)) Reflect.set(object, name, value);
  }
}

function rewriteAddress(address: URL | URLSearchParams, visit: VisitEntry): void {
  const query = address instanceof URL ? address.searchParams : address;
  const entries = [...query];
  const rewritten = entries.map(([key, value]): [string, string] => [key, String(visit(key, value))]);
  if (rewritten.some(([, value], at) => value !== entries[at]?.[1])) {
    for (const [key] of entries) query.delete(key);
    for (const [key, value] of rewritten) query.append(key, value);
  }
  if (!(address instanceof URL)) return;
  for (const part of ["username", "password", "pathname", "hash"] as const) {
    if (address[part]) address[part] = String(visit(part, address[part]));
  }
}
