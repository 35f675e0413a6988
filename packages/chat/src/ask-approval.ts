import { escapeHidden, toJson } from "@toolsure/base";
import type { ApprovalRequest } from "@toolsure/guard";
import type { Keyboard } from "./keyboard.ts";
import type { Screen, Status } from "./screen.ts";

/** A call that a person is asked about, by an approver or in a pause. */
export type Question = Pick<ApprovalRequest, "tool" | "args" | "reason" | "unsourced" | "signal">;

/** What the person said. `"always"` also approves the values that have no source, for the rest of the conversation. */
export type Answer = "yes" | "no" | "always";

/** Shows a call with all of its arguments, and asks whether it may run. Only an answer that is typed now approves. */
export async function askApproval(
  { tool, args, reason, unsourced = [], signal }: Question,
  screen: Screen,
  keyboard: Keyboard,
): Promise<Answer> {
  const name = escapeHidden(tool);
  const lines = JSON.stringify(toJson(args), null, 2).split("\n");
  screen.block({ color: "yellow", text: `? ${name} needs your approval:` }, lines.map(escapeHidden).join("\n"));
  // Long arguments push the heading off the screen, so the reason follows them, and the question names the tool again.
  if (reason) screen.status(whyRow(reason));
  const canRemember = unsourced.length > 0;
  if (canRemember) screen.status(alwaysRow(unsourced));
  const question = screen.paint(["bold", "yellow"], `Allow ${name}? [${canRemember ? "y/a/N" : "y/N"}] `);
  for (;;) {
    const answer = (await keyboard.readFresh(question, signal))?.trim() ?? "no";
    if (/^y(es)?$/i.test(answer)) return "yes";
    if (canRemember && /^a(lways)?$/i.test(answer)) return "always";
    if (/^(no?)?$/i.test(answer)) return "no";
    screen.status({ color: "dim", text: canRemember ? "Type y, a or n." : "Type y or n." });
  }
}

/** The row that says why a person is needed. It names arguments, and a model may have made those names up. */
export function whyRow(why: string): Status {
  return { color: "yellow", text: "  Why:", why: escapeHidden(why) };
}

function alwaysRow(unsourced: readonly string[]): Status {
  const names = unsourced.map((name) => `\`${escapeHidden(name)}\``).join(", ");
  const values = unsourced.length === 1 ? "this value" : "these values";
  return { color: "dim", text: "  a:", why: `allow ${values} of ${names} for the rest of the conversation` };
}
