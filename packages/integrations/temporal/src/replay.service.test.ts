import { readdirSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import { fileURLToPath } from "node:url";
import { Worker, type WorkflowBundle } from "@temporalio/worker";
import { expect, test } from "vitest";
import { bundle } from "../test/cluster.ts";

const FOLDER = new URL("../test/histories/", import.meta.url);
const saved = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".jsonl"))
  .map((file) => ({ file, text: readFileSync(new URL(file, FOLDER), "utf8") }));

/** The name of each history's error in a replay, or "ok". */
async function replay(workflowBundle: WorkflowBundle): Promise<Record<string, string>> {
  const histories = saved.map(({ file, text }) => ({
    workflowId: file,
    history: {
      events: text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    },
  }));
  const outcomes: Record<string, string> = {};
  for await (const { workflowId, error } of Worker.runReplayHistories({ workflowBundle }, histories)) {
    outcomes[workflowId] = error?.name ?? "ok";
  }
  return outcomes;
}

test("every saved history replays, so that no run in flight is stranded by an upgrade", async () => {
  expect(saved.length).toBeGreaterThan(8);
  expect(await replay(await bundle())).toEqual(Object.fromEntries(saved.map(({ file }) => [file, "ok"])));
});

test("a replay fails when the loop gives its commands in another order", async () => {
  const loader = fileURLToPath(new URL("../test/reorder-loop.cjs", import.meta.url));
  const changed = await bundle({
    bundlerOptions: {
      webpackConfigHook(config) {
        config.module?.rules?.push({ test: /core[\\/]src[\\/]loop\.ts$/, enforce: "pre", loader });
        return config;
      },
    },
  });
  expect(await replay(changed)).toMatchObject({
    "0.1.0/parallel-1.jsonl": "DeterminismViolationError",
    // With one call in a step, the order is the same.
    "0.1.0/cancel-1.jsonl": "ok",
  });
});

test("the histories name no machine", () => {
  for (const { text } of saved) {
    const payloads = Array.from(text.matchAll(/"data":"([^"]*)"/g), ([, data = ""]) => atob(data));
    expect([text, ...payloads].join("\n")).not.toMatch(new RegExp(`node_modules|\\.ts:\\d|\\d@|@${hostname()}`));
  }
});
