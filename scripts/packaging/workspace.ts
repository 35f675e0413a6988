import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The fields of a package.json that packaging reads. */
export interface Manifest {
  name: string;
  version: string;
  engines: { node: string };
  files: string[];
  exports: Record<string, { "toolsure-source": string; types: string; default: string }>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional: boolean }>;
}

/** A package that is published. */
export interface Package {
  /** From the root, such as `packages/providers/ollama`. */
  folder: string;
  /** Its name without the scope. */
  shortName: string;
  manifest: Manifest;
}

/** One entry of a package's `exports`. */
export interface Entry {
  owner: Package;
  /** As it is imported, such as `@toolsure/guard/sqlite`. */
  specifier: string;
  /** The absolute path of its source file. */
  source: string;
  /** Its built file below the package's folder, without the extension. */
  stem: string;
}

/** The repository's folder. */
export const ROOT: string = join(import.meta.dirname, "../..");

/** Every published package. */
export const PACKAGES: Package[] = packagesIn("packages");

function packagesIn(folder: string): Package[] {
  const file = join(ROOT, folder, "package.json");
  if (!existsSync(file)) {
    const children = readdirSync(join(ROOT, folder), { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return children.flatMap(({ name }) => packagesIn(`${folder}/${name}`));
  }
  const manifest: Manifest = JSON.parse(readFileSync(file, "utf8"));
  return [{ folder, shortName: manifest.name.replace(/^@.*\//, ""), manifest }];
}

/** Every entry of every package. */
export const ENTRIES: Entry[] = PACKAGES.flatMap((owner) =>
  Object.entries(owner.manifest.exports).map(([path, target]) => ({
    owner,
    specifier: owner.manifest.name + path.slice(1),
    source: join(ROOT, owner.folder, target["toolsure-source"]),
    stem: target.default.slice("./".length, -".js".length),
  })),
);

// What `toolsure` itself exports already, and what only our own packages import.
const NO_SUBPATH =
  /^@toolsure\/(base|cache|chat|executor|memory|mock|planner|retry|runtime|core\/internal|guard\/gate)(\/|$)/;

/**
 * The entries that are also reached through `toolsure`, by their key in its `exports`: `./http` is `@toolsure/http`.
 * A git install is one package, so it has no other name for them. The npm package forwards the same names.
 */
export const SUBPATHS: Map<string, Entry> = new Map(
  ENTRIES.filter(({ specifier }) => specifier.startsWith("@toolsure/") && !NO_SUBPATH.test(specifier)).map((entry) => [
    entry.specifier.replace("@toolsure", "."),
    entry,
  ]),
);

/** An entry of `exports` for a built file. */
export function exportOf(stem: string): { types: string; default: string } {
  return { types: `./${stem}.d.ts`, default: `./${stem}.js` };
}
