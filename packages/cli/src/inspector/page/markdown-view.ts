import type { Token } from "markdown-it/browser";
import { copyButton } from "./copy-button.ts";
import { element } from "./dom.ts";
import { webLink } from "./show-text.ts";

// The server has the library's own build for browsers under this name.
const LIBRARY = "./markdown-it.js";
const { default: markdownIt }: typeof import("markdown-it/browser") = await import(
  new URL(LIBRARY, import.meta.url).href
);
const parser = markdownIt({ html: false, linkify: true, breaks: true });

/** The element for each of the library's tags. A run's prompt is an `h2`, so headings begin below it. */
const TAGS = new Map<string, keyof HTMLElementTagNameMap>([
  ...(["p", "blockquote", "ul", "ol", "li", "em", "strong", "s", "hr", "br"] as const).map(
    (tag) => [tag, tag] as const,
  ),
  ...(["table", "thead", "tbody", "tr", "th", "td"] as const).map((tag) => [tag, tag] as const),
  ["h1", "h3"],
  ["h2", "h4"],
  ["h3", "h5"],
  ["h4", "h6"],
  ["h5", "h6"],
  ["h6", "h6"],
]);

/** Markdown that may still be growing. It is built from the parser's tokens, so no text is ever read as HTML. */
export class MarkdownView {
  readonly element = element("div", "markdown");
  #text = "";
  #drawn = "";
  #isWhole = true;
  /** How much of the text is in blocks that more text can't change. Only the rest is parsed again. */
  #settled = 0;
  #unsettled: ChildNode[] = [];

  constructor(text = "") {
    this.element.dir = "auto";
    this.set(text);
    this.draw();
  }

  get text(): string {
    return this.#text;
  }

  set(text: string): void {
    if (text === this.#text && this.#isWhole) return;
    this.element.replaceChildren();
    [this.#text, this.#drawn, this.#settled, this.#isWhole] = [text, "", 0, true];
  }

  append(piece: string): void {
    this.#text += piece;
    this.#isWhole = false;
  }

  /** Brings the element up to date. */
  draw(): void {
    if (this.#drawn.length === this.#text.length) return;
    this.#drawn = this.#text;
    const rest = this.#text.slice(this.#settled);
    const tokens = parser.parse(rest, {});
    // The last block's first line may yet turn out to belong to the block before it.
    const from = tokens.filter(({ level, map }) => level === 0 && map).at(-2);
    const at = from ? tokens.indexOf(from) : 0;
    for (const node of this.#unsettled) node.remove();
    const open = nodesOf(tokens.slice(at));
    this.#unsettled = [...open.childNodes];
    this.element.append(nodesOf(tokens.slice(0, at)), open);
    this.#settled += rest.split(/(?<=\n|\r(?!\n))/, from?.map?.[0] ?? 0).join("").length;
  }
}

function nodesOf(tokens: readonly Token[]): DocumentFragment {
  const root = new DocumentFragment();
  const parents: ParentNode[] = [];
  for (const token of tokens) {
    // A tight list hides the paragraphs in its items.
    if (token.hidden) continue;
    if (token.nesting < 0) {
      parents.pop();
      continue;
    }
    const node = nodeOf(token);
    (parents.at(-1) ?? root).append(node);
    if (token.nesting > 0 && node instanceof Element) parents.push(node);
  }
  return root;
}

function nodeOf(token: Token): Node | string {
  const { type, tag, content, children } = token;
  const attribute = (name: string): string => String(token.attrGet(name) ?? "");
  switch (type) {
    case "inline":
      return nodesOf(children ?? []);
    case "link_open":
      return webLink(attribute("href"));
    case "image":
      return element("i", "", `[an image, not loaded: ${[content, attribute("src")].filter(Boolean).join(", ")}]`);
    case "code_inline":
      return element("code", "", content);
    case "fence":
    case "code_block": {
      const code = content.replace(/\n$/, "");
      return element(
        "div",
        "code",
        copyButton("code", () => code),
        element("pre", "", code),
      );
    }
  }
  const name = TAGS.get(tag);
  if (!name) return token.nesting > 0 ? element("span") : content;
  const made = element(name);
  if (attribute("start")) made.setAttribute("start", attribute("start"));
  if (attribute("style")) made.dataset.align = attribute("style").replace("text-align:", "");
  return made;
}
