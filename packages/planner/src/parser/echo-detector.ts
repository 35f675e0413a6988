import { type Message, textOf } from "@toolsure/core";

/** Tells whether some text of a reply stands in a tool's result, white space aside. A call copied from there is a quotation. */
export function echoDetector(messages: readonly Message[]): (written: string) => boolean {
  let results: string[] | undefined;
  return (written) => {
    results ??= messages.flatMap(({ role, content }) => (role === "tool" ? withoutSpacing(textOf(content)) : []));
    const wanted = withoutSpacing(written);
    return results.some((result) => result.includes(wanted));
  };
}

// Backslashes go too, since a result that is JSON holds the text escaped.
function withoutSpacing(text: string): string {
  return text.replace(/\\+[nrt]?|\s+/g, "");
}
