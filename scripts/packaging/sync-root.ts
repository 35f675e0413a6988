// Brings the root package.json, which is the git install's manifest, in step with the packages. `--check` only tells.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import root from "../../package.json" with { type: "json" };
import { gitManifest } from "./git-manifest.ts";
import { ROOT } from "./workspace.ts";

const synced = { ...root, ...gitManifest() };
if (!process.argv.includes("--check")) {
  writeFileSync(join(ROOT, "package.json"), `${JSON.stringify(synced, null, 2)}\n`);
} else if (!isDeepStrictEqual(synced, root)) {
  console.error("The root package.json lacks a change to a package's version, exports or dependencies.");
  console.error("Run: npm run sync");
  process.exitCode = 1;
}
