import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";

const { env } = process;

function example(args, more) {
  const command = ["--conditions=toolsure-source", join(import.meta.dirname, "../../examples/run.ts"), ...args];
  return promisify(execFile)(process.execPath, command, { env: { ...env, NO_COLOR: "1", ...more } });
}

// scripts/real-servers.ts sets these, unless the model could not be downloaded.
describe.skipIf(!env.TOOLSURE_REAL_MODEL)("an example with a real model", () => {
  test("local-model calls its tool, in process", async () => {
    // With a hub that has nothing, the example finds its default model in the cache, and downloads no second copy.
    const hub = createServer((_, response) => response.writeHead(404).end());
    await once(hub.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => hub.close());
    const isDefault = env.TOOLSURE_REAL_MODEL === "HuggingFaceTB/SmolLM2-1.7B-Instruct";
    const flags = isDefault ? [] : ["--model", `local/${env.TOOLSURE_REAL_GGUF}`];

    const { stdout, stderr } = await example(["local-model", ...flags], {
      HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`,
      HF_TOKEN: "",
    });

    expect(stdout).toMatch(/result +get_stock .*137 in stock.*answer .*137.*^local\/.* tool calling/ms);
    expect(stderr).not.toContain("scripted");
  });

  test("structured-output gets a booking from llama-server, by --model and --base-url", async () => {
    const flags = ["--model", env.TOOLSURE_REAL_MODEL, "--base-url", env.TOOLSURE_REAL_LLAMA_URL];
    const { stdout, stderr } = await example(["structured-output", ...flags]);
    // The server samples, so only the shape is certain.
    expect(stdout).toMatch(/^Lay \d+ places \((inside|terrace)\)\.$/m);
    expect(stderr).not.toContain("scripted");
  });
});
