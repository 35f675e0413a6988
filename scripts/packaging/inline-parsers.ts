import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "tsdown";

/**
 * The packages that are built into the guard. What `yaml` gives to Node is CommonJS that calls `require("process")`, which
 * fails once a user's bundler has put it into an ES module. `unbash` is twenty files, which every start would load one by one.
 */
export const INLINED: string[] = ["yaml", "unbash"];

/** Builds those packages in, with their licences. Of `yaml`, it takes the ES module version. */
export function inlineParsers(packageFolder: string): Rolldown.Plugin {
  const homeOf = (name: string): string => realpathSync(join(packageFolder, "node_modules", name));
  return {
    name: "inline-parsers",
    resolveId: { order: "pre", filter: { id: /^yaml$/ }, handler: () => join(homeOf("yaml"), "browser/index.js") },
    buildStart() {
      for (const name of INLINED) {
        this.emitFile({
          type: "asset",
          fileName: `${name}.LICENSE`,
          source: readFileSync(join(homeOf(name), "LICENSE")),
        });
      }
    },
  };
}
