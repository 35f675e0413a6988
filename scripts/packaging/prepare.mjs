// npm runs this, on the user's own Node, in its clone of a git dependency. In a workspace it does nothing.
import { execSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { sep } from "node:path";
import { PINNED_NODE } from "../pinned-node.mjs";

const calledFrom = realpathSync(process.env.INIT_CWD ?? ".") + sep;
const isOwnInstall = calledFrom.startsWith(realpathSync(".") + sep) || existsSync("node_modules/.pnpm");

if (!isOwnInstall) {
  // The flags undo those of an outer `npm install --global` or `--dry-run`, which reach npx through the environment.
  const npx = `npx --yes --prefer-offline --no-global --no-dry-run -p ${PINNED_NODE}`;
  execSync(`${npx} -- node scripts/packaging/bundle.ts`, { stdio: ["ignore", 2, 2] });
}
