import { text } from "node:stream/consumers";
import { ConfigError } from "@toolsure/core";
import { z } from "zod";
import type { HubFile, HubRepo } from "../fetch/hub-repo.ts";
import { describeArchitecture } from "./architectures.ts";
import type { Architecture } from "./llama-architecture.ts";
import { describeTokenizer } from "./tokenizer.ts";

/** All that a GGUF file holds, other than the weights themselves. */
export type ModelPlan = Pick<Architecture, "metadata" | "tensors">;

const MAX_FILE_BYTES = 64 * 2 ** 20;

/** Reads a repository's settings and tokenizer, so that a model that can't be converted is refused before its weights. */
export async function readModelFiles(repo: string, hub: HubRepo, listing: HubFile[]): Promise<ModelPlan> {
  const read = async (name: string): Promise<string | undefined> => {
    const file = listing.find(({ path }) => path === name);
    if (file && file.size > MAX_FILE_BYTES) throw cannotConvert(repo, `${name} is over 64 MiB`);
    return file && text(hub.read(file));
  };
  const parse = async <T>(name: string, describe: (json: unknown) => T): Promise<T> => {
    const source = await read(name);
    if (source === undefined) throw cannotConvert(repo, `${name} is missing`);
    try {
      return describe(JSON.parse(source));
    } catch (error) {
      if (!(error instanceof z.ZodError)) throw cannotConvert(repo, `${name} could not be read`, error);
      throw cannotConvert(repo, `${name} has an unsupported "${error.issues[0]?.path.join(".")}"`, error);
    }
  };

  const model = await parse("config.json", describeArchitecture);
  const tokenizer = await parse("tokenizer.json", (json) => describeTokenizer(json, model.vocabSize));
  const template = await read("chat_template.jinja");
  const tokens = await parse("tokenizer_config.json", (json) => tokenizer.withSettings(json, template));
  return { metadata: { "general.name": repo, ...model.metadata, ...tokens }, tensors: model.tensors };
}

function cannotConvert(repo: string, why: string, cause?: unknown): ConfigError {
  return new ConfigError(
    `${repo} has no GGUF file and can't be converted: its ${why}. Only Llama, SmolLM3 and dense Granite 4 models with a byte-level BPE tokenizer are converted. Name a GGUF repository (often "${repo}-GGUF"), or convert it with llama.cpp's convert_hf_to_gguf.py and give the file's path.`,
    { cause },
  );
}
