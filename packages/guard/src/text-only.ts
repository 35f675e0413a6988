import { textsOf } from "./sources/stored-sources.ts";

/** A result in the form in which `addResult` takes it as read, and as the source of nothing: an error, or a model's words. */
export function textOnly(result: unknown): unknown {
  return { isError: true, content: textsOf(result).map((text) => ({ type: "text", text })) };
}
