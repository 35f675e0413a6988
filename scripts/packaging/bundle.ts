// Builds the git install: each package as it is built for npm, in dist/<name>, importing the others by relative paths.
// It needs the root's dependencies alone, since npm installs no more of a git dependency.
import { cpSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { build, type Rolldown } from "tsdown";
import { homeOf, stemOf } from "./git-manifest.ts";
import { nameMissingSdk } from "./name-missing-sdk.ts";
import { ENTRIES, PACKAGES, type Package, ROOT } from "./workspace.ts";

const OWN_IMPORT = /(^(?:import|export) (?:[^"\n]* from )?|\bimport\()"(toolsure(?:\/[^"]+)?|@toolsure\/[^"]+)"/gm;

function linkPackages(from: Package): Rolldown.Plugin {
  return {
    name: "link-packages",
    renderChunk: (code, { fileName }) =>
      code.replace(OWN_IMPORT, (_, lead: string, specifier: string) => {
        const entry = ENTRIES.find((each) => each.specifier === specifier);
        if (!entry) throw new Error(`${from.manifest.name} imports ${specifier}, which no package exports.`);
        const here = posix.dirname(posix.join(homeOf(from), "dist", fileName));
        return `${lead}"${posix.relative(here, stemOf(entry))}.js"`;
      }),
  };
}

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
for (const each of PACKAGES) {
  const { folder, manifest, shortName } = each;
  const home = join(ROOT, homeOf(each));
  await build({
    config: false,
    cwd: join(ROOT, folder),
    entry: Object.values(manifest.exports).map((entry) => entry["toolsure-source"]),
    outDir: join(home, "dist"),
    target: "node20.19",
    fixedExtension: false,
    dts: true,
    plugins: [linkPackages(each), nameMissingSdk],
    logLevel: "warn",
    ...(shortName === "cli" && { entry: ["src/bin.ts"], dts: false }),
  });
  for (const file of manifest.files.filter((name) => name !== "dist")) {
    cpSync(join(ROOT, folder, file), join(home, file));
  }
}

await build({
  config: false,
  cwd: join(ROOT, "packages/cli"),
  entry: ["src/inspector/page/main.ts"],
  outDir: join(ROOT, "dist/cli/dist/page"),
  platform: "browser",
  dts: false,
  copy: "src/inspector/page/*.{html,css,svg}",
  logLevel: "warn",
});
