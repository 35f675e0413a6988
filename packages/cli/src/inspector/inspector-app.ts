import { createAgentRouter, type Router, type ServedAgent, type ServerOptions } from "@toolsure/http";
import { API, pageApi } from "./page-api.ts";
import { pageRoutes } from "./page-routes.ts";
import { Recorder } from "./recorder.ts";
import { RunLog } from "./run-log.ts";

/** What `toolsure serve` serves. */
export interface InspectorApp extends Pick<Router, "close"> {
  fetch(request: Request): Response | Promise<Response>;
}

/** The agent's routes at the root, with the page at `/` and the page's own routes under `/inspector`. */
export function inspectorApp(
  real: ServedAgent,
  { apiKey, onError }: Pick<ServerOptions, "apiKey" | "onError">,
): InspectorApp {
  // With no key, the command listens on loopback alone, and keeps other sites' pages out.
  const options = { ...(apiKey === undefined ? { trustAllCallers: true } : { apiKey }), onError };
  const log = new RunLog();
  const recorder = new Recorder(real, log);
  const router = createAgentRouter(recorder.agent, options);
  const api = pageApi(recorder, log, options);
  const page = pageRoutes().notFound((c) => (c.req.path.startsWith(`${API}/`) ? api : router).fetch(c.req.raw));
  return {
    fetch: (request) => page.fetch(request),
    async close({ graceMs } = {}) {
      await Promise.all([router.close({ graceMs }), api.close({ graceMs })]);
      log.close();
    },
  };
}
