// Checks that imports point one way: cli, integrations → facade → planner, executor, memory, cache, providers → core.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { importProblems, type WorkspacePackage } from "./import-rules.ts";
import { INLINED } from "./packaging/inline-parsers.ts";
import { PACKAGES, type Package } from "./packaging/workspace.ts";

const IMPORT = /(?:^(?:import|export|\})[^;"\n]*from |^import |\bimport\()"([^"]+)"/gm;

function withImports({ folder, manifest }: Package): WorkspacePackage {
  const root = join(folder);
  const imports = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !/\.test(-d)?\.ts$/.test(file))
    .map((file) => join(root, "src", file))
    .flatMap((file) =>
      Array.from(readFileSync(file, "utf8").matchAll(IMPORT), ([, specifier = ""]) => ({ file, specifier })),
    )
    .filter(
      ({ file, specifier }) =>
        !(specifier.startsWith(".") && join(dirname(file), specifier).startsWith(join(root, "/"))),
    );
  const dependencies = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  // The guard's build holds a copy of these: see packaging/inline-parsers.ts.
  if (manifest.name === "@toolsure/guard") dependencies.push(...INLINED);
  return { name: manifest.name, folder: folder.slice("packages/".length), dependencies, imports };
}

const packages = PACKAGES.map(withImports);
const problems = importProblems(packages);
console.log(problems.join("\n") || `The imports of ${packages.length} packages point the right way.`);
process.exitCode = problems.length > 0 ? 1 : 0;
