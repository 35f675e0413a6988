import { byId } from "./dom.ts";
import type { Inspector } from "./inspector.ts";

/** Binds the keys that the Shortcuts dialog lists. None of them decides a call. A plain letter acts only outside a text field. */
export function bindShortcuts(inspector: Inspector): void {
  const dialog = byId("help-dialog", HTMLDialogElement);
  const showHelp = (): void => dialog.showModal();
  byId("help", HTMLButtonElement).onclick = showHelp;
  byId("help-close", HTMLButtonElement).onclick = () => dialog.close();
  const plain = new Map([
    ["/", () => inspector.composer.focus()],
    ["n", () => inspector.newConversation()],
    ["a", () => inspector.nextCard()],
    ["f", () => inspector.find()],
    ["?", showHelp],
  ]);

  const actionOf = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): (() => void) | undefined => {
    if (ctrlKey || metaKey || altKey) return key === "." && !altKey ? () => inspector.composer.stop() : undefined;
    if (key === "Escape") return () => inspector.focusThread();
    const isTyping = target instanceof Element && target.matches("textarea, input, select");
    return isTyping ? undefined : plain.get(key.toLowerCase());
  };
  document.addEventListener("keydown", (event) => {
    const action = event.isComposing || document.querySelector("dialog[open]") ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
