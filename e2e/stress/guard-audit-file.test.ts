import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Guard, jsonlAudit } from "toolsure";
import { expect, test } from "vitest";
import { scratchFolder } from "../../packages/guard/test/scratch.ts";

const WRITER = `
  const { Guard, jsonlAudit } = await import(process.argv[1]);
  const guard = new Guard({ audit: { chain: true } }, { onAudit: jsonlAudit(process.argv[2]) });
  for (let n = 0; n < 2000; n++) guard.checkSync("t");`;
const SOURCE = new URL("../../packages/guard/src/index.ts", import.meta.url).href;

function expectOneChain(path, length) {
  const events = readFileSync(path, "utf8").trimEnd().split("\n").map(JSON.parse);
  expect(events).toHaveLength(length);
  expect(events.filter(({ prev }, at) => prev !== (events[at - 1]?.hash ?? null))).toEqual([]);
}

test("four processes that write one log make one chain", async () => {
  const path = join(scratchFolder(), "audit.jsonl");
  const write = () =>
    promisify(execFile)(process.execPath, [
      "--conditions=toolsure-source",
      "--input-type=module",
      "--eval",
      WRITER,
      SOURCE,
      path,
    ]);
  await Promise.all([write(), write(), write(), write()]);
  expectOneChain(path, 8000);
});

test("the lock of a writer that was killed is taken over", () => {
  const path = join(scratchFolder(), "audit.jsonl");
  mkdirSync(`${path}.chain-lock`);
  writeFileSync(`${path}.chain-lock/killed.draft`, "");
  utimesSync(`${path}.chain-lock/killed.draft`, 0, 0);
  new Guard({ audit: { chain: true } }, { onAudit: jsonlAudit(path) }).checkSync("t");
  expectOneChain(path, 1);
});
