import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@toolsure/base";
import { inChildProcess } from "./child-process.ts";
import type { Contender, Target } from "./contender.ts";

/** A commit from before `assist`. */
export const RELEASE = "7186d8a";

const ROOT = join(import.meta.dirname, "../..");
const FOLDER = join(ROOT, ".cache/peers", `toolsure-${RELEASE}`);

/** toolsure with its defaults, from the source that it had at `RELEASE`. */
export function release(target: Target): Contender {
  install();
  const script = join(import.meta.dirname, "run-release.ts");
  const entry = join(FOLDER, "packages/toolsure/src/index.ts");
  return inChildProcess(process.execPath, ["--conditions=toolsure-source", script, entry], target);
}

/** It blocks, so that two lanes can't install at once. */
function install(): void {
  const marker = join(FOLDER, ".installed");
  if (existsSync(marker)) return;
  console.error(`Installing toolsure at ${RELEASE} (first run only)…`);
  mkdirSync(FOLDER, { recursive: true });
  try {
    // Biome allows no second root configuration below its own.
    const input = execFileSync("git", ["archive", RELEASE, ":!biome.json"], { cwd: ROOT, maxBuffer: 2 ** 28 });
    execFileSync("tar", ["-x"], { cwd: FOLDER, input });
    // Without --prod, since toolsure links to its adapters as devDependencies.
    const flags = ["--frozen-lockfile", "--ignore-scripts"];
    const packages = ["toolsure...", "@toolsure/openai...", "@toolsure/ollama..."].map(
      (name) => `--filter-prod=${name}`,
    );
    execFileSync("pnpm", ["install", ...flags, ...packages], { cwd: FOLDER });
  } catch (cause) {
    throw new Error(`Could not install ${RELEASE}. It needs a clone with its history. ${messageOf(cause)}`, { cause });
  }
  writeFileSync(marker, "");
}
