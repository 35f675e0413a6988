import { escapeHidden, isRecord } from "@toolsure/base";
import type { Approver } from "@toolsure/guard";
import type { Peer } from "./peer.ts";

// A box to tick, since some clients accept a form without fields unasked.
const FORM = {
  type: "object",
  properties: { approve: { type: "boolean", title: "Run this call", default: false } },
  required: ["approve"],
};

/** An approver that shows the call in the client, or nothing if the client can't show a form. */
export function askPerson(client: Peer, capabilities: unknown): Approver | undefined {
  const modes = isRecord(capabilities) ? capabilities.elicitation : undefined;
  // A client that names no mode has forms.
  if (!isRecord(modes) || (modes.url && !modes.form)) return undefined;
  return async ({ tool, args, signal = new AbortController().signal }) => {
    const question = `toolsure: allow ${JSON.stringify(tool)} with these arguments?\n${JSON.stringify(args, null, 2)}`;
    const message = question.split("\n").map(escapeHidden).join("\n");
    const { action, content } = await client.request("elicitation/create", { message, requestedSchema: FORM }, signal);
    return action === "accept" && isRecord(content) && content.approve === true;
  };
}
