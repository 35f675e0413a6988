import { isRecord } from "@toolsure/base";
import type { FinishReason, ModelEvent } from "../../provider.ts";

// Groq puts this notice where the model's text would be.
const OUT_OF_TOKENS = /^max completion tokens reached/i;

/**
 * Groq checks a reply itself, and sends one that fails as an error with the text in `failed_generation`. That text goes to
 * the planner, which reads and repairs more than Groq does. `sent` is what the stream gave before the error.
 */
export function readFailedGeneration(error: unknown, sent: { text: string; calls: number }): ModelEvent[] | undefined {
  const details = isRecord(error) && isRecord(error.error) ? error.error : error;
  if (!isRecord(details) || typeof details.failed_generation !== "string") return undefined;
  const { code, failed_generation: written } = details;
  const ending = (reason: FinishReason, text = ""): ModelEvent[] =>
    text ? [{ type: "text", text }, ...ending(reason)] : [{ type: "finish", reason }];

  if (OUT_OF_TOKENS.test(written)) return ending("length");
  // It is a whole reply that misses its schema, and validation tells the model where.
  if (code === "json_validate_failed" && /^\s*[[{]/.test(written)) return ending("stop", unsent(written, sent.text));
  // Under other codes the text may be the model's thoughts. And a call must not run without those made before it.
  if (code !== "tool_use_failed" || sent.calls > 0) return ending("malformed");
  return ending("malformed", unsent(written, sent.text));
}

// A call that was read twice would run twice.
function unsent(written: string, sent: string): string {
  const [whole, start] = [written.trim(), sent.trim()];
  if (!start) return written;
  if (start.includes(whole)) return "";
  const rest = written.trimStart();
  if (rest.startsWith(sent.trimStart())) return rest.slice(sent.trimStart().length);
  return whole.startsWith(start) ? rest.slice(start.length) : `\n${written}`;
}
