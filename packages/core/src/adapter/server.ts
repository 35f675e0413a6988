import { secretsAmong } from "@toolsure/base";
import type { ProviderErrorReason } from "../errors.ts";
import { accountOf } from "./account.ts";
import type { ConnectionOptions } from "./connection-options.ts";

/** What the shared code needs to know of a server, to wait for it and to word its failures. */
export interface Server {
  /** The provider and its address, without credentials. */
  label: string;
  model: string;
  /** For `Provider.account`. */
  account?: string;
  stallTimeoutMs: number;
  /** Taken out of whatever the server says. */
  secrets: string[];
  /** A user's client or model may hold a key that is not among `secrets`, so whatever looks like a key is taken out too. */
  hasUnknownKey?: boolean;
  /** What to do about a failure, where this provider has better advice than the usual. */
  advice: Partial<Record<ProviderErrorReason | "unreachable" | "no_model" | "no_api", string>>;
}

/** Describes the server at `url`, which a client may keep to itself. `keys` are the credentials beyond those in `options`. */
export function describeServer(
  { title, url, keys, advice }: { title: string; url: URL | undefined; keys: unknown[]; advice: Server["advice"] },
  { model, apiKey, client, fetch, headers = {}, stallTimeoutMs = 300_000 }: ConnectionOptions<unknown>,
): Server {
  const secrets = secretsAmong([...Object.entries(headers), ...(url?.searchParams ?? [])], [apiKey, ...keys]);
  const label = url ? `${title} at ${url.origin}${url.pathname.replace(/\/$/, "")}` : title;
  const credentials = [apiKey, ...keys, ...secrets].filter((key) => typeof key === "string");
  // A client or a `fetch` that shows no key may add its own.
  const account = accountOf(url, credentials, credentials.length > 0 ? undefined : (client ?? fetch));
  return { label, model, account, stallTimeoutMs, secrets, hasUnknownKey: client !== undefined, advice };
}

/** What a server said, with `[key]` in place of each key. */
export function hideKeys(text: string, { secrets, hasUnknownKey, model }: Server): string {
  const safe = secrets.reduce((rest, secret) => rest.replaceAll(secret, "[key]"), text);
  if (!hasUnknownKey) return safe;
  return safe.replace(/[\w-]+/g, (word) => (looksLikeKey(word) && !model.includes(word) ? "[key]" : word));
}

// A request's id looks the same, and is what a provider's support asks for.
function looksLikeKey(word: string): boolean {
  return word.startsWith("sk-") || (word.length >= 20 && /\d|[a-z][A-Z]/.test(word) && !word.startsWith("req_"));
}
