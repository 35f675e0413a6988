import { InMemoryRunStore } from "@toolsure/memory";
import { expect, test, vi } from "vitest";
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
