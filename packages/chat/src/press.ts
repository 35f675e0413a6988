import type { Interface, Key } from "node:readline";

/** One key, and how it came. */
export interface Press {
  text?: string;
  key: Key;
  /** The terminal marked it as pasted. */
  pasted: boolean;
  /** It came at once with a line break and more after that, as a paste does where none is marked. */
  inBurst: boolean;
}

/** Hands an editor its keys. Letters that come together go in together, since it measures its whole line each time. */
export function feederOf(editor: Interface): (press: Pick<Press, "text" | "key">) => void {
  let letters = "";
  const flush = (): void => {
    if (letters) editor.write(letters);
    letters = "";
  };
  editor.on("close", () => (letters = ""));
  return ({ text, key }) => {
    if (text && !key.meta && !/\p{Cc}/u.test(text)) {
      if (!letters) queueMicrotask(flush);
      letters += text;
    } else {
      flush();
      editor.write(text ?? null, key);
    }
  };
}
