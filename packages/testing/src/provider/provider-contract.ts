import { inspect } from "node:util";
import { messageOf, untilAborted } from "@toolsure/base";
import type { Provider } from "@toolsure/core";
import { type ContractCase, listChecks } from "../contract.ts";
import { FAULT_CHECKS, failureChecks } from "./failure-checks.ts";
import type { FakeApi } from "./fake-api.ts";
import { fileChecks } from "./file-checks.ts";
import { HISTORY_CHECKS } from "./history-checks.ts";
import { REPLY_CHECKS } from "./reply-checks.ts";
import { environmentCheck, REQUEST_CHECKS } from "./request-checks.ts";
import { type AdapterOptions, API_KEY, type Check, MODEL, type ProviderFeature, type Rig } from "./rig.ts";
import { type FakeServer, serveFakeApi } from "./serve-fake-api.ts";
import { streamChecks } from "./stream-checks.ts";
import { TOOL_CHECKS } from "./tool-checks.ts";

/** An adapter, and the API that it speaks. */
export interface ProviderContractOptions {
  api: FakeApi;
  /** Makes the adapter. It is called anew for each server. */
  create(options: AdapterOptions): Provider;
  /** What the API does not have. */
  lacks?: readonly ProviderFeature[];
  /** The name of a model that takes PDFs, if the API has one. The cases for files ask for it. */
  pdfModel?: string;
  /** The variable that holds the provider's key, to check that it goes to no `baseUrl`. */
  keyVariable?: string;
  /** How long a case may take. Default: 15,000. */
  timeoutMs?: number;
}

/** What every adapter has to do, tested against a fake of its API on a loopback port. */
export function providerContract(options: ProviderContractOptions): ContractCase[] {
  const { api, lacks = [], keyVariable } = options;
  return listChecks<Check, { needs: ProviderFeature }>({
    ...REPLY_CHECKS,
    ...REQUEST_CHECKS,
    ...(keyVariable && environmentCheck(keyVariable)),
    ...fileChecks(options.pdfModel),
    ...TOOL_CHECKS,
    ...streamChecks(api),
    ...HISTORY_CHECKS,
    ...failureChecks(api),
    ...FAULT_CHECKS,
  })
    .filter(({ needs }) => !needs || !lacks.includes(needs))
    .map(({ name, run }) => ({ name, run: () => runCheck(run, options) }));
}

async function runCheck(check: Check, options: ProviderContractOptions): Promise<void> {
  const { api, create, lacks = [], timeoutMs = 15_000 } = options;
  const servers: FakeServer[] = [];
  const start: Rig["start"] = async (script, changes) => {
    const server = await serveFakeApi(api, script);
    servers.push(server);
    return { server, provider: create({ model: MODEL, apiKey: API_KEY, baseUrl: server.url, ...changes }) };
  };
  const deadline = new AbortController();
  const message = `Still waiting after ${timeoutMs} ms: the adapter hangs, or has left a socket open.`;
  const timer = setTimeout(() => deadline.abort(new Error(message)), timeoutMs);
  try {
    await untilAborted(check({ api, lacks, start }), deadline.signal);
  } catch (cause) {
    const refused = servers.flatMap((server) => server.refused.map(({ body }) => inspect(body, { depth: 5 })));
    if (refused.length === 0) throw cause;
    throw new Error(`${messageOf(cause)}\nThe API refused a request: ${refused.join("\n")}`, { cause });
  } finally {
    clearTimeout(timer);
    await Promise.all(servers.map((server) => server.close()));
  }
}
