import { join } from "node:path";
import type { Rolldown } from "tsdown";
import { ROOT } from "./workspace.ts";

const ENTRY = join(ROOT, "packages/toolsure/src/index.ts");

// A module goes to the first file that takes it. The first three can be used alone, and import no module of Node's.
const FILES = {
  base: /packages[\\/]base[\\/]src[\\/](?!node[\\/])/,
  core: /packages[\\/]core[\\/]src[\\/](?!node[\\/])/,
  guard: /packages[\\/]guard[\\/]src[\\/]/,
  agent: /./,
};

/** Joins all that `import "toolsure"` loads into four files. Left alone, the bundler makes about thirty. */
export function startupChunks(): Rolldown.CodeSplittingGroup[] {
  let atStart: Set<string> | undefined;
  return Object.entries(FILES).map(([file, test]) => ({
    debugName: file,
    test,
    name(id, context) {
      atStart ??= staticImports(context);
      return atStart.has(id) ? file : undefined;
    },
  }));
}

function staticImports(context: Rolldown.ChunkingContext): Set<string> {
  const found = new Set([ENTRY]);
  // A set's iterator also visits what is added on the way.
  for (const id of found) for (const imported of context.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}
