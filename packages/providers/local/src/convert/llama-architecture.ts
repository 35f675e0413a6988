import { z } from "zod";
import type { Metadata } from "./gguf-header.ts";

/** One tensor of the GGUF file, and where its numbers come from. */
export interface TensorPlan {
  name: string;
  shape: number[];
  /** Its name in the safetensors, or its numbers. Tensors that share a source take its rows in turn. */
  source: string | Float32Array;
  /** For queries and keys: the rows of one head. Transformers keeps each rotary pair half a head apart, llama.cpp adjacent. */
  rotaryRows?: number;
}

/** What a `config.json` calls for. */
export interface Architecture {
  metadata: Metadata;
  tensors: TensorPlan[];
  vocabSize: number;
}

const MAX_SIZE = 2 ** 24;
const size = z.int().positive().max(MAX_SIZE);

const Config = z.object({
  model_type: z.literal("llama"),
  hidden_act: z.literal("silu").optional(),
  attention_bias: z.literal(false).optional(),
  mlp_bias: z.literal(false).optional(),
  quantization_config: z.null().optional(),
  vocab_size: size,
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size.max(512),
  num_attention_heads: size,
  num_key_value_heads: size.nullish(),
  head_dim: size.nullish(),
  max_position_embeddings: size,
  rms_norm_eps: z.number(),
  rope_theta: z.number().default(10_000),
  // Transformers 5 writes `rope_parameters` in place of `rope_theta` and `rope_scaling`.
  rope_parameters: z.object({ rope_type: z.literal("default").optional(), rope_theta: z.number() }).nullish(),
  rope_scaling: z
    .object({
      rope_type: z.literal("llama3"),
      factor: z.number(),
      low_freq_factor: z.number(),
      high_freq_factor: z.number(),
      original_max_position_embeddings: z.number(),
    })
    .nullish(),
  tie_word_embeddings: z.boolean().default(false),
});

/** The metadata and tensors that a Llama `config.json` calls for. Any other model is a ZodError. */
export function describeLlama(json: unknown): Architecture {
  const config = Config.parse(json);
  const { hidden_size: width, intermediate_size: inner, num_attention_heads: heads, vocab_size: vocabSize } = config;
  const kvHeads = config.num_key_value_heads ?? heads;
  const head = config.head_dim ?? Math.floor(width / heads);
  const theta = config.rope_parameters?.rope_theta ?? config.rope_theta;
  const weight = (name: string, source: string, shape: number[], rotaryRows?: number): TensorPlan => ({
    name: `${name}.weight`,
    source: `${source}.weight`,
    shape,
    rotaryRows,
  });

  const tensors = [weight("token_embd", "model.embed_tokens", [vocabSize, width])];
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    const [to, from] = [`blk.${layer}`, `model.layers.${layer}`];
    tensors.push(
      weight(`${to}.attn_norm`, `${from}.input_layernorm`, [width]),
      weight(`${to}.attn_q`, `${from}.self_attn.q_proj`, [heads * head, width], head),
      weight(`${to}.attn_k`, `${from}.self_attn.k_proj`, [kvHeads * head, width], head),
      weight(`${to}.attn_v`, `${from}.self_attn.v_proj`, [kvHeads * head, width]),
      weight(`${to}.attn_output`, `${from}.self_attn.o_proj`, [width, heads * head]),
      weight(`${to}.ffn_norm`, `${from}.post_attention_layernorm`, [width]),
      weight(`${to}.ffn_gate`, `${from}.mlp.gate_proj`, [inner, width]),
      weight(`${to}.ffn_up`, `${from}.mlp.up_proj`, [inner, width]),
      weight(`${to}.ffn_down`, `${from}.mlp.down_proj`, [width, inner]),
    );
  }
  tensors.push(weight("output_norm", "model.norm", [width]));
  if (!config.tie_word_embeddings) tensors.push(weight("output", "lm_head", [vocabSize, width]));

  const scaling = config.rope_scaling;
  if (scaling) {
    // Llama 3 slows its long wavelengths by `factor`, keeps the short ones, and blends those between.
    const { factor, low_freq_factor: low, high_freq_factor: high } = scaling;
    const source = Float32Array.from({ length: head / 2 }, (_, pair) => {
      const turns = scaling.original_max_position_embeddings / (2 * Math.PI * theta ** ((2 * pair) / head));
      const kept = turns >= high ? 1 : turns <= low ? 0 : (turns - low) / (high - low);
      return 1 / (kept + (1 - kept) / factor);
    });
    tensors.push({ name: "rope_freqs.weight", shape: [source.length], source });
  }

  const metadata = {
    "general.architecture": "llama",
    "general.file_type": 7, // mostly Q8_0
    "general.quantization_version": 2,
    "llama.vocab_size": vocabSize,
    "llama.context_length": config.max_position_embeddings,
    "llama.embedding_length": width,
    "llama.feed_forward_length": inner,
    "llama.block_count": config.num_hidden_layers,
    "llama.attention.head_count": heads,
    "llama.attention.head_count_kv": kvHeads,
    "llama.attention.key_length": head,
    "llama.attention.value_length": head,
    "llama.attention.layer_norm_rms_epsilon": { float: config.rms_norm_eps },
    "llama.rope.dimension_count": head,
    "llama.rope.freq_base": { float: theta },
  };
  return { metadata, tensors, vocabSize };
}
