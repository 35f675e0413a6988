import { ENTRIES, type Entry, exportOf, PACKAGES, type Package, SUBPATHS } from "./workspace.ts";

/** The library that a user of the git install adds for a package. Ollama's is small, so it comes along. */
export const SDKS: Record<string, string> = {
  "@toolsure/openai": "openai",
  "@toolsure/anthropic": "@anthropic-ai/sdk",
  "@toolsure/gemini": "@google/genai",
  "@toolsure/groq": "groq-sdk",
  "@toolsure/cohere": "cohere-ai",
  "@toolsure/local": "node-llama-cpp",
  "@toolsure/postgres": "pg",
  "@toolsure/redis": "ioredis",
};

// Only types are taken from these. `ai` brings the first, and the second would bring @types/node to every user.
const FOR_TYPES = ["@ai-sdk/provider", "@types/pg"];

/** Where the git install keeps a package's files. */
export function homeOf({ shortName }: Package): string {
  return `dist/${shortName}`;
}

/** An entry's file in the git install, without the extension. */
export function stemOf({ owner, stem }: Entry): string {
  return `${homeOf(owner)}/${stem}`;
}

/** The fields of the root package.json that follow from the packages, all of which a git install holds. */
export function gitManifest(): Record<string, unknown> {
  const needed = foreign("dependencies");
  const isOptional = ([name]: [string, string]): boolean => [...Object.values(SDKS), ...FOR_TYPES].includes(name);
  const dependencies = Object.fromEntries(needed.filter((each) => !isOptional(each)));
  const peers = [...needed.filter(isOptional), ...foreign("peerDependencies")]
    .filter(([name]) => !(name in dependencies))
    .sort();
  const own = ENTRIES.filter(({ owner }) => owner.shortName === "toolsure");
  const facade = own[0]?.owner.manifest;
  return {
    version: facade?.version,
    engines: facade?.engines,
    exports: Object.fromEntries([
      ...own.map((entry) => [entry.specifier.replace("toolsure", "."), exportOf(stemOf(entry))]),
      ...Array.from(SUBPATHS, ([path, entry]) => [path, exportOf(stemOf(entry))]),
      ["./package.json", "./package.json"],
    ]),
    dependencies,
    peerDependencies: Object.fromEntries(peers),
    peerDependenciesMeta: Object.fromEntries(peers.map(([name]) => [name, { optional: true }])),
  };
}

function foreign(field: "dependencies" | "peerDependencies"): [string, string][] {
  return PACKAGES.flatMap(({ manifest }) => Object.entries(manifest[field] ?? {}))
    .filter(([, range]) => !range.startsWith("workspace:"))
    .sort();
}
