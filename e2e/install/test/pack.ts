// Packs the repository as `npm pack` does for a user, into a scratch folder that the tests share.
import { execFile } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import root from "../../../package.json" with { type: "json" };
import { ROOT } from "../../../scripts/packaging/workspace.ts";

export default async function pack({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "toolsure-install-")));
  const remove = () => rm(scratch, { recursive: true, force: true });
  await promisify(execFile)("npm", ["pack", "--pack-destination", scratch], { cwd: ROOT }).catch(async (error) => {
    await remove();
    throw error;
  });
  provide("scratch", scratch);
  provide("packed", `toolsure@file:${join(scratch, `${root.name}-${root.version}.tgz`)}`);
  return remove;
}
