import { type Message, textOf } from "@toolsure/core";
import { filesOf, fileText } from "@toolsure/core/adapter";

/** Tells whether some text of a reply stands in a tool's result or a file, white space aside. A call copied from there is a quotation. */
export function echoDetector(messages: readonly Message[]): (written: string) => boolean {
  let results: string[] | undefined;
  return (written) => {
    results ??= messages.flatMap(outsideTexts).map(withoutSpacing);
    const wanted = withoutSpacing(written);
    return results.some((result) => result.includes(wanted));
  };
}

function outsideTexts(message: Message): string[] {
  const inFiles = filesOf(message.content).flatMap((file) => {
    const text = fileText(file) ?? "";
    // A CSV doubles the quotes in a field, and a model that quotes the field does not.
    return [file.name ?? "", text, ...(text.includes('""') ? [text.replaceAll('""', '"')] : [])];
  });
  return isOutsideText(message) ? [textOf(message.content), ...inFiles] : inFiles;
}

/** Whether a model is given a PDF as it is, from which it may quote a call without our knowing. */
export function hasUnreadFile(messages: readonly Message[]): boolean {
  return messages.some(({ content }) => filesOf(content).some((file) => fileText(file) === undefined));
}

// A summary may repeat a result.
function isOutsideText(message: Message): boolean {
  return message.role === "tool" || (message.role === "user" && message.summary === true);
}

// Backslashes go too, since a result that is JSON holds the text escaped.
function withoutSpacing(text: string): string {
  return text.replace(/\\+[nrt]?|\s+/g, "");
}
