import { checkOptions } from "@toolsure/base";
import type { Provider } from "@toolsure/core";
import { recordProvider } from "@toolsure/mock";
import { CONNECTION_RULES, type ModelConnection, resolveModel } from "./resolve-model.ts";

/** Wraps a model so that its replies are written to `path`, for `replayModel`. An earlier recording there is replaced. */
export function recordModel(model: string | Provider, path: string | URL, connection: ModelConnection = {}): Provider {
  checkOptions("recordModel's options", connection, CONNECTION_RULES);
  return recordProvider(resolveModel(model, connection), path);
}
