// Publishes every package, as a release does, to a Verdaccio on loopback. All else comes from npm's own registry.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { runServer } from "verdaccio";
import { ROOT } from "../../../scripts/packaging/workspace.ts";

const run = promisify(execFile);

export default async function publish(project) {
  const { scratch } = project.getProvidedContext();
  const { stdout: uplink } = await run("npm", ["config", "get", "registry"]);
  const ours = { access: "$all", publish: "$all" };
  const server = await runServer({
    configPath: join(scratch, "verdaccio.yaml"),
    storage: join(scratch, "storage"),
    uplinks: { configured: { url: uplink.trim(), timeout: "120s" } },
    packages: { toolsure: ours, "@toolsure/*": ours, "**": { access: "$all", proxy: "configured" } },
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const registry = `http://127.0.0.1:${server.address().port}/`;
  const close = () => server.close().closeAllConnections();

  // The client insists on a token, though this registry asks for none.
  const userconfig = join(scratch, "npmrc");
  writeFileSync(userconfig, `${registry.slice("http:".length)}:_authToken=none\n`);
  const words = ["--filter", "./packages/**", "publish", "--no-git-checks", "--registry", registry];
  await run("pnpm", words, { cwd: ROOT, env: { ...process.env, npm_config_userconfig: userconfig } }).catch((error) => {
    close();
    throw error;
  });

  project.provide("registry", registry);
  return close;
}
