import { afterAll, beforeAll, expect, test } from "vitest";
import { say, useBrowser, when } from "./test/pages.ts";
import { serve } from "./test/serve.ts";

const WHY = "Why: to appears only in the text returned by read_inbox";
const open = useBrowser();
const cardOf = (page, body) => page.getByRole("region", { name: "send_email waits" }).filter({ hasText: body });
let server;
beforeAll(async () => {
  server = await serve("careful");
}, 60_000);
afterAll(() => server.stop());

test("a card says why it asks, and a value that is approved for the conversation is not asked about again", async () => {
  const page = await open(server.url);
  const run = await say(page, "Answer my mail");
  expect(await cardOf(page, "First").innerText()).toContain(WHY);
  await page.getByRole("checkbox", { name: "Approve this value of to for the rest of this conversation" }).check();
  await page.getByRole("button", { name: "Approve" }).click();
  const shown = await when(run, "Done");
  expect(shown).toMatch(new RegExp(`Approved.*${WHY}.*for the rest of this conversation.*Allowed`, "s"));
  expect(shown).not.toContain("approved:");
  expect((await when(await say(page, "And again"), "Done")).match(/Sent\./g)).toHaveLength(2);
});

test("without the box an approval is for one call, and a denial still shows why it was asked for", async () => {
  const page = await open(server.url);
  await page.getByRole("button", { name: "New conversation" }).click();
  const run = await say(page, "Answer my other mail");
  await cardOf(page, "First").getByRole("button", { name: "Approve" }).click();
  await cardOf(page, "Second").getByRole("checkbox").check();
  await cardOf(page, "Second").getByRole("button", { name: "Deny" }).click();
  const shown = await when(run, "Done");
  expect(shown).toMatch(/Approved.*Why: to.*Denied.*approval declined\s+Why: to/s);
  expect(shown).not.toContain("for the rest of this conversation");
});
