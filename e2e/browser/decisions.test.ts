import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { say, useBrowser, when } from "./test/pages.ts";
import { serve } from "./test/serve.ts";

const open = useBrowser();
const cardsOf = (page) => page.getByRole("region", { name: "refund waits for approval" });
let server;
beforeAll(async () => {
  server = await serve("desk");
}, 60_000);
afterAll(() => server.stop());

test.each([
  ["Approve", /Approved by inspector · \w+ \d+, \d{4}, \d+:\d\d:\d\d.*Reason: as agreed.*said: Refunded/s],
  ["Deny", /Denied by inspector · \w+ \d+, \d{4}.*Reason: as agreed.*Model is told.*as agreed/s],
])("%s is shown with who, when and why", async (action, expected) => {
  const page = await open(server.url, { locale: "en-US" });
  const run = await say(page, "Refund it");
  await page.getByPlaceholder("If you deny, the model sees it").fill("as agreed");
  await page.getByRole("button", { name: action }).click();
  expect(await when(run, "Done")).toMatch(expected);
});

test("a second card stays, with its typed reason, while the first call runs", async () => {
  const page = await open(server.url);
  const run = await say(page, "Both of them");
  await cardsOf(page).nth(1).getByRole("textbox").fill("only one was cracked");
  await cardsOf(page).first().getByRole("button", { name: "Approve" }).click();
  await page.getByRole("button", { name: "1 call waiting" }).waitFor();
  expect(await when(run, "Running")).toContain("The run is busy with another call");
  expect(await cardsOf(page).getByRole("textbox").inputValue()).toBe("only one was cracked");
  await page.getByRole("button", { name: "Deny" }).click();
  expect(await when(run, "Done")).toMatch(/Refunded order 1.*Reason: only one was cracked/s);
});

test("a call that waits for its result takes an output or an error", async () => {
  const page = await open(server.url);
  for (const [action, typed, told] of [
    ["Send result", '{"colour": "blue"}', 'The tool said: {"colour": "blue"}'],
    ["Send as error", "The user left", "The tool said: The call failed: The user left"],
  ]) {
    const run = await say(page, `Ask and then ${action}`);
    const card = run.getByRole("region", { name: "ask_user waits for its result" });
    expect(await card.innerText()).toContain("Which colour?");
    expect(await card.getByRole("button", { name: action }).isDisabled()).toBe(true);
    await card.getByRole("textbox", { name: "Result" }).fill(typed);
    await card.getByRole("button", { name: action }).click();
    const shown = await when(run, "Done");
    expect(shown).toContain(told);
    expect(shown).not.toContain("Waits for its result");
  }
});

test("a call of a run that is cancelled no longer needs approval", async () => {
  const page = await open(server.url);
  const run = await say(page, "Refund it");
  expect(await when(run, "Paused")).toContain("Needs approval");
  await server.post(`runs/${await run.getByTitle("The run's id").innerText()}/cancel`, {});
  expect(await when(run, "Stopped")).not.toContain("Needs approval");
  await cardsOf(page).waitFor({ state: "detached" });
});

test("an expiry is shown when it comes, and its notice goes with the card", async () => {
  const hasty = await serve("desk", { env: { DESK_EXPIRY: "3s" } });
  onTestFinished(hasty.stop);
  const page = await open(hasty.url);
  const run = await say(page, "Refund it");
  await run.getByText("Expired, so it can only be denied").waitFor();
  expect(await run.innerText()).not.toMatch(/Needs approval|Expires in/);
  await page.getByRole("button", { name: "Deny" }).click();
  await when(run, "Done");
  await cardsOf(page).waitFor({ state: "detached" });
  expect(await page.title()).toBe("toolsure inspector");
});
