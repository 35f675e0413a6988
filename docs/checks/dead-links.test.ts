import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { deadLinks } from "../.vitepress/dead-links.ts";

test.each(["/", "/manual/"])("a site under %s has its missing pages and anchors named", (base) => {
  const site = mkdtempSync(join(tmpdir(), "site-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  const alive = ["#own", base, "./../index.html#caf%C3%A9", `${base}#café`, "../a.svg", "https://example.com/#gone"];
  const dead = ["#café", "../index.html#own", `${base}gone.html`];
  const links = [...alive, ...dead].map((href) => `<a class="link" href="${href}">link</a>`);
  mkdirSync(join(site, "more"));
  writeFileSync(join(site, "a.svg"), "");
  writeFileSync(join(site, "index.html"), '<h2 id="café">Café</h2>');
  writeFileSync(join(site, "more/page.html"), `<h2 id="own">Own</h2>${links.join("")}`);

  expect(deadLinks(site, base)).toEqual(dead.map((href) => `more/page.md: ${href}`));
});
