import { isRecord, listIn } from "@toolsure/base";
import { textOnly } from "../text-only.ts";

/** What a tool's `toModelOutput` gave, as a result for the guard. */
export function resultOfModelOutput(output: unknown): unknown {
  const { type, value } = Object(output);
  if (type === "text" || type === "json") return value;
  if (type !== "content") return textOnly(value);
  const texts = listIn(value).filter((part) => isRecord(part) && part.type === "text");
  return texts.length > 0 ? texts : "";
}
