import { announce, button } from "./dom.ts";

const SHOWN_MS = 1500;

/** A button that copies a text. Its word comes from the style sheet, and so is never part of a selection. */
export function copyButton(what: string, text: () => string): HTMLButtonElement {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      made.dataset.word = "Copied";
    } catch {
      made.dataset.word = isSecureContext ? "The browser refused" : "Copying needs HTTPS";
    }
    announce(made.dataset.word);
    setTimeout(() => Object.assign(made.dataset, { word: "Copy" }), SHOWN_MS);
  };
  const made = button("", "link copy", copy);
  made.ariaLabel = `Copy ${what}`;
  made.dataset.word = "Copy";
  return made;
}
