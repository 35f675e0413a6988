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

// In the workspace these peers would be a cycle, since integrations depend on the facade.
function withSubpaths(facade: Omit<Manifest, "exports"> & { exports: object }): object {
  const exports: Record<string, unknown> = { ...facade.exports };
  const peerDependencies = { ...facade.peerDependencies };
  const peerDependenciesMeta = { ...facade.peerDependenciesMeta };
  for (const [path, { owner }] of SUBPATHS) {
    exports[path] = exportOf(forwarderOf(path));
    const { name, version } = owner.manifest;
    if (facade.dependencies?.[name]) continue;
    peerDependencies[name] = `^${version}`;
    peerDependenciesMeta[name] = { optional: true };
  }
  return { ...facade, exports, peerDependencies, peerDependenciesMeta };
}

/** The facade's file that forwards a subpath to its package, without the extension. */
export function forwarderOf(path: string): string {
  return `dist/subpaths/${path.slice("./".length)}`;
}
