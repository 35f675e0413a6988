// Usage: long-writer.ts <path> <name> <count>. Prints "ready", waits for its input to end, and then prints the id and
// the revision of each acknowledged save of a run that stays.
import { readFileSync, writeSync } from "node:fs";
import { flushCompileCache } from "node:module";
import { SqliteRunStore } from "../src/index.ts";
import { churn } from "./long-runs.ts";

const [path, name, count] = process.argv.slice(2);
flushCompileCache();
writeSync(1, "ready\n");
readFileSync(0);
await churn(new SqliteRunStore(path), name, Number(count), (...saved) => writeSync(1, `${saved.join(" ")}\n`));
