import { isRecord } from "@toolsure/base";
import { ConfigError, type Provider } from "@toolsure/core";
import { setLatest } from "@toolsure/planner";
import type { ModelList } from "@toolsure/runtime";
import type { AgentOptions, ModelEntry } from "../agent-options.ts";
import { prefixOf } from "../prefixes.ts";
import { type ModelConnection, resolveModel } from "./resolve-model.ts";

type Options = Pick<AgentOptions, "model"> & ModelConnection;

/** A run's model may be a name that a user has typed, so only so many are remembered beside the agent's own. */
const MAX_OTHER_MODELS = 100;

/** Resolves the `model` option. */
export function modelList(options: Options): ModelList {
  const { contextWindow } = options;
  const entries = entriesOf(options).map((entry) => ({
    ...entry,
    provider: resolveModel(entry.model, { ...entry, contextWindow }),
  }));
  const [first, ...rest] = entries.map(({ provider }) => provider);
  if (!first) throw new ConfigError("model is an empty list. Give at least one model.");
  // One provider a name, so that the planner remembers what its server refused.
  const named = new Map(entries.toReversed().map(({ model, provider }) => [model, provider]));
  const others = new Map<string, Provider>();
  return {
    own: [first, ...rest],
    chosen(model) {
      if (typeof model !== "string") return resolveModel(model, {});
      const known = named.get(model);
      if (known) return known;
      // An entry lends its key only if, with its address, the name means that entry's own provider.
      const kin =
        entries.find(({ provider }) => provider.name === prefixOf(model, undefined)) ??
        entries.find(({ provider, baseUrl }) => provider.name === (prefixOf(model, baseUrl) ?? "openai"));
      const provider = others.get(model) ?? resolveModel(model, kin ? { ...kin, contextWindow } : {});
      setLatest(others, model, provider, MAX_OTHER_MODELS);
      return provider;
    },
  };
}

function entriesOf({ model, apiKey, baseUrl }: Options): ModelEntry[] {
  if (!isList(model)) return [{ model, apiKey, baseUrl }];
  if (apiKey !== undefined || baseUrl !== undefined) {
    throw new ConfigError(
      "Beside a list of models, apiKey and baseUrl would go to every provider. Put them in an entry: { model, apiKey, baseUrl }.",
    );
  }
  return model.map((entry) => (isEntry(entry) ? entry : { model: entry }));
}

function isList(model: unknown): model is readonly unknown[] {
  return Array.isArray(model);
}

/** Whether an item of a list of models is `{ model, apiKey, baseUrl }`, rather than a name or a `Provider`. */
export function isEntry(item: unknown): item is ModelEntry {
  return isRecord(item) && !("stream" in item);
}
