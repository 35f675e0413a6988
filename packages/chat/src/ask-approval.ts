import { escapeHidden, toJson } from "@toolsure/base";
import type { ApprovalRequest } from "@toolsure/guard";
import type { Keyboard } from "./keyboard.ts";
import type { Screen } from "./screen.ts";

/** Shows a call with all of its arguments, and asks whether it may run. Only a yes that is typed now approves. */
export async function askApproval(
  { tool, args, signal }: Pick<ApprovalRequest, "tool" | "args" | "signal">,
  screen: Screen,
  keyboard: Keyboard,
): Promise<boolean> {
  const name = escapeHidden(tool);
  const lines = JSON.stringify(toJson(args), null, 2).split("\n");
  screen.block({ color: "yellow", text: `? ${name} needs your approval:` }, lines.map(escapeHidden).join("\n"));
  // Long arguments push the heading off the screen, so the question names the tool again.
  const question = screen.paint(["bold", "yellow"], `Allow ${name}? [y/N] `);
  for (;;) {
    const answer = (await keyboard.readFresh(question, signal))?.trim() ?? "no";
    if (/^y(es)?$/i.test(answer)) return true;
    if (/^(no?)?$/i.test(answer)) return false;
    screen.status({ color: "dim", text: "Type y or n." });
  }
}
