export { fromLangChainTool, type ToolOverrides } from "./from-langchain-tool.ts";
export { type LangChainToolOptions, toLangChainTool } from "./to-langchain-tool.ts";
