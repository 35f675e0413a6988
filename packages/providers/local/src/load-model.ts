import { availableParallelism } from "node:os";
import { messageOf } from "@toolsure/base";
import { ProviderError } from "@toolsure/core";
import { missingSdk } from "@toolsure/core/adapter";
import type { Llama, LlamaContextSequence, LlamaModel } from "node-llama-cpp";
import pLimit, { type LimitFunction } from "p-limit";
import { type PromptTokenizer, promptTokenizer } from "./prompt-tokenizer.ts";

/** A model in memory, with a context that serves one request at a time. */
export interface LoadedModel {
  model: LlamaModel;
  tokenizer: PromptTokenizer;
  sequence: LlamaContextSequence;
  contextWindow: number;
  queue: LimitFunction;
}

// A context's memory is taken up front: for the 128,000 tokens that many models allow, several times their weights.
const DEFAULT_CONTEXT_WINDOW = 8192;

const runtimes = new Map<string, Promise<Llama>>();
const weights = new Map<string, Promise<Pick<LoadedModel, "model" | "tokenizer">>>();
const contexts = new Map<string, Promise<LoadedModel>>();

/** Loads a GGUF file once for the whole process. Callers that ask for the same settings also share its context. */
export function loadModel(path: string, settings: { contextWindow?: number; threads?: number }): Promise<LoadedModel> {
  const { contextWindow, threads } = settings;
  return once(contexts, JSON.stringify([path, contextWindow, threads]), async () => {
    const llama = await once(runtimes, "", startLlama);
    try {
      const { model, tokenizer } = await once(weights, path, async () => {
        const model = await llama.loadModel({ modelPath: path });
        return { model, tokenizer: promptTokenizer(model) };
      });
      const context = await model.createContext({
        contextSize: contextWindow ?? { max: DEFAULT_CONTEXT_WINDOW },
        // node-llama-cpp would take at least four, and threads that outnumber the cores spin waiting for each other.
        threads: threads ?? Math.max(1, Math.min(llama.cpuMathCores, availableParallelism())),
      });
      return {
        model,
        tokenizer,
        sequence: context.getSequence(),
        contextWindow: Math.min(contextWindow ?? Infinity, context.contextSize),
        queue: pLimit(1),
      };
    } catch (cause) {
      throw new ProviderError(
        `${JSON.stringify(path)} could not be loaded (${messageOf(cause)}). If the file is damaged, delete it and fetch it again; if memory is short, lower contextWindow or use a smaller model.`,
        { retryable: false, cause },
      );
    }
  });
}

/** Loads node-llama-cpp, or says how to install it. */
export async function importSdk(): Promise<typeof import("node-llama-cpp")> {
  try {
    return await import("node-llama-cpp");
  } catch (cause) {
    throw missingSdk("node-llama-cpp", cause);
  }
}

async function startLlama(): Promise<Llama> {
  const { getLlama, LlamaLogLevel } = await importSdk();
  try {
    return await getLlama({ build: "never", progressLogs: false, logLevel: LlamaLogLevel.disabled, maxThreads: 0 });
  } catch (cause) {
    throw new ProviderError(
      `No prebuilt llama.cpp would load on ${process.platform} ${process.arch}. Install with optional dependencies, or serve the model with Ollama or llama-server.`,
      { retryable: false, cause },
    );
  }
}

// A failure is forgotten, so that a later request can try again.
function once<T>(made: Map<string, Promise<T>>, key: string, make: () => Promise<T>): Promise<T> {
  const known = made.get(key);
  if (known) return known;
  const making = make();
  made.set(key, making);
  making.catch(() => made.delete(key));
  return making;
}
