import { providerContract } from "@toolsure/testing";
import { describe, it } from "vitest";
import { geminiApi } from "../test/fake-api.ts";
import { WAYS } from "../test/gemini-server.ts";

describe.each(Object.entries(WAYS))("the Gemini adapter with %s", (way, create) => {
  // @google/generative-ai has no option for it.
  const lacks = way.includes("Generative") ? ["cacheWriteUsage", "fetch"] : ["cacheWriteUsage"];
  for (const { name, run } of providerContract({
    api: geminiApi,
    create,
    lacks,
    pdfModel: "gemini-2.5-flash",
    keyVariable: "GEMINI_API_KEY",
  })) {
    it(name, run);
  }
});
