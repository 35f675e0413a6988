import { afterAll, beforeAll, expect, test } from "vitest";
import { runOf, say, useBrowser, when } from "./test/pages.ts";
import { serve } from "./test/serve.ts";

const open = useBrowser();
const cardsOf = (page) => page.getByRole("region", { name: "refund waits for approval" });
const waiting = async () => (await (await fetch(`${server.url}approvals`)).json()).approvals;
let server;
beforeAll(async () => {
  server = await serve("options");
}, 60_000);
afterAll(() => server.stop());

test("a run pauses, is approved on the page and finishes", async () => {
  const page = await open(server.url);
  const run = await say(page, "Order 1042 is cracked");
  expect(await when(run, "Paused")).not.toContain("Refunded");
  expect(await cardsOf(page).innerText()).toMatch(/Expires in 15 min.*order\s+1042\s+amount\s+48.5\s+note\s+Teapot/s);
  expect(await page.title()).toBe("(1) toolsure inspector");

  await page.getByRole("button", { name: "Approve" }).click();
  const shown = await when(run, "Done");
  expect(shown).toMatch(/Approved.*Refunded 48.5 on order 1042.*I have refunded €48.50/s);
  expect(await run.locator(".call").count()).toBe(3);
  await expect.poll(() => page.title()).toBe("toolsure inspector");
  expect(await cardsOf(page).count()).toBe(0);
});

test("a denied call does not run, and its reason is shown", async () => {
  const page = await open(server.url);
  const run = await say(page, "Order 1043 is cracked");
  await page.getByRole("textbox", { name: "Reason" }).fill("no receipt");
  await page.getByRole("button", { name: "Deny" }).click();
  const shown = await when(run, "Done");
  expect(shown).toMatch(/approval_declined.*no receipt.*The refund was not approved/s);
  expect(shown).not.toContain("Refunded");
});

test("the keyboard alone approves, and no stray key does", async () => {
  const page = await open(server.url);
  await page.getByText("Live").waitFor();
  await page.keyboard.type("Order 1044 by keyboard\n");
  await page.getByRole("button", { name: "Approve", disabled: false }).waitFor();
  for (const key of ["Enter", "Escape", "a", "Enter", "Space", "y", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await waiting()).toHaveLength(1);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.getByRole("button", { name: "Approve", disabled: false }).waitFor();
  expect(await page.locator(":focus-visible").innerText()).toBe("Approve");
  await page.keyboard.press("Enter");
  expect(await when(runOf(page, "Order 1044 by keyboard"), "Done")).toContain("Refunded 48.5");
});

test("each call of a step is decided on its own, and a double click decides one", async () => {
  const page = await open(server.url);
  const run = await say(page, "twice");
  await cardsOf(page).last().getByRole("button", { name: "Approve" }).dblclick();
  await run.getByText("Refunded 48.5 on order 2").waitFor();
  await expect.poll(() => cardsOf(page).count()).toBe(1);
  await page.getByRole("button", { name: "Deny" }).click();
  const shown = await when(run, "Done");
  expect(shown).toContain("Both are settled.");
  expect(shown).not.toContain("on order 1");
});

test("arguments are shown whole, with unseen characters spelled out", async () => {
  const page = await open(server.url);
  await say(page, "hidden");
  const shown = await cardsOf(page).innerText();
  expect(shown).toMatch(/pay U\+202Egnp\.exeU\+200B (and so on ){200}to the end/);
  expect(shown).not.toMatch(/[\u202e\u200b]/);
  await page.getByRole("button", { name: "Deny" }).click();
  await expect.poll(waiting).toEqual([]);
});

test("another client's call is found from any conversation, and goes when that client cancels", async () => {
  const page = await open(server.url);
  const { run_id } = await (await server.post("run", { prompt: "Order from curl" })).json();
  await page.getByRole("button", { name: "1 call waiting" }).click();
  await cardsOf(page).waitFor();
  await server.post(`runs/${run_id}/cancel`, {});
  await when(runOf(page, "Order from curl"), "Stopped");
  await expect.poll(() => cardsOf(page).count()).toBe(0);
});
