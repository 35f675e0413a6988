import { CommanderError } from "@commander-js/extra-typings";
import { codeOf, messageOf } from "@toolsure/base";
import { buildProgram } from "./build-program.ts";
import { type Streams, Terminal } from "./terminal.ts";

/**
 * Runs the `toolsure` command, until it ends or `stuck` gives a reason why it can't.
 * The exit code is 0 if all is fine, 1 for findings, 2 if it could not run, 130 on Ctrl-C.
 */
export async function main(
  args: readonly string[],
  streams: Streams,
  stuck: Promise<Error> = new Promise(() => {}),
): Promise<0 | 1 | 2 | 130> {
  const terminal = new Terminal(streams);
  try {
    await Promise.race([dispatch(args, terminal), stuck.then((error) => Promise.reject(error))]);
    if (terminal.interrupted) return 130;
    return terminal.ok ? 0 : 1;
  } catch (error) {
    await report(error, terminal);
    return 2;
  }
}

async function dispatch(args: readonly string[], terminal: Terminal): Promise<void> {
  let help = "";
  const program = buildProgram(args, terminal, (text) => {
    help += text;
  });
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander ends `--help` and `--version` by throwing too.
    const lines = help.trimEnd().split("\n");
    if (error instanceof CommanderError && error.exitCode === 0) return terminal.print(lines);
    if (help && !terminal.json) await terminal.note([...lines, ""]);
    throw error;
  }
}

async function report(error: unknown, terminal: Terminal): Promise<void> {
  const message = messageOf(error);
  const tell = (): Promise<void> => terminal.noteError(error);
  if (!terminal.json || terminal.closed) return tell();
  await terminal.finish({ ok: false, error: { code: codeOf(error) || "failed", message } }, []).catch(tell);
}
