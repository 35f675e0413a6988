import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@toolsure/base";
import { inChildProcess } from "./child-process.ts";
import type { Contender, Target } from "./contender.ts";

// The parser's 4.x line is for AI SDK 6.
const PACKAGES = ["@ai-sdk-tool/parser@4.1.26", "ai@6.0.347", "@ai-sdk/openai-compatible@2.0.92", "zod@4.6.7"];
const FOLDER = join(import.meta.dirname, "../../.cache/peers/ai-sdk");

/** The AI SDK, on the server's own tools or with one of the middlewares of `@ai-sdk-tool/parser`. */
export function aiSdk(tools: "native" | "hermes" | "xml", target: Target): Contender {
  install();
  // Node looks for packages beside the script. Another lane may be reading it, so it is replaced in one move.
  const script = join(FOLDER, "ai-sdk.mjs");
  copyFileSync(join(import.meta.dirname, "ai-sdk.mjs"), `${script}.${process.pid}`);
  renameSync(`${script}.${process.pid}`, script);
  return inChildProcess(process.execPath, [script, tools], target);
}

/** It blocks, so that two lanes can't install at once. */
function install(): void {
  const marker = join(FOLDER, `.installed-${PACKAGES.join("-").replace(/\W+/g, "-")}`);
  if (existsSync(marker)) return;
  console.error(`Installing ${PACKAGES.join(", ")} (first run only)…`);
  mkdirSync(FOLDER, { recursive: true });
  try {
    execFileSync("npm", ["install", "--prefix", FOLDER, "--ignore-scripts", "--no-audit", ...PACKAGES], {
      cwd: FOLDER,
    });
  } catch (cause) {
    throw new Error(`Could not install ai-sdk. --only can leave it out. ${messageOf(cause)}`, { cause });
  }
  writeFileSync(marker, "");
}
