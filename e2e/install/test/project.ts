import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { inject } from "vitest";
import { ROOT } from "../../../scripts/packaging/workspace.ts";

/** The Node on which `npm run` was called, before the root scripts moved to their own. */
export const USER_NODE = process.env.TOOLSURE_USER_NODE ?? process.execPath;

// What `npm run`, npx and the test runner add to the environment, and a user's shell would not have.
const ADDED = /^(npm_(package_|lifecycle_|config_(package|call|yes|local_prefix)$)|INIT_CWD$|NODE_(PATH|ENV)$)/i;

/** Runs a program as from a user's shell, whose Node is `node`. A failure is thrown with all that it printed. */
export function run([command, ...args], { cwd, node = process.execPath, env = {} }) {
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ADDED.test(name)));
  const options = { cwd, env: { ...inherited, PATH: [dirname(node), ...path].join(delimiter), ...env } };
  const { promise, resolve, reject } = Promise.withResolvers();
  const child = execFile(command, args, options, (error, stdout, stderr) =>
    error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve({ stdout, stderr }),
  );
  child.stdin.end();
  return Object.assign(promise, { child });
}

/** An npm project outside the checkout, which holds the sample programs. */
export function newProject({ node = process.execPath, published = true, env = {} } = {}) {
  const folder = mkdtempSync(join(inject("scratch"), "project-"));
  cpSync(join(import.meta.dirname, "programs"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  // A cache of its own keeps these builds, which share one version number, out of the user's.
  const registry = published
    ? { npm_config_registry: inject("registry"), npm_config_cache: join(inject("scratch"), "npm") }
    : {};
  const inProject = (...words) => run(words, { cwd: folder, node, env: { ...registry, ...env } });
  return {
    folder,
    run: inProject,
    install: (...names) => inProject("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...names),
    /** What a program printed, as JSON. */
    node: async (...words) => JSON.parse((await inProject("node", ...words)).stdout),
    /** The names of the installed packages. */
    installed() {
      const { packages } = JSON.parse(readFileSync(join(folder, "node_modules/.package-lock.json"), "utf8"));
      return Object.keys(packages).map((path) => path.split("node_modules/").at(-1));
    },
  };
}
