import { type Message, textOf } from "@toolsure/core";
import { filesOf, fileText } from "@toolsure/core/adapter";

/** Text in the form in which it is searched: one case, and one way to write an accent. */
export function foldText(text: string): string {
  // Down and then up, so that ẞ meets ß and ss, and ς meets σ. Lowering İ leaves a dot of its own behind.
  return text.toWellFormed().toLowerCase().replaceAll("i\u0307", "i").toUpperCase().normalize("NFC");
}

/** What a message says, with its files' names and texts, folded. */
export function foldMessage(message: Message): string {
  const files = filesOf(message.content).flatMap((file) => [file.name ?? "", fileText(file) ?? ""]);
  return foldText([textOf(message.content), ...files].join("\n"));
}

// UTF-8 never has this byte, so no match runs from one message into the next.
const BETWEEN_MESSAGES = Uint8Array.of(0xff);

/** What a turn says, as the bytes in which a database looks for the UTF-8 of a folded text. */
export function foldTurn(messages: readonly Message[]): Uint8Array {
  return Buffer.concat(messages.flatMap((message) => [Buffer.from(foldMessage(message)), BETWEEN_MESSAGES]));
}
