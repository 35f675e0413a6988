import { describe, expect, test } from "vitest";
import { SIDEBAR } from "../.vitepress/sidebar.ts";
import { indexRows } from "./index-rows.ts";
import { PAGES } from "./pages.ts";
import { codesIn, sourceCodes } from "./source-codes.ts";
import { sourceOptions } from "./source-options.ts";

describe("docs/errors.md", () => {
  const rows = indexRows("docs/errors.md");

  test("lists every code in the source, and no other", () => {
    expect([...new Set(rows.flatMap(({ names }) => names))].sort()).toEqual(sourceCodes());
  });

  test("links each code to a section that explains it", () => {
    const unexplained = rows.flatMap(({ names, links, explained }) =>
      names.filter((code) => !explained.includes(code)).map((code) => `${code} is not in ${links.join(" or ")}`),
    );
    expect(unexplained).toEqual([]);
  });

  test.each([
    'throw new ToolsureError(\n  "new_code",\n  "Words.");',
    'throw new HttpError(418, "new_code", "Words.");',
    'const NEW = "new_code"; throw new ToolsureError(NEW, "Words.");',
    'static readonly code = "new_code";',
    'return { errorCode: "new_code" };',
    'export type DecisionCode =\n  /** Not "this". */\n  | "new_code";',
    'const refuse = (code: string) => code; refuse("new_code");',
  ])("would miss no code written as %j", (source) => {
    expect(codesIn([source])).toEqual(["new_code"]);
  });
});

describe("docs/options.md", () => {
  const rows = indexRows("docs/options.md");
  const options = sourceOptions();

  test("lists every exported type of options, and no other", () => {
    expect(rows.flatMap(({ names }) => names).sort()).toEqual([...options.keys()].sort());
  });

  test.each([...options])("links %s to sections that have all its keys", (type, keys) => {
    const { links = [], explained = [] } = rows.find(({ names }) => names.includes(type)) ?? {};
    expect(keys).not.toEqual([]);
    const missing = keys.filter((key) => !explained.includes(key));
    expect(missing, `missing from ${links.join(" and ") || "docs/options.md"}`).toEqual([]);
  });
});

test("the sidebar has every page once", () => {
  const listed = SIDEBAR.flatMap(({ items }) => items.map(({ link }) => `docs${link.replace(/\/$/, "/index")}.md`));
  expect(listed.sort()).toEqual([...PAGES].sort());
});
