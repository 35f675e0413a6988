import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { runOf, say, useBrowser, when } from "./test/pages.ts";
import { serve } from "./test/serve.ts";
import { MARKUP } from "./test/shop.ts";

const open = useBrowser();
let server;
beforeAll(async () => {
  server = await serve("options");
}, 60_000);
afterAll(() => server.stop());

test("markup from a user, a model or a tool shows as text", async () => {
  const page = await open(server.url);
  const run = await say(page, `markup ${MARKUP}`);
  await when(run, "Done");
  expect(await run.locator(".call dd").last().innerText()).toBe(MARKUP);
  expect(await run.locator(".answer").innerText()).toBe(MARKUP);
  expect(await page.locator("#tools").textContent()).toContain(MARKUP);
  expect(await page.locator("body script, main img, li img").count()).toBe(0);
  expect(await page.title()).toBe("toolsure inspector");
});

test("a run shows the raw reply, the repair, and the guard's code and rule", async () => {
  const page = await open(server.url);
  const run = await say(page, "Order 1042");
  await page.getByRole("button", { name: "Deny" }).click();
  await when(run, "Done");
  await run.locator("summary").first().click();
  const shown = await run.innerText();
  expect(shown).toMatch(/prompted · ~\d+ in, ~\d+ out · \d+ ms/);
  expect(shown).toMatch(/Raw reply\s+\{"type":"tool_call".*"order":"1042"/);
  expect(shown).toMatch(/Arguments\s+\{"order":1042\}\s+Repaired\s+order /);
  expect(shown).toMatch(/Denied\s*denied_by_rule · rule export_customers/);
  expect(shown).toMatch(/4 steps · 1 tool call · ~[\d,]+ tokens/);
});

test("retries, thinking, sub-agents and a tool's error are on the timeline", async () => {
  const page = await open(server.url);
  const garbled = await say(page, "garbled");
  expect(await when(garbled, "Done")).toMatch(/The reply was malformed.*Now it is whole/s);
  await garbled.locator("summary").last().click();
  expect(await garbled.innerText()).toMatch(/Thinking\s+Try plain words/);

  const delegated = await say(page, "delegate");
  await when(delegated, "Done");
  expect(await delegated.locator(".sub-agent").innerText()).toMatch(/find_order.*Stoneware.*Twelve are left/s);

  expect(await when(await say(page, "broken"), "Done")).toMatch(/tool_failed.*the disk is full/s);
});

test("a steering message, what was left out and the end by stopWhen are on the timeline", async () => {
  const long = await serve("long");
  onTestFinished(() => long.stop());
  const page = await open(long.url);
  const ended = long.post("run", { prompt: "Read it all" });
  await page.getByRole("link", { name: "Read it all" }).click();
  const run = runOf(page, "Read it all");
  await run.locator(".call").waitFor();
  const { runs } = await (await fetch(new URL("runs", long.url))).json();
  const answer = await long.post(`runs/${runs[0].run_id}/steer`, { prompt: MARKUP });
  expect(await answer.json()).toEqual({ steered: true });
  await long.post("run", { prompt: "open" });
  await ended;
  const shown = await when(run, "Done");
  expect(shown).toMatch(/Open\..*The user added a message\s+<script>.*Left out of the request\s+\w.*That is all/s);
  expect(shown).toContain("The agent's stopWhen ended the run here.");
  expect(await run.locator("script, img").count()).toBe(0);
}, 60_000);

test("an image is shown from its bytes, and one by URL is not loaded", async () => {
  const page = await open(server.url);
  const run = await say(page, "photo");
  expect(await when(run, "Done")).toMatch(/not loaded: http:\/\/127.0.0.1\/teapot.png.*App data\s+\{"shelf":4\}/s);
  expect(await run.locator("img").evaluateAll((all) => all.map((image) => image.naturalWidth))).toEqual([1]);
});

test("another client's failed run shows the real error, which that client is not told", async () => {
  const page = await open(server.url);
  expect(await (await server.post("run", { prompt: "fail from curl" })).text()).not.toContain("gpu-7");
  await page.getByRole("link", { name: "fail from curl" }).click();
  const shown = await when(runOf(page, "fail from curl"), "Failed");
  expect(shown).toMatch(/provider_failed.*The model is not loaded.*Caused by: out of memory on gpu-7/s);
});

test("a conversation is remembered, and a new one starts afresh", async () => {
  const page = await open(server.url);
  await when(await say(page, "my teapot is blue"), "Done");
  expect(await when(await say(page, "recall"), "Done")).toContain("You first said: my teapot is blue");
  await page.getByRole("button", { name: "New conversation" }).click();
  expect(await page.getByRole("article").count()).toBe(0);
  expect(await when(await say(page, "recall"), "Done")).toContain("You first said: recall");
});

test("an answer is shown as it arrives, also after a reload", async () => {
  const page = await open(server.url);
  const run = await say(page, "drip");
  await run.getByText("Once upon a time").waitFor();
  await page.reload();
  expect(await when(run, "Running")).toMatch(/^drip\s+Once upon a time there was\s+Running/);
  await page.getByRole("button", { name: "Stop", exact: true }).click();
  await when(run, "Stopped");
});

test("a run goes on through a reload", async () => {
  const page = await open(server.url);
  const run = await say(page, "nap");
  await run.getByText("still waiting").waitFor();
  await page.reload();
  expect(await when(run, "Done")).toContain("I have slept.");
  expect(await run.locator(".moment").count()).toBe(3);
});

test("Stop ends the page's own run, and its shortcut another client's", async () => {
  const page = await open(server.url);
  const run = await say(page, "slow");
  await run.getByText("still waiting").waitFor();
  await page.getByRole("button", { name: "Stop", exact: true }).click();
  expect(await when(run, "Stopped")).not.toContain("I have waited.");

  const answer = server.post("run", { prompt: "slow from curl" });
  await page.getByRole("link", { name: "slow from curl" }).click();
  await when(runOf(page, "slow from curl"), "Running");
  await page.keyboard.press("Control+.");
  await when(runOf(page, "slow from curl"), "Stopped");
  expect((await (await answer).json()).error.code).toBe("aborted");
});

test("a narrow screen has the conversations behind Menu, and nothing runs off its side", async () => {
  const page = await open(server.url, { viewport: { width: 340, height: 700 } });
  await when(await say(page, `markup ${"w".repeat(300)}`), "Done");
  const overflows = (all) => all.map((each) => each.scrollWidth > each.clientWidth);
  expect(await page.locator("body, #scroller").evaluateAll(overflows)).toEqual([false, false]);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "New conversation" }).click();
  expect(await page.getByRole("navigation").isVisible()).toBe(false);
});

test("the theme follows the system until one is chosen, which outlasts a reload", async () => {
  const page = await open(server.url, { colorScheme: "dark" });
  const paper = () => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
  expect(await paper()).toBe("rgb(22, 25, 24)");
  await page.getByRole("button", { name: "Theme: system" }).click();
  await page.reload();
  await page.getByRole("button", { name: "Theme: light" }).waitFor();
  expect(await paper()).toBe("rgb(251, 250, 247)");
});
