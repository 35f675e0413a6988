import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ORIGIN = "https://site.invalid";

/** The links of a built site whose page or anchor does not exist. VitePress checks neither anchors nor the sidebar. */
export function deadLinks(folder: string, base = "/"): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".html"));
  const pages = files.map((file) => {
    const html = readFileSync(join(folder, file), "utf8");
    return {
      url: new URL(file, ORIGIN + base),
      ids: new Set(Array.from(html.matchAll(/<[^<>]+ id="([^"]*)"/g), ([, id]) => id)),
      links: Array.from(html.matchAll(/<a\b[^<>]* href="([^"]*)"/g), ([, href = ""]) => href),
    };
  });
  const idsAt = new Map(pages.map(({ url, ids }) => [url.pathname, ids]));

  function isDead({ origin, pathname, hash }: URL): boolean {
    if (origin !== ORIGIN) return false;
    const ids = idsAt.get(pathname.replace(/\/$/, "/index.html"));
    if (!ids) return !existsSync(join(folder, decodeURIComponent(pathname.slice(base.length))));
    return hash !== "" && !ids.has(decodeURIComponent(hash.slice(1)));
  }

  return pages.flatMap(({ url, links }) => {
    const page = url.pathname.slice(base.length).replace(/\.html$/, ".md");
    return [...new Set(links)].filter((href) => isDead(new URL(href, url))).map((href) => `${page}: ${href}`);
  });
}
