import { cacheContract, guardStoreContract } from "@toolsure/testing";
import { describe, test } from "vitest";
import { CONNECTIONS, closing, newPrefix } from "../test/connections.ts";
import { RedisGuardStore, RedisToolCache } from "./index.ts";

describe.each(CONNECTIONS)("through %s", (_, connect) => {
  describe.each([
    ["RedisToolCache", RedisToolCache, cacheContract],
    ["RedisGuardStore", RedisGuardStore, guardStoreContract],
  ])("%s", (_, Store, contract) => {
    let prefix;
    const open = async (settings) => closing(new Store(await connect(), { ...settings, prefix }));
    const create = (settings) => {
      prefix = newPrefix();
      return open(settings);
    };
    for (const { name, run } of contract({ create, reopen: (_, settings) => open(settings) })) test(name, run);
  });
});
