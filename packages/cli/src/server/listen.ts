import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer } from "node:http";
import { BlockList, isIP } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { codeOf, messageOf } from "@toolsure/base";
import type { Router } from "@toolsure/http";
import { CommandError } from "../command-error.ts";
import { closeOnSignal } from "./close-on-signal.ts";
import type { ListenFlags } from "./listen-flags.ts";

/** A server that is listening. */
export interface Listening {
  url: string;
  /** Settles when SIGINT or SIGTERM has shut it down. */
  closed: Promise<void>;
}

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** Serves an app, which must check `apiKey` itself. Requests from other sites' pages never reach it. */
export async function listen(
  app: { fetch(request: Request): Response | Promise<Response> } & Pick<Router, "close">,
  { host, port, apiKey, allowHost = [], gracePeriod }: ListenFlags,
): Promise<Listening> {
  const refuse = (cause: unknown): never => {
    const why = codeOf(cause) === "EADDRINUSE" ? "the port is in use. Choose another with --port" : messageOf(cause);
    throw new CommandError("usage", `Could not listen on ${host}:${port}: ${why}.`, { cause });
  };
  if (host === "") throw new CommandError("usage", "--host is empty. Give an address, such as 127.0.0.1.");
  const { address, family } = await lookup(host.replace(/^\[(.*)\]$/, "$1")).catch(refuse);
  // A name of one's own means that something forwards others' requests here.
  const isPrivate = LOOPBACK.check(address, family === 6 ? "ipv6" : "ipv4") && allowHost.length === 0;
  if (!isPrivate && !apiKey) {
    throw new CommandError("usage", "Others could reach this server, so it needs a key. Set TOOLSURE_API_KEY.");
  }

  const names = new Set(["localhost", host.toLowerCase(), ...allowHost]);
  const listener = getRequestListener((request) => refusal(request, names) ?? app.fetch(request), {
    overrideGlobalObjects: false,
  });
  const server = createServer(listener).listen(port, address);
  await once(server, "listening").catch(refuse);
  const closed = closeOnSignal(server, app, gracePeriod);
  const bound = server.address();
  const shown = { "0.0.0.0": "127.0.0.1", "::": "[::1]" }[address] ?? (family === 6 ? `[${address}]` : address);
  return { url: `http://${shown}:${typeof bound === "object" ? bound?.port : port}`, closed };
}

function refusal({ url, headers }: Request, names: ReadonlySet<string>): Response | undefined {
  const forbid = (code: string, message: string): Response =>
    Response.json({ error: { code, message } }, { status: 403 });
  const { host, hostname } = new URL(url);
  // A site can point a name of its own at this machine, and is then its own origin. It can't do that with an address.
  if (!names.has(hostname) && !isIP(hostname.replace(/^\[(.*)\]$/, "$1"))) {
    return forbid("host_not_allowed", "This server does not answer to that name. Start it with --allow-host.");
  }
  const origin = headers.get("Origin");
  const isOwnPage = origin === null || (URL.canParse(origin) && new URL(origin).host === host);
  // An image or a script of another site is fetched with no Origin. A link from one may still be followed.
  const isEmbedded = /-site$/.test(headers.get("Sec-Fetch-Site") ?? "") && headers.get("Sec-Fetch-Dest") !== "document";
  if (!isOwnPage || isEmbedded) return forbid("origin_not_allowed", "Another site's page may not use this server.");
  return undefined;
}
