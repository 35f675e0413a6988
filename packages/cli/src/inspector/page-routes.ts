import { readdirSync, readFileSync } from "node:fs";
import Module from "node:module";
import { extname } from "node:path";
import { type Context, Hono } from "hono";

const FOLDER = new URL("page/", import.meta.url);

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".js": "text/javascript",
  ".ts": "text/javascript",
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
];

const HEADERS = {
  "Content-Security-Policy": POLICY.join("; "),
  "Cross-Origin-Opener-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-DNS-Prefetch-Control": "off",
  "X-Frame-Options": "DENY",
  "Cache-Control": "no-cache",
};

/** The page at `/`, and its files. They hold nothing of the agent, so they need no key. */
export function pageRoutes(): Hono {
  const app = new Hono();
  const serve = (name: string, content: () => string): void => {
    const mediaType = MEDIA_TYPES[extname(name)];
    if (!mediaType) return;
    const send = (c: Context): Response =>
      c.body(content(), 200, { ...HEADERS, "Content-Type": `${mediaType}; charset=utf-8` });
    app.get(name === "index.html" ? "/" : `/inspector/${name === "main.ts" ? "main.js" : name}`, send);
  };
  for (const name of readdirSync(FOLDER)) serve(name, () => read(name));
  serve("markdown-it.js", () => readFileSync(new URL(import.meta.resolve("markdown-it/browser")), "utf8"));
  return app;
}

/** The build bundles the page as main.js. Only a clone has TypeScript, and a clone runs on a Node that can strip it. */
function read(name: string): string {
  const text = readFileSync(new URL(name, FOLDER), "utf8");
  return name.endsWith(".ts") ? Reflect.get(Module, "stripTypeScriptTypes")(text) : text;
}
