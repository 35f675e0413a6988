import { afterAll, beforeAll, expect, test } from "vitest";
import { CODE, MARKDOWN, ROWS } from "./test/desk.ts";
import { linkTo, say, useBrowser, when } from "./test/pages.ts";
import { serve } from "./test/serve.ts";

const open = useBrowser();
const SOON = { timeout: 15_000 };
const stop = (page) => page.getByRole("button", { name: "Stop", exact: true }).click();
let server;
beforeAll(async () => {
  server = await serve("desk");
}, 60_000);
afterAll(() => server.stop());

test("Stop and a failure keep the text that had streamed, also through a reload", async () => {
  const page = await open(server.url);
  const stopped = await say(page, "Drip");
  await stopped.getByText("Once upon a").waitFor();
  await stop(page);
  await when(stopped, "Stopped");
  const failed = await say(page, "Break");
  for (const look of [() => {}, () => page.reload()]) {
    await look();
    expect(await when(stopped, "Stopped")).toContain("Once upon a time there was");
    expect(await when(failed, "Failed")).toMatch(/The first half of the answer.*The connection was lost/s);
  }
});

test("a failed run is marked on its conversation, which the filter and the search find", async () => {
  for (const prompt of ["Fail at first", "Crème brûlée"]) await server.post("run", { prompt, session_id: "marked" });
  await server.post("run", { prompt: "All is well", session_id: "well" });
  const page = await open(server.url);
  expect(await linkTo(page, "Fail at first").innerText()).toMatch(/Done · \d+:\d\d.*1 failed/s);
  await page.getByLabel("Filter conversations").selectOption("Failed");
  await linkTo(page, "All is well").waitFor({ state: "detached" });
  expect(await linkTo(page, "Fail at first").count()).toBe(1);

  await page.getByLabel("Filter conversations").selectOption("All");
  await page.keyboard.press("Escape");
  await page.keyboard.press("f");
  await page.keyboard.type("BRÛLÉE");
  await page.getByText("1 found.").waitFor();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("heading", { name: "Crème brûlée" }).waitFor();
});

test("an answer is Markdown, a long result is folded, and each can be copied as it was", async () => {
  const page = await open(server.url, { permissions: ["clipboard-read", "clipboard-write"] });
  const run = await say(page, "List them");
  await when(run, "Done");
  const texts = (selector) => run.locator(`.answer ${selector}`).allInnerTexts();
  expect(await texts(":is(h4, strong, em, ol li, td, pre)")).toEqual([
    "Your options",
    "refund",
    "replacement",
    "Pack the teapot",
    "Print the label",
    "Teapot",
    "48.50",
    CODE,
  ]);
  expect(await run.getByRole("link", { name: "our terms" }).getAttribute("href")).toBe("https://shop.example/terms");

  const rows = run.locator(".value > .json > ul > li");
  expect([await run.getByText("[300 items]").count(), await rows.count()]).toEqual([1, 6]);
  await rows.first().locator("summary").click();
  await rows.getByText("order: 9007199254740993").waitFor();
  await run.getByRole("button", { name: "Show 100 more of 294" }).click();
  expect(await rows.count()).toBe(106);

  for (const [what, text] of Object.entries({ result: ROWS, code: CODE, answer: MARKDOWN })) {
    await run.getByRole("button", { name: `Copy ${what}` }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText()), SOON).toBe(text);
  }
});

test("Markdown loads nothing, and links only to the web", async () => {
  const page = await open(server.url);
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  const run = await say(page, "Unsafe");
  expect(await when(run, "Done")).toMatch(/not loaded: chart.*<img src="\/loaded.png">.*<iframe/s);
  expect(await run.locator("a, img, iframe").count()).toBe(0);
  expect(urls.join()).not.toContain("loaded");
});

test("a long answer looks the same while it streams as when it is whole, and what is settled is not built again", async () => {
  const page = await open(server.url);
  const run = await say(page, "Essay");
  await run.locator(".answer > table").nth(20).waitFor();
  const early = await run.locator("h5").nth(1).elementHandle();
  await run.locator("td", { hasText: "399" }).waitFor();
  expect(await early.evaluate((heading) => heading.isConnected)).toBe(true);
  const streamed = await run.locator(".answer").innerHTML();
  await stop(page);
  await when(run, "Stopped");
  expect(await run.locator(".answer").innerHTML()).toBe(streamed);
});

test("a cut result says how much is really missing", async () => {
  const page = await open(server.url);
  const run = await say(page, "Export it");
  await when(run, "Done");
  await run.getByRole("button", { name: "Show all" }).click();
  expect(await run.locator(".call").innerText()).toContain("x\n[cut: 10082 more characters]");
});

test("a native reply's raw calls are shown as the model wrote them", async () => {
  const page = await open(server.url);
  const run = await say(page, "Refund it");
  await page.getByRole("button", { name: "Deny" }).click();
  await when(run, "Done");
  await run.locator("summary").first().click();
  expect(await run.innerText()).toMatch(/Raw call\s+find_order \{"order":"1042"\}.*Arguments\s+\{"order":1042\}/s);
});

test("a call's arguments are shown as they stream, and stay when the run is stopped", async () => {
  const page = await open(server.url);
  const run = await say(page, "Write");
  await run.getByText('{"order": 10').waitFor();
  await stop(page);
  expect(await when(run, "Stopped")).toMatch(/refund\s+never finished\s+\{"order": 10/);
});

test("hosted tools, sources, cost, files and handoffs are shown", async () => {
  const page = await open(server.url);
  const search = await say(page, "Search it");
  const shown = await when(search, "Done");
  expect(shown).toMatch(/web_search\s+run by the provider · done.*teapot.*Sources.*tea\.example/s);
  expect(shown).toMatch(/tokens · cost 0\.00\d+/);
  expect(await search.getByRole("link").evaluateAll((all) => all.map(({ href }) => href))).toEqual([
    "https://tea.example/care",
  ]);
  expect(await when(await say(page, "Invoice"), "Done")).toContain("invoice.csv text/csv, 3 bytes");
  expect(await when(await say(page, "Transfer me"), "Done")).toMatch(/Handed off to billing.*Billing here/s);
});

test("a message to a run that is going on steers it", async () => {
  const page = await open(server.url);
  const run = await say(page, "Nap");
  await page.getByRole("textbox", { name: "Message" }).fill("In French, please");
  await page.getByRole("button", { name: "Steer" }).click();
  const shown = await when(run, "Done");
  expect(shown).toMatch(/The user added a message\s+In French, please.*You said: In French, please/s);
  expect(shown).not.toContain("next step");
});
