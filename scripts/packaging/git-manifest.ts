import { posix } from "node:path";
import { ENTRIES, type Entry, exportOf, PACKAGES, SUBPATHS } from "./workspace.ts";

// What a user of the git install adds for the parts that need it. Ollama's SDK is small, so it comes along.
const SDKS = [
  "openai",
  "@anthropic-ai/sdk",
  "@google/genai",
  "groq-sdk",
  "cohere-ai",
  "node-llama-cpp",
  "pg",
  "ioredis",
];

// Only types are taken from these. `ai` brings the first, and the second would bring @types/node to every user.
const FOR_TYPES = ["@ai-sdk/provider", "@types/pg"];

const FACADE_ENTRIES = ENTRIES.filter(({ owner }) => owner.shortName === "toolsure");

/** What can be imported from the git install. */
export const GIT_ENTRIES: Entry[] = [...FACADE_ENTRIES, ...SUBPATHS.values()];

/** An entry's file in the git install's `dist`, without the extension, such as `guard/sqlite/index`. */
export function nameInDist({ owner, stem }: Entry): string {
  return posix.join(owner.shortName, posix.relative("dist", stem));
}

/** The fields of the root package.json that follow from the packages, all of which a git install holds. */
export function gitManifest(): Record<string, unknown> {
  const needed = foreign("dependencies");
  const isOptional = ([name]: [string, string]): boolean => [...SDKS, ...FOR_TYPES].includes(name);
  const dependencies = Object.fromEntries(needed.filter((each) => !isOptional(each)));
  const peers = [...needed.filter(isOptional), ...foreign("peerDependencies")]
    .filter(([name]) => !(name in dependencies))
    .sort();
  const facade = FACADE_ENTRIES[0]?.owner.manifest;
  const exportFor = (entry: Entry): object => exportOf(`dist/${nameInDist(entry)}`);
  return {
    version: facade?.version,
    engines: facade?.engines,
    exports: Object.fromEntries([
      ...FACADE_ENTRIES.map((entry) => [entry.specifier.replace("toolsure", "."), exportFor(entry)]),
      ...Array.from(SUBPATHS, ([path, entry]) => [path, exportFor(entry)]),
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
