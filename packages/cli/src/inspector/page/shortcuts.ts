import { byId } from "./dom.ts";

/** What keys can do. None of it decides a call. */
export interface ShortcutActions {
  write(): void;
  newConversation(): void;
  nextApproval(): void;
  stop(): void;
  escape(): void;
}

/** Binds the keys that the Shortcuts dialog lists. A plain letter acts only outside a text field. */
export function bindShortcuts(actions: ShortcutActions): void {
  const dialog = byId("help-dialog", HTMLDialogElement);
  const showHelp = (): void => dialog.showModal();
  byId("help", HTMLButtonElement).onclick = showHelp;
  byId("help-close", HTMLButtonElement).onclick = () => dialog.close();
  const plain = new Map([
    ["/", actions.write],
    ["n", actions.newConversation],
    ["a", actions.nextApproval],
    ["?", showHelp],
  ]);

  const actionOf = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): (() => void) | undefined => {
    if (ctrlKey || metaKey || altKey) return key === "." && !altKey ? actions.stop : undefined;
    if (key === "Escape") return actions.escape;
    const isTyping = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
    return isTyping ? undefined : plain.get(key.toLowerCase());
  };
  document.addEventListener("keydown", (event) => {
    const action = event.isComposing || document.querySelector("dialog[open]") ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
