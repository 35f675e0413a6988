import type { Part } from "../log-entry.ts";
import { button, type Child, element, fill } from "./dom.ts";

// What takes no room, looks like a plain space or a line break, or reorders its neighbours.
const UNSEEN = /((?:(?![ \n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])+)/u;
const PREVIEW = { characters: 600, lines: 8 };

/** Text in which each character that can't be seen is spelled out, as in U+202E. */
export function revealed(text: string): DocumentFragment {
  const fragment = new DocumentFragment();
  for (const [index, run] of text.split(UNSEEN).entries()) {
    fragment.append(index % 2 === 0 ? run : element("mark", "", Array.from(run, spelled).join(" ")));
  }
  return fragment;
}

/** One of the guard's sentences, with the names that it has in backticks set as code. A model may have made a name up. */
export function withNames(sentence: string): Node[] {
  return sentence
    .split(/`([^`]+)`/)
    .map((run, index) => (index % 2 ? element("code", "", revealed(run)) : revealed(run)));
}

function spelled(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** A block of text. Of a long one, the start is shown until the rest is asked for. */
export function excerpt(text: string, show: (text: string) => Child = String): HTMLElement {
  const start = text.slice(0, PREVIEW.characters).split("\n", PREVIEW.lines).join("\n");
  if (start === text) return element("pre", "", text ? show(text) : element("i", "", "empty"));
  const block = element("pre", "", show(`${start}…`));
  const toggle = button("Show all", "link", () => {
    const opens = toggle.ariaExpanded !== "true";
    toggle.ariaExpanded = String(opens);
    toggle.textContent = opens ? "Show less" : "Show all";
    fill(block, [show(opens ? text : `${start}…`)]);
  });
  toggle.ariaExpanded = "false";
  return element("div", "", block, toggle);
}

/** Text, images and the names of files. An image is only ever made from its own bytes, so showing it tells no server anything. */
export function shownParts(parts: readonly Part[], showText: (text: string) => Node): Node[] {
  return parts.map((part) => {
    if (part.type === "text") return showText(part.text);
    if (part.type === "file") {
      return element("span", "file", element("b", "", revealed(part.name)), " ", element("span", "more", part.about));
    }
    part.type satisfies "image";
    const src = `data:${part.mediaType};base64,${part.data}`;
    return Object.assign(element("img"), { src, alt: `An image (${part.mediaType})` });
  });
}

/** A link that opens in a new tab, if the address is http or https. Any other is not followed, and its words stay text. */
export function webLink(address: string, ...words: Child[]): HTMLElement {
  const url = URL.parse(address);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") return element("span", "", ...words);
  const { href } = url;
  return Object.assign(element("a", "", ...words), { href, title: href, target: "_blank", rel: "noopener noreferrer" });
}
