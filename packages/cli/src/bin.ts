#!/usr/bin/env node
import { Console } from "node:console";
import { messageOf } from "@toolsure/base";
import { CommandError } from "./command-error.ts";
import { main } from "./main.ts";
import { textOf } from "./terminal.ts";

// Agent files and tools run in this process. What they log must not mix with the command's output.
Object.assign(console, new Console(process.stderr));
// A forgotten `await` in one tool would end a server, with every conversation and waiting approval.
process.on("unhandledRejection", (reason) => {
  process.stderr.write(textOf([`warning: A promise failed, and nothing awaited it: ${messageOf(reason)}`]));
});
// With nothing left that could wake it, Node would leave without a word.
const stuck = new Promise<CommandError>((resolve) => {
  const message = "A tool or the agent file waits for a promise that nothing can settle.";
  process.once("beforeExit", () => resolve(new CommandError("stuck", message)));
});

process.exitCode = await main(process.argv.slice(2), process, stuck);
// An agent file may have left something open, such as a database's pool.
setTimeout(() => process.exit(), 1000).unref();
