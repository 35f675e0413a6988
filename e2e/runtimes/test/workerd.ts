import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { EXTERNALS } from "../../install/test/externals.ts";

/** The oldest date that the manual names: from it on, `nodejs_compat` has every module of Node that a bundle imports. */
const COMPATIBILITY_DATE = "2026-03-17";

const configFor = (modelUrl) => `
using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.bundle.js")],
      compatibilityDate = "${COMPATIBILITY_DATE}",
      compatibilityFlags = ["nodejs_compat"],
      bindings = [(name = "MODEL_URL", text = "${modelUrl}")],
    )),
    (name = "internet", network = (allow = ["127.0.0.1/32"])),
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);`;

/** Bundles a project's worker.mjs, and serves it on loopback, which is also all that it can reach. */
export async function serveWorker(project, modelUrl) {
  const externals = [...EXTERNALS, "node:*"].map((name) => `--external:${name}`);
  const options = ["--bundle", "--format=esm", "--conditions=workerd,worker,browser", "--outfile=worker.bundle.js"];
  await project.run("node_modules/.bin/esbuild", "worker.mjs", ...options, ...externals);
  writeFileSync(join(project.folder, "worker.capnp"), configFor(modelUrl));
  // On its control descriptor, workerd says which port it took.
  const serving = project.run("node_modules/.bin/workerd", "serve", "worker.capnp", "--control-fd=1");
  const [line] = await Promise.race([once(createInterface({ input: serving.child.stdout }), "line"), serving]);
  return {
    url: `http://127.0.0.1:${JSON.parse(line).port}`,
    stop() {
      serving.child.kill();
      return serving.catch(() => {});
    },
  };
}
