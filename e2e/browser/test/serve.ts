import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Starts the real command on a file of `agents/`. `stop` sends it SIGINT, and gives its exit code; `kill` sends SIGKILL. */
export async function serve(agent, { flags = [], env = {}, port = 0 } = {}) {
  const command = ["--conditions=toolsure-source", pathOf("../../../packages/cli/src/bin.ts"), "serve"];
  const words = [pathOf(`agents/${agent}.ts`), "--port", String(port), ...flags];
  const child = spawn(process.execPath, [...command, ...words], {
    env: { ...process.env, TOOLSURE_API_KEY: undefined, ...env },
  });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const found = /Inspector +(http:\S+)/.exec(output);
        if (found) resolve(found[1]);
      });
    }
    exited.then(() => reject(new Error(`toolsure serve ended:\n${output}`)));
  });
  const end = async (signal) => {
    child.kill(signal);
    return (await exited)[0];
  };
  return {
    url,
    port: new URL(url).port,
    output: () => output,
    post: (path, body) =>
      fetch(new URL(path, url), {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }),
    stop: () => end("SIGINT"),
    kill: () => end("SIGKILL"),
  };
}
