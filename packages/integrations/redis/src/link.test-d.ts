import { createClient, createClientPool, createCluster, createSentinel } from "@redis/client";
import { Cluster, Redis } from "ioredis";
import { expectTypeOf, test } from "vitest";
import type { RedisConnection } from "./index.ts";

test("each kind of client of either library is a connection", () => {
  expectTypeOf(createClient()).toExtend<RedisConnection>();
  expectTypeOf(createClientPool()).toExtend<RedisConnection>();
  expectTypeOf(createCluster({ rootNodes: [] })).toExtend<RedisConnection>();
  expectTypeOf(createSentinel({ name: "main", sentinelRootNodes: [] })).toExtend<RedisConnection>();
  expectTypeOf(new Redis()).toExtend<RedisConnection>();
  expectTypeOf(new Cluster([])).toExtend<RedisConnection>();
  expectTypeOf(createClient().connect()).not.toExtend<RedisConnection>();
});
