// Runs a command with a real model served by llama-server and by Ollama. See docs/local-models.md.
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ToolsureError } from "../packages/core/src/index.ts";
import { fetchModel } from "../packages/providers/local/src/index.ts";
import { CACHE, findServer } from "./servers/find-server.ts";
import { startLlamaServer, startOllama } from "./servers/model-servers.ts";
import { runBeside } from "./servers/run-beside.ts";

const { values, positionals } = parseArgs({
  options: { model: { type: "string", default: "HuggingFaceTB/SmolLM2-1.7B-Instruct" } },
  allowPositionals: true,
});

await runBeside(positionals, async ({ signal, stops }): Promise<Record<string, string>> => {
  const gguf = await fetchModel(values.model, { signal }).catch((error: unknown) => {
    if (!(error instanceof ToolsureError && error.code === "download_failed")) throw error;
    console.error(`${error.message}\nGoing on without a model: the tests that need one will skip.`);
  });
  if (!gguf) return { TOOLSURE_REAL_MODEL: "" };

  const llamaProgram = await findServer("llama-server", signal);
  const ollamaProgram = await findServer("ollama", signal);
  await mkdir(CACHE, { recursive: true });
  const stage = { gguf, signal, stops, folder: await mkdtemp(join(CACHE, "run-")) };
  stops.push(() => rm(stage.folder, { recursive: true, force: true }));
  console.error(`Starting llama-server and Ollama with ${values.model}`);
  const llama = await startLlamaServer(llamaProgram, stage);
  const ollama = await startOllama(ollamaProgram, stage, llama.chatTemplate);
  return {
    TOOLSURE_REAL_MODEL: values.model,
    TOOLSURE_REAL_GGUF: gguf,
    TOOLSURE_REAL_LLAMA_URL: `${llama.url}/v1`,
    TOOLSURE_REAL_OLLAMA_URL: ollama.url,
    TOOLSURE_REAL_OLLAMA_MODEL: ollama.model,
  };
});
