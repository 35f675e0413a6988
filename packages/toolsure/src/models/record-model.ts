import type { Provider } from "@toolsure/core";
import { recordProvider } from "@toolsure/mock";
import { type Connection, resolveModel } from "./resolve-model.ts";

/** Wraps a model so that its replies are written to `path`, for `replayModel`. An earlier recording there is replaced. */
export function recordModel(model: string | Provider, path: string | URL, connection: Connection = {}): Provider {
  return recordProvider(resolveModel(model, connection), path);
}
