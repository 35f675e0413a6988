import { expect, it, vi } from "vitest";
import { runStoreContract } from "../index.ts";

it("closes the store when the second object can't be made", async () => {
  const close = vi.fn();
  const store = { save: vi.fn(), load: vi.fn(), list: vi.fn(), prune: vi.fn(), close };
  const [first] = runStoreContract({ create: () => store, reopen: () => Promise.reject(new Error("no connection")) });
  await expect(first?.run()).rejects.toThrow("no connection");
  expect(close).toHaveBeenCalledOnce();
});
