import root from "../../package.json" with { type: "json" };
import { ENTRIES, exportOf, type Manifest, PACKAGES, SUBPATHS } from "./workspace.ts";

/** A package's manifest as it goes to a registry: with the repository's address, and nothing that needs the source. */
export function publishedManifest(manifest: Manifest): object {
  const own = PACKAGES.find((each) => each.manifest.name === manifest.name);
  if (!own) return manifest;
  const entries = ENTRIES.filter(({ owner }) => owner === own);
  const exports = Object.fromEntries([
    ...entries.map(({ specifier, stem }) => [specifier.replace(manifest.name, "."), exportOf(stem)]),
    ...[...manifest.files, "package.json"].filter((file) => file.endsWith(".json")).map((f) => [`./${f}`, `./${f}`]),
  ]);
  const published = {
    ...manifest,
    keywords: root.keywords,
    repository: { ...root.repository, directory: own.folder },
    exports,
    scripts: undefined,
    devDependencies: undefined,
  };
  return manifest.name === "toolsure" ? withSubpaths(published) : published;
}

// An integration is named in `peerDependenciesMeta` alone, which is enough for pnpm and Yarn to let it be found.
// Were it in `peerDependencies`, npm would hold its own peers, such as `ai`, against projects that never install it.
function withSubpaths(facade: Omit<Manifest, "exports"> & { exports: object }): object {
  const exports: Record<string, unknown> = { ...facade.exports };
  const peerDependenciesMeta = { ...facade.peerDependenciesMeta };
  for (const [path, { owner }] of SUBPATHS) {
    exports[path] = exportOf(forwarderOf(path));
    const { name } = owner.manifest;
    if (!facade.dependencies?.[name]) peerDependenciesMeta[name] = { optional: true };
  }
  return { ...facade, exports, peerDependenciesMeta };
}

/** The facade's file that forwards a subpath to its package, without the extension. */
export function forwarderOf(path: string): string {
  return `dist/subpaths/${path.slice("./".length)}`;
}
