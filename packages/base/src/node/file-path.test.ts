import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { filePath } from "./index.ts";

test.each(["a b/é#.db", pathToFileURL("a b/é#.db")])("%s becomes an absolute path", (path) => {
  expect(filePath("Store", path)).toBe(resolve("a b/é#.db"));
});

test.each(["", undefined, { path: "a.db" }, new URL("https://example.test/a.db")])("%j is refused", (path) => {
  const refusal = { code: "invalid_config", message: expect.stringContaining("Store needs a path first") };
  expect(() => filePath("Store", path)).toThrow(expect.objectContaining(refusal));
});
