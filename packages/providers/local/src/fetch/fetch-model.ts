import { open, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { messageOf } from "@toolsure/base";
import { ConfigError, ToolsureError } from "@toolsure/core";
import envPaths from "env-paths";
import { convertToGguf } from "../convert/convert-to-gguf.ts";
import { readModelFiles } from "../convert/model-files.ts";
import { type Choice, chooseFiles } from "./choose-files.ts";
import { type HubFile, type HubRepo, hubRepo } from "./hub-repo.ts";
import { findCached, findOrAdd } from "./model-cache.ts";
import { type DownloadProgress, progressBar } from "./progress-bar.ts";

/** Where a model comes from, and where it is kept. */
export interface FetchModelOptions {
  signal?: AbortSignal;
  /** Called as bytes arrive, in place of the progress bar on stderr. */
  onProgress?: (progress: DownloadProgress) => void;
  /** Default: `TOOLSURE_CACHE_DIR`, or `toolsure` in the user's cache folder. Models go in its `models` folder. */
  cacheDir?: string;
  /** The hub's address. Default: `HF_ENDPOINT`, or Hugging Face. */
  endpoint?: string;
  /** Sent to the hub alone. Default: `HF_TOKEN`. */
  token?: string;
}

const HUB_NAME = /^(\w[\w.-]{0,95}\/\w[\w.-]{0,95})(?::(\w[\w-]{0,31}))?$/;

/**
 * The path of a model's GGUF file. `name` is such a path, or a Hugging Face name (`owner/repo` or `owner/repo:Q8_0`),
 * which is downloaded once. A download that fails throws a `ToolsureError` with the code `"download_failed"`.
 */
export async function fetchModel(name: string, options: FetchModelOptions = {}): Promise<string> {
  const { signal } = options;
  signal?.throwIfAborted();
  const [, repo, tag] = HUB_NAME.exec(name) ?? [];
  if (!repo || /\.gguf$/i.test(name) || (await isFile(name))) return checkGguf(name);

  const quant = tag?.toUpperCase();
  const cacheDir = options.cacheDir || process.env.TOOLSURE_CACHE_DIR || envPaths("toolsure", { suffix: "" }).cache;
  const folder = resolve(cacheDir, "models", repo);
  try {
    const ready = await findCached(folder, quant);
    if (ready) return ready;
    const endpoint = options.endpoint || process.env.HF_ENDPOINT || "https://huggingface.co";
    const hub = hubRepo(repo, { endpoint, token: (options.token ?? process.env.HF_TOKEN)?.trim(), signal });
    const listing = await hub.list();
    const choice = chooseFiles(listing, quant);
    const fill = (to: string) => download({ repo, hub, listing, choice }, to, options);
    const path = await findOrAdd(folder, { quant: choice.quant, isDefault: !quant, signal }, fill);
    if (!path) throw new Error(`It was removed from ${folder} as it arrived. Try again.`);
    return path;
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof ToolsureError) throw cause;
    const advice = cause instanceof Error && "syscall" in cause ? `. Set TOOLSURE_CACHE_DIR to another folder.` : "";
    throw new ToolsureError("download_failed", `Could not download ${name}. ${messageOf(cause)}${advice}`, { cause });
  }
}

async function download(
  { repo, hub, listing, choice }: { repo: string; hub: HubRepo; listing: HubFile[]; choice: Choice },
  to: string,
  { onProgress }: FetchModelOptions,
): Promise<void> {
  const bar = progressBar(`Fetching ${basename(repo)}`);
  const totalBytes = choice.files.reduce((sum, { size }) => sum + size, 0);
  let receivedBytes = 0;
  async function* read(file: HubFile): AsyncGenerator<Uint8Array> {
    for await (const chunk of hub.read(file)) {
      receivedBytes += chunk.length;
      (onProgress ?? bar.update)({ receivedBytes, totalBytes });
      yield chunk;
    }
  }
  try {
    if (choice.format === "safetensors") {
      const model = await readModelFiles(repo, hub, listing);
      await convertToGguf(model, choice.files.map(read), join(to, `${basename(repo)}-${choice.quant}.gguf`));
    } else {
      for (const file of choice.files) await writeFile(join(to, basename(file.path)), read(file), { flush: true });
    }
  } finally {
    bar.stop();
  }
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false;
}

async function checkGguf(name: string): Promise<string> {
  const path = resolve(name.replace(/^~(?=[/\\])/, homedir));
  if (!(await isFile(path))) {
    throw new ConfigError(
      `There is no model file at ${JSON.stringify(path)}. Give the path of a GGUF file, or a Hugging Face name such as "owner/repo" or "owner/repo:Q4_K_M".`,
    );
  }
  const file = await open(path).catch((cause) => {
    throw new ConfigError(`The model file can't be read: ${messageOf(cause)}`, { cause });
  });
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  if (buffer.toString() === "GGUF") return path;
  throw new ConfigError(`${JSON.stringify(path)} is not a GGUF file. Download the model again, or name another.`);
}
