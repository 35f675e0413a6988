import { escapeHidden, isRecord, toJsonText } from "@toolsure/base";
import type { Json, PendingCall } from "@toolsure/core";
import type { CallAnswer } from "@toolsure/runtime";
import type { Keyboard } from "./keyboard.ts";
import type { Screen } from "./screen.ts";

/** Shows a call whose tool has no `execute`, and takes what the person types as its result. */
export async function askResult(
  { tool, args }: PendingCall,
  screen: Screen,
  keyboard: Keyboard,
  signal: AbortSignal,
): Promise<CallAnswer> {
  screen.block({ color: "cyan", text: `? ${escapeHidden(tool)} asks you:` }, questionIn(args));
  const prompt = screen.paint(["bold", "cyan"], "Your answer: ");
  const output = (await keyboard.readFresh(prompt, signal, { takesPastes: true }))?.trim();
  return output ? { output } : { error: "The user gave no answer." };
}

/** One text is the question itself. Any other arguments get a line each. */
function questionIn(args: Json): string {
  const entries = Object.entries(isRecord(args) ? args : {});
  const only = entries.length === 1 ? entries[0]?.[1] : undefined;
  return typeof only === "string" ? only : entries.map(([name, value]) => `${name}: ${inWords(value)}`).join("\n");
}

function inWords(value: unknown): string {
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value.join(" / ");
  return typeof value === "string" ? value : toJsonText(value);
}
