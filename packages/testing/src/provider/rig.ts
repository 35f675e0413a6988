import assert from "node:assert/strict";
import { inspect } from "node:util";
import { type ModelRequest, type Provider, ProviderError } from "@toolsure/core";
import type { Checks } from "../contract.ts";
import { ask } from "./ask.ts";
import type { FakeApi, SeenRequest } from "./fake-api.ts";
import type { FakeServer, ScriptStep } from "./serve-fake-api.ts";

/** What an API may lack. Without `images` or `imageUrls` the adapter must fail clearly; other cases are left out. */
export type ProviderFeature =
  | "images"
  | "imageUrls"
  | "reasoning"
  | "signatures"
  | "refusal"
  | "cachedUsage"
  | "cacheWriteUsage"
  | "reasoningUsage"
  | "retryAfter"
  | "temperature"
  | "fetch";

/** What the suite makes an adapter from. */
export interface AdapterOptions {
  model: string;
  /** Left out only by the case for `keyVariable`. */
  apiKey?: string;
  /** The fake server's origin. */
  baseUrl: string;
  fetch?: typeof fetch;
  stallTimeoutMs?: number;
}

/** The model that the suite asks for. */
export const MODEL = "contract-model";

/** The key that the suite passes. */
export const API_KEY = "sk-contract-0123456789";

/** A reply that says "Hello". */
export const HELLO: ScriptStep = { text: ["Hello"] };

/** What one case works with. */
export interface Rig {
  api: FakeApi;
  lacks: readonly ProviderFeature[];
  /** Starts a server that lasts for this case, and an adapter for it. */
  start(script: ScriptStep[], options?: Partial<AdapterOptions>): Promise<{ provider: Provider; server: FakeServer }>;
}

/** A case before it is bound to an adapter. */
export type Check = (rig: Rig) => Promise<void>;

/** Checks by name. One that `needs` a feature is left out for an API that lacks it. */
export type ProviderChecks = Checks<Check, { needs: ProviderFeature }>;

/** What the server saw of a request, which it has to accept. */
export async function seenOf({ start }: Rig, request: Partial<ModelRequest>): Promise<SeenRequest> {
  const { provider, server } = await start([HELLO]);
  await ask(provider, request);
  return lastSeen(server);
}

/** The last request that the server accepted. */
export function lastSeen({ seen }: FakeServer): SeenRequest {
  return seen.at(-1) ?? assert.fail("The server got no request.");
}

/** Checks that a request ends in a `ProviderError` with the `expected` fields, and returns it. */
export async function assertFails(work: Promise<unknown>, expected: Partial<ProviderError>): Promise<ProviderError> {
  const error: unknown = await work.catch((thrown: unknown) => thrown);
  assert.ok(error instanceof ProviderError, `Expected a ProviderError, and got ${inspect(error)}`);
  const actual = Object.fromEntries(Object.keys(expected).map((field) => [field, Reflect.get(error, field)]));
  assert.deepEqual(actual, expected, `Expected ${inspect(expected)}, and got ${inspect(actual)}: ${error.message}`);
  return error;
}
