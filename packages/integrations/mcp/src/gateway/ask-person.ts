import { escapeHidden, isRecord } from "@toolsure/base";
import type { Approver } from "@toolsure/guard";
import type { Fields, Peer } from "./peer.ts";

// A box to tick, since some clients accept a form without fields unasked.
const APPROVE = { type: "boolean", title: "Run this call", default: false };

/** An approver that shows the call in the client, or nothing if the client can't show a form. */
export function askPerson(client: Peer, capabilities: unknown): Approver | undefined {
  const modes = isRecord(capabilities) ? capabilities.elicitation : undefined;
  // A client that names no mode has forms.
  if (!isRecord(modes) || (modes.url && !modes.form)) return undefined;
  return async ({ tool, args, reason, unsourced, signal = new AbortController().signal }) => {
    const question = `toolsure: allow ${JSON.stringify(tool)} with these arguments?\n${JSON.stringify(args, null, 2)}`;
    // The reason has the names of arguments, which a model chose, so it gets one line whatever they hold.
    const message = [...question.split("\n"), ...(reason ? [`Reason: ${reason}`] : [])].map(escapeHidden).join("\n");
    const requestedSchema = formFor(unsourced);
    const { action, content } = await client.request("elicitation/create", { message, requestedSchema }, signal);
    if (action !== "accept" || !isRecord(content) || content.approve !== true) return false;
    return { approved: true, remember: unsourced !== undefined && content.remember === true };
  };
}

function formFor(unsourced: readonly string[] | undefined): Fields {
  const names = unsourced?.map((name) => JSON.stringify(name)).join(", ");
  const title = escapeHidden(`Also allow what this call has in ${names} for the rest of the session`);
  const remember = unsourced && { remember: { type: "boolean", title, default: false } };
  return { type: "object", properties: { approve: APPROVE, ...remember }, required: ["approve"] };
}
