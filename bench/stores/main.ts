// What each operation of the PostgreSQL and Redis stores costs, with little and with much stored, on servers of its own.
import { measurePostgres } from "./postgres.ts";
import { measureRedis } from "./redis.ts";

console.log("Medians, and their ratio to a bare round trip of the same client.\n");
await measurePostgres();
console.log();
await measureRedis();
