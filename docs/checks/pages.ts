import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";

/** The repository's folder. */
export const ROOT = join(import.meta.dirname, "../..");

/** The files below a folder, without what is installed, built or hidden. Paths start at the repository's folder. */
export function filesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(\..*|node_modules|dist)$/.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`));
}

/** The manual's pages. */
export const PAGES = filesIn("docs").filter((file) => file.endsWith(".md"));

/** The text of a file of the repository. */
export function read(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

/** Markdown as tokens, each with its lines. */
export function parse(markdown: string) {
  return new MarkdownIt({ html: true }).parse(markdown, {});
}
