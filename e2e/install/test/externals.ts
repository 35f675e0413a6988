import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../scripts/packaging/workspace.ts";

const page = readFileSync(join(ROOT, "docs/installation.md"), "utf8");

/** What the manual's one line for esbuild leaves out of a bundle. */
export const EXTERNALS = /^--external:\{(.+)\}$/m.exec(page)[1].split(",");
