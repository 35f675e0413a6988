import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Guard, SqliteRunStore } from "toolsure";
import { expect, onTestFinished, test } from "vitest";
import { SqliteGuardStore } from "../../packages/guard/src/sqlite/index.ts";
import { scratchFolder } from "../../packages/guard/test/scratch.ts";

// Says "ready", waits for a line, and then prints the code of each call. Its approver prints "asked".
const CALLER = `
  const [from, path, rule, count, answer] = process.argv.slice(1);
  const { Guard } = await import(from + "index.ts");
  const { SqliteGuardStore } = await import(from + "sqlite/index.ts");
  const approve = () => (answer === "never" ? new Promise(() => console.log("asked")) : true);
  const guard = new Guard({ tools: { t: JSON.parse(rule) } }, { quotas: new SqliteGuardStore(path, { holdMs: 2000 }), approve });
  console.log("ready");
  await new Promise((resolve) => process.stdin.once("data", resolve));
  for (let n = 0; n < count; n++) {
    console.log((await guard.check("t", { amount: 0.07 }, { principal: "ann" })).code);
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  process.exit();`;
const SOURCE = new URL("../../packages/guard/src/", import.meta.url).href;
const newPath = () => join(scratchFolder(), "state.db");

async function start(path, rule, count, answer = "yes") {
  const args = [
    "--conditions=toolsure-source",
    "--input-type=module",
    "--eval",
    CALLER,
    SOURCE,
    path,
    JSON.stringify(rule),
    String(count),
    answer,
  ];
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => child.kill("SIGKILL"));
  const lines = createInterface(child.stdout);
  const ended = once(child, "close");
  await once(lines, "line");
  const codes = [];
  lines.on("line", (line) => codes.push(line));
  return { child, codes, ended, spoke: once(lines, "line"), go: () => child.stdin.write("go\n") };
}

function guardOn(path, rule) {
  const quotas = new SqliteGuardStore(path);
  onTestFinished(() => quotas.close());
  return new Guard({ tools: { t: rule } }, { quotas, approve: () => true });
}

test.each([
  [{ maxCalls: 100 }, { allowed: 100, max_calls: 1900 }],
  [
    { action: "approve", limits: [{ per: "principal", window: "1d", sum: "amount", max: 7 }] },
    { approved: 100, limit_reached: 1900 },
  ],
])("four processes that race 2,000 calls on a new file under %j let exactly 100 through", async (rule, expected) => {
  const path = newPath();
  const racers = await Promise.all(Array.from({ length: 4 }, () => start(path, rule, 500)));
  for (const { go } of racers) go();
  expect(await Promise.all(racers.map(({ ended }) => ended))).toEqual(Array(4).fill([0, null]));
  const counts = {};
  for (const code of racers.flatMap(({ codes }) => codes)) counts[code] = (counts[code] ?? 0) + 1;
  expect(counts).toEqual(expected);
});

test("a hold lasts while its process waits for a person, and lapses once that is killed", async () => {
  const [path, rule] = [newPath(), { action: "approve", maxCalls: 1 }];
  const holder = await start(path, rule, 1, "never");
  holder.go();
  await holder.spoke;
  await sleep(3000);
  const guard = guardOn(path, rule);
  expect((await guard.check("t")).code).toBe("max_calls");
  holder.child.kill("SIGKILL");
  await expect.poll(async () => (await guard.check("t")).code, { timeout: 20_000 }).toBe("approved");
});

test("every call that was allowed before a kill still counts", async () => {
  const path = newPath();
  let allowed = 0;
  for (const afterMs of [0, 7, 23, 61, 110]) {
    const caller = await start(path, { maxCalls: 1e9 }, 1e9);
    caller.go();
    await caller.spoke;
    await sleep(afterMs);
    caller.child.kill("SIGKILL");
    await caller.ended;
    allowed += caller.codes.length;
  }
  // Each process may have spent, or held, one more than it lived to report.
  const codes = [allowed, allowed + 6].map((maxCalls) => guardOn(path, { maxCalls }).checkSync("t").code);
  expect(codes).toEqual(["max_calls", "allowed"]);
});

test.each(["guard", "runs"])("the guard and a run store share a file that the %s made", async (first) => {
  const path = newPath();
  const runs = new SqliteRunStore(path);
  onTestFinished(() => runs.close());
  const guard = guardOn(path, { maxCalls: 1 });
  if (first === "runs") await runs.list();
  expect([guard.checkSync("t").code, await runs.list(), guard.checkSync("t").code]).toEqual([
    "allowed",
    [],
    "max_calls",
  ]);
});
