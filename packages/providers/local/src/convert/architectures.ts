import { recordIn } from "@toolsure/base";
import { z } from "zod";
import type { Metadata } from "./gguf-header.ts";
import { type Architecture, describeLlama } from "./llama-architecture.ts";

const DERIVED_FROM_LLAMA = new Map<unknown, (json: unknown) => Architecture>([
  ["granitemoehybrid", describeGranite],
  ["smollm3", describeSmolLm3],
]);

/** The metadata and tensors that a `config.json` calls for. A model that can't be converted is a ZodError. */
export function describeArchitecture(json: unknown): Architecture {
  return (DERIVED_FROM_LLAMA.get(recordIn(json).model_type) ?? describeLlama)(json);
}

// Granite 4 has one config for its dense, expert and Mamba models. Only the dense ones are Llamas underneath.
const GraniteConfig = z.looseObject({
  model_type: z.literal("granitemoehybrid"),
  layer_types: z.array(z.literal("attention")),
  num_local_experts: z.literal(0),
  position_embedding_type: z.literal("rope"),
  shared_intermediate_size: z.number(),
  attention_multiplier: z.number(),
  embedding_multiplier: z.number(),
  residual_multiplier: z.number(),
  logits_scaling: z.number(),
});

/** A dense Granite 4: a Llama with four multipliers, and its gate and up weights in one tensor. */
function describeGranite(json: unknown): Architecture {
  const config = GraniteConfig.parse(json);
  const llama = describeLlama({ ...config, model_type: "llama", intermediate_size: config.shared_intermediate_size });
  return {
    vocabSize: llama.vocabSize,
    metadata: {
      ...metadataAs("granite", llama),
      "granite.attention.scale": { float: config.attention_multiplier },
      "granite.embedding_scale": { float: config.embedding_multiplier },
      "granite.residual_scale": { float: config.residual_multiplier },
      "granite.logit_scale": { float: config.logits_scaling },
    },
    tensors: llama.tensors.map(({ source, ...tensor }) => ({
      ...tensor,
      source: typeof source === "string" ? graniteName(source) : source,
    })),
  };
}

function graniteName(llamaName: string): string {
  return llamaName
    .replace(/mlp\.(gate|up)_proj/, "shared_mlp.input_linear")
    .replace("mlp.down_proj", "shared_mlp.output_linear");
}

const SmolLm3Config = z.looseObject({
  model_type: z.literal("smollm3"),
  use_sliding_window: z.literal(false).optional(),
  // llama.cpp reads no such setting, and always leaves out every fourth.
  no_rope_layers: z.array(z.number()).refine((layers) => layers.every((rope, at) => rope === Number(at % 4 !== 3))),
});

/** SmolLM3: a Llama in which every fourth layer has no rotary positions. */
function describeSmolLm3(json: unknown): Architecture {
  const llama = describeLlama({ ...SmolLm3Config.parse(json), model_type: "llama" });
  return { ...llama, metadata: metadataAs("smollm3", llama) };
}

/** A Llama's metadata, under the name of an architecture that is derived from it. */
function metadataAs(name: string, llama: Architecture): Metadata {
  const renamed = Object.entries(llama.metadata).map(([key, value]) => [key.replace(/^llama\./, `${name}.`), value]);
  return { ...Object.fromEntries(renamed), "general.architecture": name };
}
