import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";

const PACKAGES = {
  "llama-server": "llama.cpp=*=cpu*",
  ollama: "ollama=*=cpu*",
  postgres: "postgresql",
  "redis-server": "redis-server",
  temporal: "temporalio-cli",
};

/** Where servers are installed. */
export const CACHE: string = join(import.meta.dirname, "../../.cache/servers");

/** A server's program: this machine's own, or else installed from conda-forge. */
export async function findServer(program: keyof typeof PACKAGES, signal?: AbortSignal): Promise<string> {
  const found = onPath(program);
  if (found) return found;
  // A folder each: beside llama.cpp, Ollama loads that package's ggml libraries and crashes.
  const prefix = join(CACHE, program);
  // Written last, so that an interrupted installation is made again.
  const installed = join(prefix, ".installed");
  if (!existsSync(installed)) {
    const micromamba = onPath("micromamba");
    if (!micromamba) throw new Error(`Put ${program} on PATH, or micromamba, which then installs it.`);
    console.error(`Installing ${program} from conda-forge into ${prefix}`);
    await rm(prefix, { recursive: true, force: true });
    await mkdir(CACHE, { recursive: true });
    const args = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", PACKAGES[program]];
    const [code] = await once(spawn(micromamba, args, { stdio: ["ignore", 2, 2], signal }), "exit");
    if (code !== 0) throw new Error(`micromamba could not install ${program}. Install it, and put it on PATH.`);
    await writeFile(installed, "");
  }
  return join(prefix, "bin", program);
}

function onPath(program: string): string | undefined {
  // Debian keeps PostgreSQL's server off the PATH.
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, "bin")) : [];
  const folders = [...(process.env.PATH?.split(delimiter) ?? []), ...versions];
  return folders
    .filter(Boolean)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}
