import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { messageOf } from "../../packages/base/src/index.ts";

/** What the servers of one script share. Each adds to `stops` once it is up. */
export interface Stage {
  signal: AbortSignal;
  stops: (() => Promise<void>)[];
}

/**
 * Runs a command beside the servers that `start` starts, with the variables that it gives, and takes over its exit
 * code. With no command, it prints the variables and waits for Ctrl-C. The servers are stopped either way.
 */
export async function runBeside(
  [program, ...args]: string[],
  start: (stage: Stage) => Promise<Record<string, string>>,
): Promise<void> {
  const interrupt = new AbortController();
  const { signal } = interrupt;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, () => interrupt.abort(name));
  const stops: Stage["stops"] = [];
  try {
    const variables = await start({ signal, stops });
    signal.throwIfAborted();
    if (program) process.exitCode = await run(program, args, variables, signal);
    else {
      for (const [name, value] of Object.entries(variables)) console.log(`export ${name}=${value}`);
      await once(signal, "abort");
    }
  } catch (error) {
    if (!signal.aborted) console.error(messageOf(error));
    process.exitCode = signal.aborted ? exitCodeOf(signal.reason) : 1;
  } finally {
    for (const stop of stops.toReversed()) await stop();
  }
}

async function run(program: string, args: string[], variables: object, signal: AbortSignal): Promise<number> {
  const child = spawn(program, args, { stdio: "inherit", env: { ...process.env, ...variables } });
  signal.addEventListener("abort", () => child.kill(signal.reason));
  const [code, killedBy] = await once(child, "exit").catch((error: unknown) => {
    throw new Error(`Could not run ${JSON.stringify(program)}: ${messageOf(error)}`);
  });
  return code ?? exitCodeOf(killedBy);
}

function exitCodeOf(killedBy: NodeJS.Signals): number {
  return 128 + constants.signals[killedBy];
}
