// npm run example -- <name> [--model <name>] [--base-url <url>]
import { existsSync, readdirSync } from "node:fs";

const [name] = process.argv.splice(2, 1);
const file = new URL(`${name}.ts`, import.meta.url);
if (name && name !== "run" && existsSync(file)) await import(file.href);
else {
  const files = readdirSync(new URL(".", import.meta.url)).filter((each) => /^[\w-]+\.ts$/.test(each));
  const names = files.map((each) => each.slice(0, -3)).filter((each) => !["run", "choose-model"].includes(each));
  console.error(`Name an example: ${[...names, "replicas/server"].join(", ")}.`);
  process.exitCode = 2;
}
