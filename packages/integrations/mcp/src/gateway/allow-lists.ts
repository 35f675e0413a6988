import { isRecord } from "@toolsure/base";
import type { Fields } from "./peer.ts";

/** The parts of MCP that can be turned on or off. */
export interface Features {
  resources: boolean;
  roots: boolean;
}

/** What one side may send to the other, beside tools. A policy can't judge the rest, so it stays out. */
export interface AllowList {
  capabilities: string[];
  requests: string[];
  notifications: string[];
}

/** What passes from the client to the server. */
export function fromClient({ resources, roots }: Features): AllowList {
  const reads = ["list", "templates/list", "read", "subscribe", "unsubscribe"].map((verb) => `resources/${verb}`);
  return {
    capabilities: ["sampling", "elicitation", ...(roots ? ["roots"] : [])],
    requests: [
      ...["ping", "prompts/list", "prompts/get", "completion/complete", "logging/setLevel"],
      ...(resources ? reads : []),
    ],
    notifications: notifications("initialized", "progress", roots && "roots/list_changed"),
  };
}

/** What passes from the server to the client. */
export function fromServer({ resources, roots }: Features): AllowList {
  return {
    capabilities: ["tools", "prompts", "logging", "completions", ...(resources ? ["resources"] : [])],
    requests: ["ping", "sampling/createMessage", "elicitation/create", ...(roots ? ["roots/list"] : [])],
    notifications: notifications(
      ...["progress", "message", "tools/list_changed", "prompts/list_changed", "elicitation/complete"],
      resources && "resources/list_changed",
      resources && "resources/updated",
    ),
  };
}

/** A side's half of the handshake, with only the capabilities that pass. */
export function narrowed(handshake: Fields, { capabilities }: AllowList): Fields {
  const declared = Object.entries(isRecord(handshake.capabilities) ? handshake.capabilities : {});
  return { ...handshake, capabilities: Object.fromEntries(declared.filter(([name]) => capabilities.includes(name))) };
}

function notifications(...names: (string | false)[]): string[] {
  return names.filter((name) => name !== false).map((name) => `notifications/${name}`);
}
