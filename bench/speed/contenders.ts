import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

/** A column of the table. */
export interface Contender {
  /** Its name on the command line, and its file in `client/contenders`. */
  name: string;
  label: string;
  role: "ours" | "ours, another way" | "peer" | "floor";
}

/** Every contender. */
export const CONTENDERS: Contender[] = [
  { name: "toolsure", label: "toolsure", role: "ours" },
  { name: "toolsure-sdk", label: "toolsure on OpenAI's SDK", role: "ours, another way" },
  { name: "ai-sdk", label: "AI SDK", role: "peer" },
  { name: "openai-agents", label: "OpenAI Agents", role: "peer" },
  { name: "langchain", label: "LangChain", role: "peer" },
  { name: "mastra", label: "Mastra", role: "peer" },
  { name: "fetch", label: "bare fetch", role: "floor" },
];

/** What the peers are made of. */
export const PEER_PACKAGES = [
  "ai@7.1.5",
  "@ai-sdk/openai-compatible@3.0.103",
  "@openai/agents@0.20.0",
  "openai@7.79.0",
  "langchain@1.6.7",
  "@langchain/core@1.5.1",
  "@langchain/openai@1.8.5",
  "@mastra/core@1.85.0",
  "zod@4.6.7",
];

const CLIENT = join(import.meta.dirname, "client");
const PEERS = join(import.meta.dirname, "../../.cache/speed-peers");

/** The folder whose `main.mjs` runs a contender. Node looks for packages beside a script, so the peers have a copy. */
export function clientFolder({ role }: Contender): string {
  return role === "peer" ? join(PEERS, "client") : CLIENT;
}

/** Installs the peers unless they are there, and gives them the current client. */
export async function preparePeers(): Promise<void> {
  const marker = join(PEERS, `.installed-${PEER_PACKAGES.join("-").replace(/\W+/g, "-")}`);
  if (!existsSync(marker)) {
    console.error(`Installing ${PEER_PACKAGES.join(", ")} (first run only)…`);
    await mkdir(PEERS, { recursive: true });
    const args = ["install", "--prefix", PEERS, "--ignore-scripts", "--no-audit", "--save-exact", ...PEER_PACKAGES];
    await promisify(execFile)("npm", args, { cwd: PEERS }).catch((cause: unknown) => {
      throw new Error(`Could not install the peers. "--only toolsure,fetch" needs none. ${cause}`, { cause });
    });
    await writeFile(marker, "");
  }
  await cp(CLIENT, join(PEERS, "client"), { recursive: true });
}
