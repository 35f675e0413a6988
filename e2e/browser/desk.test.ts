// With SCREENSHOTS set to a folder, it also saves what the pages look like.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { useBrowser } from "./test/pages.ts";

const open = useBrowser();
let desk;
let url;

beforeAll(async () => {
  const command = ["--conditions=toolsure-source", join(import.meta.dirname, "../../examples/run.ts"), "desk"];
  desk = spawn(process.execPath, command, { env: { ...process.env, PORT: "0" } });
  let output = "";
  url = await new Promise((resolve, reject) => {
    desk.stderr.on("data", (chunk) => (output += chunk));
    desk.stdout.on("data", (chunk) => resolve(/Customer +(\S+)/.exec(chunk)[1]));
    desk.on("exit", () => reject(new Error(`The desk ended:\n${output}`)));
  });
}, 60_000);
afterAll(() => desk.kill() && once(desk, "exit"));

const VIEW = { viewport: { width: 900, height: 720 }, timezoneId: "Europe/Lisbon" };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const replies = (page) => page.getByRole("article", { name: "Support" });
const shot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `desk-${name}.png`) });

async function say(page, text) {
  await page.getByRole("textbox", { name: "Message", exact: true }).fill(text);
  await button(page, "Send").click();
}

/** Waits for some words and for the reply's end, and gives the whole chat's text. */
async function settled(page, words) {
  await page.getByRole("log").getByText(words).last().waitFor();
  await button(page, "Send").waitFor();
  return page.getByRole("log").innerText();
}

async function expectSameAfterReload(page, words) {
  const before = await settled(page, words);
  await page.reload();
  expect(await settled(page, words)).toBe(before);
}

test("a question gets an order as an object, an edit replaces it, and a reload shows the same", async () => {
  const page = await open(url, VIEW);
  await page.getByText("How can we help?").waitFor();
  await shot(page, "empty");
  await say(page, "Where is order 1057?");
  expect(await settled(page, "Order 1057 is on its way.")).toMatch(/Four espresso cups\s+Order 1057 · €36/);

  await button(page, "Edit").click();
  await page.getByRole("textbox", { name: "Edited message" }).fill("Where is order 1063?");
  await shot(page, "edit");
  await button(page, "Save").click();
  await expectSameAfterReload(page, "Order 1063 is being packed.");
  expect(await page.getByRole("log").innerText()).not.toContain("1057");
});

test("a reload in the middle of a reply joins it, and it is written once", async () => {
  const page = await open(url, VIEW);
  await say(page, "How do returns work?");
  await page.getByText("You can return anything").waitFor();
  const joined = page.waitForResponse((response) => response.url().endsWith("/stream"));
  await page.reload();
  expect((await joined).status()).toBe(200);
  const text = await settled(page, "a refund needs no return.");
  expect([text.match(/How do returns/g).length, text.match(/You can return/g).length]).toEqual([1, 1]);
  expect(text).not.toContain("Stopped");
});

test("Stop ends the run, and the question and the partial answer are kept", async () => {
  const page = await open(url, VIEW);
  await say(page, "How do returns work?");
  await page.getByText("thirty days").waitFor();
  await button(page, "Stop").click();
  await expectSameAfterReload(page, "Stopped");
  await say(page, "Thanks. And order 1057?");
  const text = await settled(page, "Order 1057 is on its way.");
  expect(text).toMatch(/How do returns work\?\s+You can return anything within thirty days.*Stopped/s);
  expect(text).not.toContain("needs no return");
  await shot(page, "stopped");
});

test("the model reads an attached CSV file", async () => {
  const page = await open(url, VIEW);
  const buffer = Buffer.from("\ufefforder,note\r\n1057,for the café\r\n1063,a gift\r\n");
  await page.getByLabel("Attach").setInputFiles({ name: "orders.csv", mimeType: "application/vnd.ms-excel", buffer });
  await page.getByText("orders.csv").waitFor();
  await say(page, "Where are these?");
  await expectSameAfterReload(page, "Order 1057 is on its way. Order 1063 is being packed.");
  expect(await page.getByRole("article", { name: "You" }).innerText()).toContain("orders.csv");
  await shot(page, "attachment");
});

test("the browser answers one tool by itself, and the customer another, after a reload", async () => {
  const page = await open(url, VIEW);
  await say(page, "Book a delivery for me.");
  await expectSameAfterReload(page, "Saturday, 10 to 14");
  await shot(page, "browser-tool");
  await button(page, "Saturday, 10 to 14").click();
  await expectSameAfterReload(page, "we will come on Saturday, 10 to 14.");
  expect(await replies(page).innerText()).toContain("The times are those of Europe/Lisbon.");
});

test("Regenerate leaves one refund waiting, and staff's approval reaches the open chat", async () => {
  const page = await open(url, VIEW);
  await say(page, "Order 1042 arrived cracked. Please refund it.");
  await settled(page, "Waiting for staff");
  await button(page, "Regenerate").click();
  await button(page, "Stop").waitFor();
  await settled(page, "Waiting for staff");
  await shot(page, "waiting");

  const staff = await open(`${url}staff`, VIEW);
  await button(staff, "Approve").first().waitFor();
  expect(await staff.getByRole("article").count()).toBe(1);
  await staff.getByRole("textbox", { name: "Reason" }).fill("Third cracked teapot this week");
  await shot(staff, "staff");
  await button(staff, "Approve").click();
  await expectSameAfterReload(page, "€48 is on its way back to you.");
  expect(await replies(page).innerText()).toMatch(/Refunded/);
  expect(await page.content()).not.toContain("Third cracked");
  await staff.getByText("Nothing is waiting.").waitFor();
  await shot(page, "approved");
});

test("staff's refusal reaches a customer who has reloaded and talked on, at the message that asked", async () => {
  const page = await open(url, { ...VIEW, viewport: { width: 390, height: 760 }, colorScheme: "dark" });
  await say(page, "Refund 1057, I changed my mind.");
  await expectSameAfterReload(page, "Waiting for staff");
  await say(page, "Where is 1063?");
  await settled(page, "Order 1063 is being packed.");

  const staff = await open(`${url}staff`, VIEW);
  await staff.getByRole("textbox", { name: "Reason" }).fill("Please send it back first.");
  await button(staff, "Refuse").click();
  await expectSameAfterReload(page, "My colleague says: Please send it back first.");
  expect(await replies(page).allInnerTexts()).toEqual([
    expect.stringMatching(/Refused.*Please send it back first/s),
    expect.stringContaining("1063"),
  ]);
  await shot(page, "refused-phone");
});
