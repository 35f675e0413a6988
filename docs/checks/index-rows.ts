import { slug } from "github-slugger";
import { parse, read } from "./pages.ts";

type Tokens = ReturnType<typeof parse>;

/** The words that some Markdown sets in code, in a sentence or in a table. Samples do not count. */
function wordsInCode(tokens: Tokens): string[] {
  const spans = tokens.flatMap(({ children }) => children ?? []).filter(({ type }) => type === "code_inline");
  return spans.flatMap(({ content }) => content.match(/\w+/g) ?? []);
}

/** The part of a page that a link leads to, with its subsections. */
function sectionAt(link: string): Tokens {
  const [page, anchor] = link.split("#");
  const tokens = parse(read(`docs/${page}`));
  if (anchor === undefined) return tokens;
  const start = tokens.findIndex(
    ({ type }, at) => type === "heading_open" && slug(tokens[at + 1]?.content ?? "") === anchor,
  );
  const heading = tokens[start];
  if (!heading) throw new Error(`docs/${page} has no heading for #${anchor}.`);
  const end = tokens.findIndex(({ type, tag }, at) => at > start && type === "heading_open" && tag <= heading.tag);
  return tokens.slice(start, end < 0 ? undefined : end);
}

/** The rows of an index page: the names in each one's last cell, and the names in the sections that it links to. */
export function indexRows(page: string): { names: string[]; links: string[]; explained: string[] }[] {
  const tokens = parse(read(page));
  return tokens.flatMap(({ type }, start) => {
    if (type !== "tr_open") return [];
    const end = tokens.findIndex((token, at) => at > start && token.type === "tr_close");
    const cells = tokens.slice(start, end).filter((token) => token.type === "inline");
    const links = cells.flatMap(({ children }) => children ?? []).flatMap((token) => token.attrGet("href") ?? []);
    const explained = wordsInCode(links.map(String).flatMap(sectionAt));
    return { names: wordsInCode(cells.slice(-1)), links: links.map(String), explained };
  });
}
