// Makes docs/images/inspector.png: node e2e/browser/screenshot.ts
import { fileURLToPath } from "node:url";
import { launchChromium } from "./test/chromium.ts";
import { serve } from "./test/serve.ts";

const server = await serve("pictured", { env: { SHOP_DELAY_MS: "300" } });
const browser = await launchChromium();
try {
  await server.post("run", { prompt: "Which days do you ship?", session_id: "earlier" });
  const page = await browser.newPage({ viewport: { width: 1200, height: 920 }, locale: "en-GB" });
  await page.goto(server.url);
  await page.getByRole("textbox", { name: "Message" }).fill("Order 1042 arrived cracked. Can you refund it?");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Approve", disabled: false }).waitFor();
  await page.keyboard.press("Escape");
  const path = fileURLToPath(new URL("../../docs/images/inspector.png", import.meta.url));
  await page.screenshot({ path, animations: "disabled" });
} finally {
  await browser.close();
  await server.stop();
}
