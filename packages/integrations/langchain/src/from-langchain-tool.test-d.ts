import { DynamicTool, tool } from "@langchain/core/tools";
import { expectTypeOf, it } from "vitest";
import { z } from "zod";
import { fromLangChainTool } from "./index.ts";

it("takes a tool that is written in place, and leaves its arguments' types alone", () => {
  const schema = z.object({ city: z.string() });
  fromLangChainTool(tool((args) => expectTypeOf(args).toEqualTypeOf<{ city: string }>(), { name: "a", schema }));
  fromLangChainTool(new DynamicTool({ name: "b", description: "Echoes.", func: async (text) => text }));
});
