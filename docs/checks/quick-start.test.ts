import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "./pages.ts";
import { blocksOf } from "./samples.ts";

test("the quick start's programs print what the page shows", () => {
  const folder = join(ROOT, "docs/.cache/quick-start");
  const blocks = blocksOf("docs/quick-start.md", read("docs/quick-start.md"));
  mkdirSync(folder, { recursive: true });
  for (const { file, code } of blocks) if (file) writeFileSync(join(folder, file.split("/").at(-1)), code);

  const sessions = blocks.filter(({ language }) => language === "console");
  expect(sessions).not.toEqual([]);
  for (const { code } of sessions) {
    const [, program, shown] = /^\$ node (\S+)\n(.*)/s.exec(code);
    const args = ["--conditions=toolsure-source", program];
    expect(execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" })).toBe(shown);
  }
});
