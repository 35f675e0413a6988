import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Rolldown } from "tsdown";

/**
 * Builds the ES module version of `yaml` into a package, with its licence. What `yaml` gives to Node is CommonJS that
 * calls `require("process")`, which fails once a user's bundler has put it into an ES module.
 */
export function inlineYaml(packageFolder: string): Rolldown.Plugin {
  const home = dirname(createRequire(join(packageFolder, "package.json")).resolve("yaml/package.json"));
  return {
    name: "inline-yaml",
    resolveId: { order: "pre", filter: { id: /^yaml$/ }, handler: () => join(home, "browser/index.js") },
    buildStart() {
      this.emitFile({ type: "asset", fileName: "yaml.LICENSE", source: readFileSync(join(home, "LICENSE")) });
    },
  };
}
