import { slug } from "github-slugger";
import { defineConfig } from "vitepress";
import { deadLinks } from "./dead-links.ts";
import { repositoryLinks } from "./repository-links.ts";
import { SIDEBAR } from "./sidebar.ts";

export default defineConfig({
  title: "toolsure",
  description: "Reliable, guarded tool calling for any language model.",
  head: [["link", { rel: "icon", href: "data:," }]],
  // The pages are plain Markdown, and must read here as they do on GitHub.
  markdown: {
    anchor: { slugify: (heading) => slug(heading) },
    attrs: { disable: true },
    config(markdown) {
      markdown.use(repositoryLinks);
      // Vue would evaluate {{ this }}.
      markdown.renderer.rules.code_inline = (tokens, at) =>
        `<code v-pre>${markdown.utils.escapeHtml(tokens[at]?.content ?? "")}</code>`;
    },
  },
  themeConfig: {
    nav: [
      { text: "Quick start", link: "/quick-start" },
      { text: "Options", link: "/options" },
      { text: "Error codes", link: "/errors" },
    ],
    sidebar: SIDEBAR,
    outline: [2, 3],
    search: { provider: "local", options: { detailedView: true } },
  },
  buildEnd({ outDir, site }) {
    const dead = deadLinks(outDir, site.base);
    if (dead.length > 0) throw new Error(`These links lead nowhere:\n${dead.join("\n")}`);
  },
});
