import { toJsonText } from "@toolsure/base";
import type { Content } from "@toolsure/core";
import { isContentPart } from "@toolsure/core/internal";

/** What the model is shown of any value. Only `toolResult()` may give `parts`: a list of look-alikes is just data. */
export function toContent(value: unknown, options?: { parts: boolean }): Content {
  if (value === undefined) return "Done. The tool returned nothing.";
  if (options?.parts && Array.isArray(value) && value.every(isContentPart)) return value.map((part) => ({ ...part }));
  if (typeof value === "function") return "[function]";
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return `[${value.byteLength} bytes of binary data]`;
  return typeof value === "object" ? toJsonText(value) : String(value);
}
