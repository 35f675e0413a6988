import { createHash } from "node:crypto";
import { InMemoryRunStore } from "@toolsure/memory";
import { expect, test, vi } from "vitest";
import version1 from "../test/payload-v1.json" with { type: "json" };
import { payloadsIn } from "./payloads-in.ts";

const context = { limiter: { permit: <T>(_: unknown, work: () => Promise<T>) => work() } };
const payload = { metadata: { encoding: Buffer.from("binary/encrypted") }, data: Buffer.from([0, 255, 128]) };

function open() {
  const store = new InMemoryRunStore();
  return { store, driver: payloadsIn(store).drivers[0] ?? expect.unreachable() };
}

test("equal payloads share a row, which pruning spares while it is in use", async () => {
  const { store, driver } = open();
  vi.spyOn(Date, "now").mockReturnValueOnce(1000);
  const claims = await driver.store(context, [payload]);
  await driver.store(context, [payload, payload]);
  expect([await store.prune({ before: 2000 }), (await store.list()).length]).toEqual([0, 1]);
  expect(await driver.retrieve(context, claims)).toEqual([payload]);
});

test("a payload that is damaged or gone is an error that names it", async () => {
  const { store, driver } = open();
  const claims = await driver.store(context, [payload]);
  const row = (await store.load(claims[0]?.claimData.id ?? "")) ?? expect.unreachable();
  await store.save({ ...row, revision: 2, state: "{}" });
  await expect(driver.retrieve(context, claims)).rejects.toThrow(`"${row.runId}" is damaged`);
  await store.prune({ before: Infinity });
  await expect(driver.retrieve(context, claims)).rejects.toThrow("is missing");
});

async function retrieveRow(row) {
  const { store, driver } = open();
  await store.save(row);
  return driver.retrieve(context, [{ claimData: { id: row.runId } }]);
}

test("a row of version 1 is read whole", async () => {
  expect(await retrieveRow(version1)).toEqual([payload]);
});

test("a row of a newer version is refused", async () => {
  const state = '{"version":2}';
  const runId = `payload:${createHash("sha256").update(state).digest("hex")}`;
  await expect(retrieveRow({ ...version1, runId, state })).rejects.toMatchObject({ code: "store_too_new" });
});
