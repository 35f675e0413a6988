import type { Dialect } from "../parser/dialect.ts";

const CLOSER_OF: Record<string, string> = {
  "<think>": "</think>",
  "<thinking>": "</thinking>",
  "<seed:think>": "</seed:think>",
  "[THINK]": "[/THINK]",
  "◁think▷": "◁/think▷",
  "<|channel>thought": "<channel|>",
  "<|START_THINKING|>": "<|END_THINKING|>",
};
// An answer in XML may hold these too, so they count only at the start of a reply.
const OPENING_ONLY = ["<thought>", "<reasoning>", "<scratchpad>", "<scratch_pad>"];

/** Thoughts between tags. Many templates put the opening tag in the prompt, so a closing tag can come alone. */
export const think: Dialect = {
  openers: [...Object.entries(CLOSER_OF).flat(), ...OPENING_ONLY],
  read(_scanner, { opener, marked, atReplyStart }) {
    const closer = CLOSER_OF[opener];
    if (marked) return undefined;
    if (OPENING_ONLY.includes(opener)) {
      return atReplyStart ? { kind: "thought-begins", until: [opener.replace("<", "</")] } : undefined;
    }
    return closer ? { kind: "thought-begins", until: [closer] } : { kind: "thought-ends" };
  },
};
