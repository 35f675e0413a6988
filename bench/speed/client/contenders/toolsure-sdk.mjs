import { createContender as createOurs } from "./toolsure.mjs";

/** The same agent, with the mock standing in for OpenAI itself, which toolsure reaches through OpenAI's SDK. */
export function createContender({ baseUrl, ...rest }) {
  process.env.OPENAI_BASE_URL = baseUrl;
  return createOurs(rest);
}
