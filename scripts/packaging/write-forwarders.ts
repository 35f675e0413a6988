// Before the facade is packed: writes the one-line files by which `toolsure/http` is `@toolsure/http`.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { forwarderOf } from "./published-manifest.ts";
import { ROOT, SUBPATHS } from "./workspace.ts";

for (const [path, { specifier }] of SUBPATHS) {
  const stem = join(ROOT, "packages/toolsure", forwarderOf(path));
  mkdirSync(dirname(stem), { recursive: true });
  for (const extension of [".js", ".d.ts"]) writeFileSync(stem + extension, `export * from "${specifier}";\n`);
}
