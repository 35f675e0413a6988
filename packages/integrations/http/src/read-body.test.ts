import { expect, it } from "vitest";
import { z } from "zod";
import { listOf } from "./read-body.ts";

it("a list is described only as far as its first wrong item", () => {
  const { error } = listOf(listOf(z.string().min(1))).safeParse([["a"], ["b", "", 1, 2], [3], 4]);
  expect(error.issues.map(({ path }) => path)).toEqual([[1, 1]]);
});

it("a list that is too long is refused without being read to its end", () => {
  const { error } = listOf(z.string(), { max: 2 }).safeParse(["a", "b", "c", 1, 2]);
  expect(error.issues.map(({ code }) => code)).toEqual(["too_big"]);
});
