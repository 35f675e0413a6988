import { pastingFault } from "../pasted-names.ts";

/** Why a policy can't have a rule for just the tool of this name, if it can't. */
export function whyNoRule(name: string): string | undefined {
  if (name.includes("*")) return "as a rule's name it would be a pattern, and allow other tools";
  const fault = pastingFault(name);
  return fault && `it has ${fault}, which a policy refuses`;
}
