import { tool as langChainTool } from "@langchain/core/tools";
import { MockProvider, tool, toolResult, UniversalAgent } from "toolsure";
import { expect, it } from "vitest";
import { z } from "zod";
import { fromLangChainTool, toLangChainTool } from "./index.ts";

const pdf = { type: "file", data: btoa("%PDF-1.4"), mediaType: "application/pdf", name: "a.pdf" };
const block = { type: "file", data: pdf.data, mimeType: "application/pdf", metadata: { filename: "a.pdf" } };

it("gives LangChain a result's PDF as a file block, and its text file as text", async () => {
  const csv = { type: "file", data: btoa("Oslo,7"), mediaType: "text/csv", name: "a.csv" };
  const bridged = toLangChainTool(tool({ name: "read", execute: () => toolResult({ content: [pdf, csv] }) }));
  const { content } = await bridged.invoke({ type: "tool_call", id: "1", name: "read", args: {} });
  expect(content).toEqual([block, { type: "text", text: expect.stringMatching(/a\.csv.*Oslo,7/s) }]);
});

it("gives our model the PDF in a LangChain tool's result", async () => {
  const read = fromLangChainTool(langChainTool(() => [block], { name: "read", schema: z.object({}) }));
  const model = new MockProvider({ replies: [{ toolCalls: [{ name: "read" }] }, "Read."] });
  expect((await new UniversalAgent({ model, tools: [read] }).run("Go.")).messages[2].content).toEqual([pdf]);
});
