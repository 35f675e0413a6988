import { dirname, join } from "node:path";
import { API, SymbolFlags } from "typescript/sync";
import { filesIn, ROOT, read } from "./pages.ts";

/** The entries through which only our own packages reach each other. */
const INTERNAL = /^@toolsure\/(planner|executor|\w+\/store)$|^toolsure\/host$/;

function publicEntries(): string[] {
  const manifests = filesIn("packages").filter((file) => file.endsWith("/package.json"));
  return manifests.flatMap((manifest) => {
    const { name, exports = {} } = JSON.parse(read(manifest));
    return Object.keys(exports).flatMap((path) => {
      const source = exports[path]["toolsure-source"];
      return source && !INTERNAL.test(name + path.slice(1)) ? join(ROOT, dirname(manifest), source) : [];
    });
  });
}

/** The keys of each exported type of options, as the compiler sees them. Keys that a vendor declares are left out. */
export function sourceOptions(): Map<string, string[]> {
  const api = new API({ cwd: ROOT });
  try {
    const config = join(ROOT, "tsconfig.json");
    const project = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config);
    if (!project) throw new Error(`The compiler could not open ${config}.`);
    const { checker } = project;
    const options = new Map<string, string[]>();
    for (const entry of publicEntries()) {
      const module = checker.getSymbolOfSourceFile(entry);
      if (!module) throw new Error(`${entry} is exported, but is no module of ${config}.`);
      for (const exported of checker.getExportsOfModule(module)) {
        if (!/(Options|Config|Settings|^Limits)$/.test(exported.name)) continue;
        const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        if (!(symbol.flags & SymbolFlags.Type)) continue;
        const keys = checker
          .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
          .filter(({ declarations }) => !declarations.some(({ path }) => path.includes("node_modules")))
          .map(({ name }) => name);
        options.set(exported.name, [...new Set([...(options.get(exported.name) ?? []), ...keys])]);
      }
    }
    return options;
  } finally {
    api.close();
  }
}
