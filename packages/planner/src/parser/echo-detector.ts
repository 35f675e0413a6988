import { type Message, textOf } from "@toolsure/core";

/** Tells whether some text of a reply stands in a tool's result, white space aside. A call copied from there is a quotation. */
export function echoDetector(messages: readonly Message[]): (written: string) => boolean {
  let results: string[] | undefined;
  return (written) => {
    results ??= messages.filter(isOutsideText).map(({ content }) => withoutSpacing(textOf(content)));
    const wanted = withoutSpacing(written);
    return results.some((result) => result.includes(wanted));
  };
}

// A summary may repeat a result.
function isOutsideText(message: Message): boolean {
  return message.role === "tool" || (message.role === "user" && message.summary === true);
}

// Backslashes go too, since a result that is JSON holds the text escaped.
function withoutSpacing(text: string): string {
  return text.replace(/\\+[nrt]?|\s+/g, "");
}
