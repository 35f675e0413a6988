import { checkOptions } from "@toolsure/base";
import type { ModelEvent, ModelRequest, Provider } from "@toolsure/core";
import { CONNECTION_RULES, type ModelConnection, resolveModel } from "./resolve-model.ts";

/** Stands between an agent and its model. `next` makes the request, changed or not, and gives the reply's events. */
export type Middleware = (
  request: ModelRequest,
  next: (request?: ModelRequest) => AsyncIterable<ModelEvent>,
) => AsyncIterable<ModelEvent> | Promise<AsyncIterable<ModelEvent>>;

/** Wraps each attempt at a request, retries included: to log it, change it, or answer it oneself. */
export function wrapProvider(
  model: string | Provider,
  middleware: Middleware,
  connection: ModelConnection = {},
): Provider {
  checkOptions("wrapProvider's options", connection, CONNECTION_RULES);
  const inner = resolveModel(model, connection);
  return {
    specVersion: 1,
    name: inner.name,
    model: inner.model,
    get account() {
      return inner.account;
    },
    capabilities: (options) => inner.capabilities(options),
    parameterCount: (options) => inner.parameterCount?.(options),
    async *stream({ signal, settings, ...shared }) {
      // A copy, so that a middleware that edits it changes no other request.
      const request = { ...structuredClone(shared), settings: { ...settings }, signal };
      yield* await middleware(request, (changed = request) => inner.stream(changed));
    },
  };
}
