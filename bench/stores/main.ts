// What each operation of the PostgreSQL and Redis stores costs, with little and with much stored, on servers of its own.
// With the argument `growth`: how the cost of stored runs grows.
import { measurePostgres } from "./postgres.ts";
import { measureRedis } from "./redis.ts";
import { measureRunGrowth } from "./run-growth.ts";

if (process.argv[2] === "growth") await measureRunGrowth();
else {
  console.log("Medians, and their ratio to a bare round trip of the same client.\n");
  await measurePostgres();
  console.log();
  await measureRedis();
}
