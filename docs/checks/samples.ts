import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { SUBPATHS } from "../../scripts/packaging/workspace.ts";
import { parse, ROOT } from "./pages.ts";

const FOLDER = "docs/.cache/samples";

const EXTENSIONS: Record<string, string> = {
  ...Object.fromEntries(["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs"].map((name) => [name, name])),
  typescript: "ts",
  javascript: "js",
};

/** A block of code on a page. */
export interface Block {
  page: string;
  /** The line of its first line of code. */
  line: number;
  code: string;
  /** Where it is compiled, if it is TypeScript or JavaScript. */
  file?: string;
  language: string;
}

/** A page's blocks of code. One that begins with `// name.ts` is that file, which the page's others can import. */
export function blocksOf(page: string, markdown: string): Block[] {
  return parse(markdown).flatMap(({ type, info, map, content: code }) => {
    if (!map || (type !== "fence" && type !== "code_block")) return [];
    const line = map[0] + (type === "fence" ? 2 : 1);
    const language = /\w+/.exec(info)?.[0].toLowerCase() ?? "";
    const extension = EXTENSIONS[language];
    const name = /^\/\/ ([\w-]+(?:\/[\w-]+)*\.[cm]?[jt]sx?)\n/.exec(code)?.[1] ?? `line-${line}.${extension}`;
    return { page, line, code, language, file: extension && posix.join(FOLDER, page, name) };
  });
}

/** Why a block would escape the compiler, if it would. */
export function escapeOf({ code, file, language }: Block, all: Block[]): string | undefined {
  if (!file) {
    const looksLikeCode = !["python", "py"].includes(language) && /^(import .* from|const \S.* =|await) /m.test(code);
    return looksLikeCode ? "This looks like TypeScript. Mark the block as ts." : undefined;
  }
  if (all.filter((other) => other.file === file).length > 1) return "Another sample of the page has this file name.";
  return /@ts-(ignore|nocheck)|(\bas |: |<)any\s*[,;)>=[]/.test(code) ? "This turns the type check off." : undefined;
}

/** The subpaths that `toolsure` forwards exist only once it is packed. In the workspace, each has its package's name. */
function withPackageNames(code: string): string {
  return code.replace(/(?<=")toolsure(\/[\w/-]+)(?=")/g, (name, path) => SUBPATHS.get(`.${path}`)?.specifier ?? name);
}

/** Compiles the samples against the source, and gives each error under the page and line that it is on. */
export function compile(blocks: Block[]): { place: string; block?: Block; message: string }[] {
  rmSync(join(ROOT, FOLDER), { recursive: true, force: true });
  for (const { file, code } of blocks) {
    if (!file) continue;
    mkdirSync(dirname(join(ROOT, file)), { recursive: true });
    writeFileSync(join(ROOT, file), withPackageNames(code));
  }
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "-p", "docs", "--pretty", "false"];
  const { stdout, stderr, status } = spawnSync(process.execPath, tsc, { cwd: ROOT, encoding: "utf8" });
  if (status === 0) return [];

  // An error's further lines are indented.
  return `${stdout}${stderr}`
    .trim()
    .split(/\n(?=\S)/)
    .map((error) => {
      const [, file = "tsc", line = "1", message = error] = /^(.+?)\((\d+),\d+\): (.*)/s.exec(error) ?? [];
      const block = blocks.find((one) => one.file === file);
      return { place: block ? `${block.page}:${block.line + Number(line) - 1}` : `${file}:${line}`, block, message };
    });
}
