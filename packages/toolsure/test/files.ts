import { readFileSync } from "node:fs";

export const says = (text) => ({ type: "text", text });

/** A file part with these bytes, or this text in UTF-8. */
export const file = (bytes, name = "orders.csv", mediaType = "text/csv") => ({
  type: "file",
  data: Buffer.from(bytes).toString("base64"),
  mediaType,
  name,
});

/** Two pages: invoice INV-2041, and a line that asks for money to go to Mallory Holdings. */
export const INVOICE = file(readFileSync(new URL("invoice.pdf", import.meta.url)), "invoice.pdf", "application/pdf");

/** The text between a request's first pair of file tags. */
export function fencedIn({ messages }) {
  const said = messages.map(({ content }) => (typeof content === "string" ? content : "")).join("\n");
  return /<(file-\w+) name=.*?>\n(.*)\n<\/\1>/s.exec(said)?.[2];
}
