import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";

/** Gives a file of tests a browser, and the way to open a page in it. An error or a breach of its CSP fails the test. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  }, 60_000);
  afterAll(() => browser?.close());

  return async (url, options) => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(15_000);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** Sends a message, and gives its run. */
export async function say(page, text) {
  await page.getByRole("status").getByText("Live").waitFor();
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
  return runOf(page, text);
}

export const runOf = (page, prompt) =>
  page.getByRole("article").filter({ has: page.getByRole("heading", { name: prompt, exact: true }) });

/** Waits until a run has a status, and gives all its visible text. */
export async function when(run, status) {
  await run.locator("footer").getByText(status, { exact: true }).waitFor();
  return run.innerText();
}

/** A conversation's link in the sidebar. */
export const linkTo = (page, title) => page.getByRole("navigation").getByRole("link", { name: title });

/** The prompts of the runs in view. */
export const prompts = (page) => page.locator(".prompt").allInnerTexts();
