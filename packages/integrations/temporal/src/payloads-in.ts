import { ExternalStorage, type Payload, type StorageDriver, StorageDriverClaim } from "@temporalio/common";
import { sha256 } from "@toolsure/base/node";
import { ConfigError, type RunStore, ToolsureError } from "@toolsure/core";

// Low, so that a step's results hardly count toward the history's size, and its 128 calls fit in one gRPC message.
const THRESHOLD_BYTES = 16 * 1024;

const VERSION = 1;

const stores = new WeakMap<ExternalStorage, RunStore>();

/**
 * Temporal's external storage over a run store that the client and all workers share, for their `dataConverter`.
 * Each payload over 16 KiB is a row, so give it a store of its own, and not an agent's `runs`.
 */
export function payloadsIn(store: RunStore): ExternalStorage {
  if (typeof store?.load !== "function" || typeof store.save !== "function") {
    throw new ConfigError("payloadsIn takes a run store, such as new SqliteRunStore(path).");
  }
  const driver: StorageDriver = {
    name: "toolsure",
    type: "toolsure.runstore",
    store: ({ limiter }, payloads) => Promise.all(payloads.map((item) => limiter.permit(item, () => put(store, item)))),
    retrieve: ({ limiter }, claims) => Promise.all(claims.map((item) => limiter.permit(item, () => get(store, item)))),
  };
  const storage = new ExternalStorage({ drivers: [driver], payloadSizeThreshold: THRESHOLD_BYTES });
  stores.set(storage, store);
  return storage;
}

/** The store that `payloadsIn` was given. */
export function storeBehind(storage: ExternalStorage): RunStore | undefined {
  return stores.get(storage);
}

/** Equal payloads share a row, whose time is that of the latest, so that pruning spares it. */
async function put(store: RunStore, { metadata, data }: Payload): Promise<StorageDriverClaim> {
  const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
  const state = JSON.stringify({
    version: VERSION,
    metadata: Object.entries(metadata ?? {}).map(([key, value]) => [key, base64(value)]),
    data: base64(data ?? new Uint8Array()),
  });
  const runId = idOf(state);
  const now = Date.now();
  const { revision = 0, createdAt = now } = (await store.load(runId)) ?? {};
  // If the save loses a race, the winner has written the same.
  await store.save({ runId, status: "done", pending: [], createdAt, updatedAt: now, revision: revision + 1, state });
  return new StorageDriverClaim({ id: runId });
}

async function get(store: RunStore, { claimData: { id = "" } }: StorageDriverClaim): Promise<Payload> {
  const row = await store.load(id);
  if (!row || idOf(row.state) !== id) {
    const why = row ? "is damaged" : "is missing. Give the client and every worker the same store, and prune it later";
    throw new ToolsureError("run_store_failed", `The stored payload ${JSON.stringify(id)} ${why}.`);
  }
  const { version, metadata, data }: { version: number; metadata: [string, string][]; data: string } = JSON.parse(
    row.state,
  );
  if (version > VERSION) {
    throw new ToolsureError(
      "store_too_new",
      `The stored payload ${JSON.stringify(id)} has format version ${version}, and this toolsure reads up to ${VERSION}. Upgrade @toolsure/temporal.`,
    );
  }
  return {
    metadata: Object.fromEntries(metadata.map(([key, value]) => [key, Buffer.from(value, "base64")])),
    data: Buffer.from(data, "base64"),
  };
}

function idOf(state: string): string {
  return `payload:${sha256(state)}`;
}
