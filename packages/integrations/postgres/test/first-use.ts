// A replica that starts: it says "ready", waits for a line, uses all three stores, and ends without closing them.
import { once } from "node:events";
import { PostgresGuardStore, PostgresMemory, PostgresRunStore } from "../src/index.ts";

const [url = "", ...schemas] = process.argv.slice(2);
console.log("ready");
await once(process.stdin, "data");
process.stdin.destroy();

for (const options of [{}, ...schemas.map((schema) => ({ schema }))]) {
  await Promise.all([
    new PostgresMemory(url, options).append({}, [{ role: "user", content: "Hello" }]),
    new PostgresRunStore(url, options).list(),
    new PostgresGuardStore(url, options).reserve(`${process.pid}`, [{ key: "k", amount: 1, max: 9 }]),
  ]);
}
const kept = process.getActiveResourcesInfo().filter((kind) => /TCP|Timeout/.test(kind));
console.log(JSON.stringify(kept));
