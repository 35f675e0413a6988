import { execFile } from "node:child_process";
import { symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Stage } from "./run-beside.ts";
import { freePort, startServer } from "./start-server.ts";

interface ModelStage extends Stage {
  gguf: string;
  folder: string;
}

const CONTEXT_WINDOW = "8192";

// Ollama's templates are Go's, and it picks one for a GGUF file only when the file's own is close to one that it knows.
const CHATML = `TEMPLATE """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_start|>
PARAMETER stop <|im_end|>
`;

/** Starts llama-server, and gives the chat template that it found in the model. */
export async function startLlamaServer(
  program: string,
  stage: ModelStage,
): Promise<{ url: string; chatTemplate: string }> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const args = ["--model", stage.gguf, "--host", "127.0.0.1", "--port", `${port}`, "--jinja"];
  const env = { PATH: process.env.PATH, HOME: stage.folder };
  await serve(program, [...args, "--ctx-size", CONTEXT_WINDOW, "--parallel", "1"], env, `${url}/health`, stage);
  const props = await (await fetch(`${url}/props`, { signal: stage.signal })).text();
  return { url, chatTemplate: String(JSON.parse(props).chat_template) };
}

/** Starts an Ollama that shares nothing with the user's own, and creates the model in it. */
export async function startOllama(
  program: string,
  stage: ModelStage,
  chatTemplate: string,
): Promise<{ url: string; model: string }> {
  const { folder, signal } = stage;
  const url = `http://127.0.0.1:${await freePort()}`;
  const model = "toolsure-real";
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    OLLAMA_HOST: url,
    OLLAMA_MODELS: join(folder, "models"),
    OLLAMA_CONTEXT_LENGTH: CONTEXT_WINDOW,
    OLLAMA_NO_CLOUD: "1",
  };
  await serve(program, ["serve"], env, `${url}/api/version`, stage);
  // A link, so that the path needs no quoting in the Modelfile.
  await symlink(stage.gguf, join(folder, "model.gguf"));
  await writeFile(
    join(folder, "Modelfile"),
    `FROM ./model.gguf\n${chatTemplate.includes("<|im_start|>") ? CHATML : ""}`,
  );
  await promisify(execFile)(program, ["create", model], { cwd: folder, env, signal, maxBuffer: 2 ** 26 });
  return { url, model };
}

async function serve(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  healthUrl: string,
  { signal, stops }: Stage,
): Promise<void> {
  const isUp = async (): Promise<boolean> => {
    const response = await fetch(healthUrl, { signal: AbortSignal.timeout(5000) });
    await response.body?.cancel();
    return response.ok;
  };
  stops.push(await startServer({ program, args, env, isUp, signal }));
}
