import type { FeedLine } from "../log-entry.ts";
import { byId, setText } from "./dom.ts";
import { hasKey, Refusal, readFeed, useKey } from "./server.ts";

const STATES = { live: "Live", lost: "Reconnecting…", locked: "Locked" };
const RETRY_MS = { first: 250, longest: 3000 };

/** Follows the server's feed for as long as the page is open. It asks for the key when the server wants one. */
export async function stayConnected(onLines: (lines: FeedLine[]) => void): Promise<never> {
  for (let delay = RETRY_MS.first; ; delay = Math.min(2 * delay, RETRY_MS.longest)) {
    try {
      await readFeed((lines) => {
        delay = RETRY_MS.first;
        show("live");
        onLines(lines);
      });
    } catch (error) {
      if (error instanceof Refusal && error.status === 401) {
        show("locked");
        useKey(await askForKey());
        continue;
      }
    }
    show("lost");
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}

function show(state: keyof typeof STATES): void {
  const status = byId("connection", HTMLElement);
  status.dataset.state = state;
  setText(status, STATES[state]);
}

function askForKey(): Promise<string> {
  const dialog = byId("key-dialog", HTMLDialogElement);
  const input = byId("key", HTMLInputElement);
  const problem = byId("key-problem", HTMLElement);
  problem.textContent = hasKey() ? "The server did not accept that key." : "";
  // Nothing works without the key, so the dialog comes back in a browser that lets Escape close it.
  dialog.onclose = () => dialog.open || dialog.showModal();
  dialog.showModal();
  return new Promise((resolve) => {
    byId("key-form", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      const key = input.value.trim();
      // With a character that a header can't carry, fetch would fail as if the server were down.
      if (!/^[!-~]+$/.test(key)) {
        problem.textContent = "That has a character which no key can have. Copy the key again.";
        return;
      }
      input.value = "";
      dialog.onclose = null;
      dialog.close();
      resolve(key);
    };
  });
}
