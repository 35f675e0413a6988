import { randomInt } from "node:crypto";
import { ConfigError, type ModelSettings } from "@toolsure/core";
import { thinkingVariables } from "@toolsure/core/adapter";
// The other files import "zod". Were either path left out, esbuild would not set Zod up for an app's `import * as z` from it.
import { z } from "zod/v4";

/** A request's settings, checked and with their defaults. */
export interface Settings {
  maxOutputTokens: number;
  sampling: { temperature: number; seed: number; topK?: number; topP?: number; minP?: number };
  templateVariables: Record<string, unknown> | undefined;
  stopSequences: readonly string[];
}

const fraction = z.number().min(0).max(1).optional();

const Given = z.object({
  temperature: z.number().min(0).default(0),
  maxOutputTokens: z.int().positive().optional(),
  seed: z.int().optional(),
  topP: fraction,
  providerOptions: z
    .object({
      local: z
        .strictObject({
          topK: z.int().min(0).optional(),
          topP: fraction,
          minP: fraction,
          templateVariables: z.record(z.string(), z.unknown()).optional(),
        })
        .optional(),
    })
    .optional(),
});

/** Checks settings before they reach native code. */
export function parseSettings(settings: ModelSettings): Settings {
  const parsed = Given.safeParse(settings);
  if (!parsed.success) throw new ConfigError(`The local model's settings are wrong.\n${z.prettifyError(parsed.error)}`);
  const { temperature, maxOutputTokens = Infinity, seed, topP, providerOptions } = parsed.data;
  const { reasoning, stopSequences = [] } = settings;
  const { templateVariables, ...cutoffs } = providerOptions?.local ?? {};
  return {
    maxOutputTokens,
    // Left to itself, node-llama-cpp seeds from the clock's second. To llama.cpp, the last 32-bit seed means "random".
    sampling: {
      ...(topP !== undefined && { topP }),
      ...cutoffs,
      temperature,
      seed: ((seed ?? randomInt(2 ** 32)) >>> 0) % 0xffffffff,
    },
    templateVariables: reasoning ? { ...thinkingVariables(reasoning), ...templateVariables } : templateVariables,
    stopSequences,
  };
}
