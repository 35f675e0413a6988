import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { MarkdownRenderer } from "vitepress";

const DOCS = fileURLToPath(new URL("..", import.meta.url));

/** A link out of docs/ works in the repository alone. On the site it is text that names the file, which must exist. */
export function repositoryLinks(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push("repository-links", ({ tokens, env }) => {
    const inline = tokens.flatMap(({ children }) => children ?? []);
    for (const [at, open] of inline.entries()) {
      const href = open.type === "link_open" ? open.attrGet("href") : null;
      if (!href?.startsWith("../")) continue;
      const target = resolve(dirname(env.path), decodeURIComponent(href.replace(/#.*/, "")));
      if (!relative(DOCS, target).startsWith("..")) continue;
      if (!existsSync(target)) throw new Error(`${relative(DOCS, env.path)} links to ${href}, which does not exist.`);

      const title = `In the repository: ${relative(dirname(DOCS), target)}`;
      const close = inline.find(({ type }, after) => after > at && type === "link_close");
      open.attrs = [["title", title]];
      Object.assign(open, { type: "file_open", tag: "abbr" });
      if (close) Object.assign(close, { type: "file_close", tag: "abbr" });
    }
  });
}
