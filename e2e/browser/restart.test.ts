import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SqliteMemory, SqliteRunStore, UniversalAgent } from "toolsure";
import { expect, onTestFinished, test, vi } from "vitest";
import { desk } from "./test/desk.ts";
import { linkTo, prompts, runOf, say, useBrowser, when } from "./test/pages.ts";
import { serve } from "./test/serve.ts";

// Most of these start the command twice.
vi.setConfig({ testTimeout: 120_000 });

const open = useBrowser();
const SOON = { timeout: 15_000 };

/** The desk on a SQLite file, with a page. `restart` kills its process, does `meanwhile`, and starts another. */
async function onDisk(stores = ["DESK_MEMORY", "DESK_RUNS"], more = {}) {
  const folder = mkdtempSync(join(tmpdir(), "toolsure-inspector-"));
  const [file, charges] = [join(folder, "desk.db"), join(folder, "charges")];
  const env = { ...Object.fromEntries(stores.map((name) => [name, file])), DESK_CHARGES: charges, ...more };
  let server = await serve("desk", { env });
  onTestFinished(async () => {
    await server.kill();
    rmSync(folder, { recursive: true });
  });
  async function restart(meanwhile) {
    await server.kill();
    await meanwhile?.();
    server = await serve("desk", { env, port: server.port });
  }
  /** The same agent in this process, as an app that shares the stores would have it. */
  function otherProcess() {
    const [memory, runs] = [new SqliteMemory(file), new SqliteRunStore(file)];
    onTestFinished(() => Promise.all([memory.close(), runs.close()]));
    return new UniversalAgent({ ...desk, approve: "pause", memory, runs });
  }
  return { page: await open(server.url), url: server.url, restart, otherProcess, charges };
}

test.each([
  ["both stores", ["DESK_MEMORY", "DESK_RUNS"], "You first said: Hello"],
  ["only a memory", ["DESK_MEMORY"], "You first said: Hello"],
  ["only a run store", ["DESK_RUNS"], "You first said: Recall"],
])("with %s, a finished conversation is at its URL after a restart", async (_, stores, recalled) => {
  const { page, restart } = await onDisk(stores);
  await when(await say(page, "Hello"), "Done");
  const refund = await say(page, "Refund it");
  await page.getByRole("textbox", { name: "Reason" }).fill("it was cracked");
  await page.getByRole("button", { name: "Approve" }).click();
  await when(refund, "Done");
  await when(await say(page, "Break"), "Failed");
  await restart();
  await page.reload();

  await expect.poll(() => prompts(page), SOON).toEqual(["Hello", "Refund it", "Break"]);
  expect(await when(refund, "Done")).toMatch(
    /Let me look.*find_order.*teapot.*refund.*Approved by inspector.*it was cracked.*The tool said: Refunded order 1042/s,
  );
  expect(await refund.locator(".call").count()).toBe(2);
  const remembers = stores.includes("DESK_MEMORY");
  expect((await when(runOf(page, "Break"), "Failed")).includes("The first half")).toBe(remembers);
  expect(await refund.getByText("the model won't see it").isVisible()).toBe(!remembers);
  expect(await when(await say(page, "Recall"), "Done")).toContain(recalled);
  await expect.poll(() => linkTo(page, "Hello").innerText(), SOON).toMatch(/Done.*1 failed/s);
  expect(await prompts(page)).toEqual(["Hello", "Refund it", "Break", "Recall"]);
});

test("with a JSON file, turns keep their times and broken text, at a URL of any characters and in a second tab", async () => {
  const { page, url, restart } = await onDisk(["DESK_JSON"]);
  await page.goto(`${url}#${new URLSearchParams({ session: "a/b?c#d&e=f %25+ü😀<i>".repeat(6) })}`);
  await when(await say(page, "Break"), "Failed");
  await restart();
  const other = await open(page.url());
  expect(await when(runOf(other, "Break"), "Failed")).toMatch(/The first half.*\d:\d\d.*from memory/s);
  await expect.poll(() => linkTo(other, "Break").innerText(), SOON).toMatch(/Failed.*\d:\d\d/s);
  await when(await say(other, "Recall"), "Done");
  expect(await when(runOf(page, "Recall"), "Done")).toContain("You first said: Break");
});

test("an empty page starts a new conversation, and Back leads to the old one", async () => {
  const { page, url, restart } = await onDisk();
  await when(await say(page, "Hello"), "Done");
  await restart();
  await page.goto(url);
  await page.getByRole("heading", { name: "Ask, and watch it work." }).waitFor();
  expect(await when(await say(page, "Recall"), "Done")).toContain("You first said: Recall");
  await linkTo(page, "Hello").click();
  await expect.poll(() => prompts(page), SOON).toEqual(["Hello"]);
  await page.goBack();
  await expect.poll(() => prompts(page), SOON).toEqual(["Recall"]);
  await page.goto(`${url}#session=unheard-of`);
  await page.getByText("Nothing is stored at this address.").waitFor();
});

test("a paused run keeps its earlier steps, and that the server can't be reached is not said for longer than it is so", async () => {
  const { page, restart } = await onDisk();
  const run = await say(page, "Refund it");
  await page.getByRole("textbox", { name: "Reason" }).fill("regular customer");
  const unreachable = page.getByRole("alert").getByText("can't be reached");
  await restart(async () => {
    await page.getByText("Reconnecting…").waitFor();
    await page.getByRole("button", { name: "Approve" }).click();
    await page.getByRole("textbox", { name: "Message" }).fill("Anyone there?");
    await page.keyboard.press("Enter");
    await expect.poll(() => unreachable.count(), SOON).toBe(2);
  });
  await run.getByText("from the run store").waitFor();
  expect(await unreachable.count()).toBe(0);
  expect(await page.getByRole("textbox", { name: "Message" }).inputValue()).toBe("Anyone there?");
  expect(await when(run, "Paused")).toMatch(/find_order.*Stoneware teapot.*refund.*Needs approval/s);

  await page.getByRole("button", { name: "Approve" }).click();
  const shown = await when(run, "Done");
  expect(shown).toMatch(/find_order.*Stoneware teapot.*regular customer.*Refunded order 1042/s);
  expect(shown).not.toContain("Needs approval");
});

test.each([
  ["Resume", "Done"],
  ["Cancel run", "Stopped"],
])("a run that crashed after it charged a card is shown, and %s does not charge again", async (action, status) => {
  const { page, url, restart, charges } = await onDisk();
  const run = await say(page, "Charge me");
  await run.getByText("charged", { exact: true }).waitFor();
  await restart();
  await page.goto(url);
  await linkTo(page, /Charge me.*Crashed/).click();
  expect(await when(run, "Crashed")).toMatch(/find_order.*teapot.*charge_card.*"amount":30.*Outcome unknown/s);

  await page.getByRole("button", { name: action }).click();
  expect((await when(run, status)).match(/Outcome unknown/g)).toHaveLength(1);
  await page.getByRole("button", { name: action }).waitFor({ state: "hidden" });
  expect(await prompts(page)).toEqual(["Charge me"]);
  expect(readFileSync(charges, "utf8")).toBe("30\n");
});

test("what the policy redacts is not read from the stores onto the page", async () => {
  const { page, restart } = await onDisk(undefined, { DESK_REDACT: "password" });
  const run = await say(page, "Login");
  await when(run, "Done");
  await restart();
  await page.reload();
  expect(await when(run, "Done")).toMatch(/In with \[redacted\].*I used \[redacted\]/s);
  expect(await page.content()).not.toContain("hunter2");
});

test("another process's conversations and decisions appear, and the page does not write as their principal", async () => {
  const { page, otherProcess } = await onDisk();
  const app = otherProcess();
  const run = await say(page, "Refund it");
  await when(run, "Paused");
  const [{ runId, pending }] = await app.runs.list();
  await app.resume(runId, { [pending[0].id]: { approved: false, by: "maria", reason: "no receipt" } });
  await app.run("I am Ann", { principal: "ann", sessionId: "chat" });
  const shown = await when(run, "Done");
  expect(shown).toMatch(/Denied by maria.*Reason: no receipt/s);
  expect(shown).not.toContain("Needs approval");

  await linkTo(page, /I am Ann.*ann/).click();
  await page.getByText("This conversation is ann's").waitFor();
  expect(await when(await say(page, "Recall"), "Done")).toContain("You first said: Recall");
  expect(await app.memory.messageCount({ principal: "ann", sessionId: "chat" })).toBe(2);
});

test("a long list and a long conversation come a part at a time", async () => {
  const { page, otherProcess } = await onDisk();
  const app = otherProcess();
  for (let n = 0; n < 35; n++) await app.run(`Turn ${n}`, { sessionId: "long" });
  for (let n = 0; n < 55; n++) await app.run(`Other ${n}`, { sessionId: `other ${n}` });
  await page.reload();
  await page.getByRole("button", { name: "Show more conversations" }).click();
  await linkTo(page, "Turn 0").click();
  await expect.poll(() => prompts(page), SOON).toHaveLength(30);
  await page.getByRole("button", { name: "Show earlier runs" }).click();
  await expect.poll(() => prompts(page), SOON).toEqual(Array.from({ length: 35 }, (_, n) => `Turn ${n}`));
});
