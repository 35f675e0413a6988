// Stands in for your bundler or framework: it builds the React pages at the start, and serves them from memory.
import { join } from "node:path";
import { build } from "esbuild";
import { Hono } from "hono";

const HTML = `<!doctype html>
<html lang="en">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Kiln &amp; Co support</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/main.css">
  <div id="root"></div>
  <script type="module" src="/main.js"></script>
</html>`;

/** The routes of the two pages. */
export async function buildPages(): Promise<Hono> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "page/main.tsx")],
    bundle: true,
    format: "esm",
    outdir: "out",
    write: false,
    conditions: ["toolsure-source"],
  });
  const built = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  return new Hono()
    .on("GET", ["/", "/staff"], (c) => c.html(HTML))
    .get("/main.js", (c) => c.body(built(".js"), 200, { "Content-Type": "text/javascript; charset=utf-8" }))
    .get("/main.css", (c) => c.body(built(".css"), 200, { "Content-Type": "text/css; charset=utf-8" }));
}
