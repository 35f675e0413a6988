import type { Command } from "@commander-js/extra-typings";
import type { Terminal } from "../terminal.ts";

/** What the parser doesn't keep of a command line. */
export interface CommandLine {
  /** The words after `--`, which the parser adds to the other arguments. */
  afterDashes: readonly string[];
}

/** One command. Its file is loaded on every start, so its action gets whatever is heavy by `await import()`. */
export interface Subcommand {
  name: string;
  /** One line, for the list of commands. */
  summary: string;
  /** Whole command lines. The first is shown in the help of the levels above too. */
  examples: readonly string[];
  /** Gives it arguments, options and an action. The action calls `terminal.finish`, or throws if it can't run. */
  define(command: Command, terminal: Terminal, line: CommandLine): void;
}
