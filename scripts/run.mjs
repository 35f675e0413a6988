// The root scripts. The workspace needs Node 24 and pnpm, which a newcomer may lack, so this file runs on Node 20,
// starts itself again under pinned copies of both, installs, and then runs the task.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { PINNED_NODE } from "./pinned-node.mjs";

const SOURCE = ["node", "--conditions=toolsure-source"];
const SYNC_ROOT = ["node", "scripts/packaging/sync-root.ts"];
const UPDATE_LOCK = ["pnpm", "install", "--no-frozen-lockfile", "--loglevel=error"];
const INSTALL = ["pnpm", "install", "--frozen-lockfile", "--loglevel=error"];
const BUILD_QUIETLY = ["turbo", "run", "build", "--output-logs=errors-only"];

/** Each task's commands. The user's arguments go to the last. */
const TASKS = {
  start: [[...SOURCE, "examples/demo/main.ts"]],
  toolsure: [[...SOURCE, "--disable-warning=ExperimentalWarning", resolve("packages/cli/src/bin.ts")]],
  services: [[...SOURCE, "scripts/services.ts"]],
  example: [[...SOURCE, "examples/run.ts"]],
  build: [["turbo", "run", "build"]],
  test: [["vitest", "run", "--project", "unit"]],
  "test:stress": [["vitest", "run", "--project", "stress"]],
  "test:interop": [["vitest", "run", "--project", "interop"]],
  "test:browser": [["vitest", "run", "--project", "browser"]],
  "test:install": [BUILD_QUIETLY, ["vitest", "run", "--project", "install"]],
  "test:runtimes": [["vitest", "run", "--project", "runtimes"]],
  "test:real": [[...SOURCE, "scripts/real-servers.ts", "--", "vitest", "run", "--project", "real"]],
  "test:services": [[...SOURCE, "scripts/services.ts", "vitest", "run", "--project", "services"]],
  "test:live": [["vitest", "run", "--project", "live", "--reporter", "verbose"]],
  bench: [
    ["turbo", "run", "build", "--filter=toolsure...", "--output-logs=errors-only"],
    ["node", "bench/speed/main.ts"],
  ],
  docs: [["pnpm", "--filter", "toolsure-docs", "run", "site"]],
  "test:docs": [["pnpm", "--filter", "toolsure-docs", "run", "check"]],
  "bench:agentdojo": [[...SOURCE, "bench/agentdojo/main.ts"]],
  "bench:bfcl": [[...SOURCE, "bench/bfcl/main.ts"]],
  "bench:modelfile": [[...SOURCE, "bench/bfcl/modelfile.ts"]],
  "bench:guard": [
    [...SOURCE, "--expose-gc", "bench/guard-scaling.ts"],
    [...SOURCE, "bench/redaction-scaling.ts"],
    [...SOURCE, "bench/sources-scaling.ts"],
  ],
  "bench:long-runs": [[...SOURCE, "bench/long-runs/main.ts"]],
  "bench:memory": [[...SOURCE, "bench/memory-turns.ts"]],
  "bench:pacing": [[...SOURCE, "bench/pacing/main.ts"]],
  "bench:parser": [[...SOURCE, "bench/parser-scaling.ts"]],
  "bench:replicas": [[...SOURCE, "bench/replicas/main.ts"]],
  "bench:schema": [[...SOURCE, "bench/schema-scaling.ts"]],
  "bench:schema-suite": [[...SOURCE, "bench/json-schema-suite.ts"]],
  "bench:stores": [[...SOURCE, "bench/stores/main.ts"]],
  "bench:tasks": [[...SOURCE, "bench/tasks/main.ts"]],
  "bench:tool-search": [[...SOURCE, "bench/tool-search/main.ts"]],
  lint: [
    ["biome", "ci"],
    ["tsc", "-p", "."],
    ["tsc", "-p", "packages/cli/src/inspector/page"],
    ["tsc", "-p", "examples/desk/page"],
    [...SOURCE, "scripts/check-imports.ts"],
    [...SYNC_ROOT, "--check"],
    ["knip"],
  ],
  sync: [SYNC_ROOT, UPDATE_LOCK],
  prepack: [["node", "scripts/packaging/bundle.ts"]],
  changeset: [["changeset"]],
  "release:version": [["changeset", "version"], SYNC_ROOT, UPDATE_LOCK],
  // A build from the cache would leave older chunks beside its own.
  "release:publish": [
    [...BUILD_QUIETLY, "--force"],
    ["changeset", "publish"],
  ],
  format: [["biome", "check", "--write"]],
};

function run([command, ...args], options = {}) {
  // On Windows all but Node are batch files, which only a shell starts.
  const shell = process.platform === "win32" && command !== "node";
  const { status, error } = spawnSync(command, args, { stdio: "inherit", shell, ...options });
  if (error) console.error(`Could not start ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

// Ctrl-C reaches the task too. Waiting for it lets it clean up before the prompt returns.
process.on("SIGINT", () => {});

const { TOOLSURE_TASK } = process.env;
if (TOOLSURE_TASK === undefined) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // The arguments travel in the environment, since npx would pass them through a shell. So does the folder in which
  // the user called npm, since npx sets INIT_CWD anew.
  const request = { words: process.argv.slice(2), userFolder: process.env.INIT_CWD };
  const npx = ["npx", "--yes", "--prefer-offline", "-p", PINNED_NODE, "-p", packageManager];
  // Both put their program in place by an install script, which npm 12 runs only if it is named. Older ones may warn of the flag.
  if (Number(/^npm\/(\d+)/.exec(process.env.npm_config_user_agent)?.[1]) >= 12) npx.push("--allow-scripts=node,pnpm");
  run([...npx, "--", "node", "scripts/run.mjs"], {
    // The install tests also run on the Node that the user has.
    env: { TOOLSURE_USER_NODE: process.execPath, ...process.env, TOOLSURE_TASK: JSON.stringify(request) },
  });
} else {
  delete process.env.TOOLSURE_TASK;
  process.env.TURBO_TELEMETRY_DISABLED = "1";
  process.env.PATH = resolve("node_modules/.bin") + delimiter + process.env.PATH;
  const { words, userFolder } = JSON.parse(TOOLSURE_TASK);
  const [task, ...args] = words;
  if (!existsSync("node_modules")) console.error("Installing dependencies (first run only)…");
  // Standard input and output belong to the task, which may be part of a pipe.
  run(task === "sync" ? UPDATE_LOCK : INSTALL, { stdio: ["ignore", 2, 2] });
  const cwd = task === "toolsure" ? userFolder : undefined;
  for (const command of TASKS[task]) run(command === TASKS[task].at(-1) ? [...command, ...args] : command, { cwd });
}
