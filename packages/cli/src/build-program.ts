import { Command, type CommanderError } from "@commander-js/extra-typings";
import manifest from "../package.json" with { type: "json" };
import { CommandError } from "./command-error.ts";
import type { CommandLine } from "./commands/subcommand.ts";
import { COMMANDS, type Row } from "./commands/table.ts";
import type { Terminal } from "./terminal.ts";

const EXIT_CODES = "Exit codes: 0 all is fine, 1 there are findings, 2 the command could not run, 130 interrupted.";

/** The parser of the whole command line. It writes nothing itself: help goes to `onHelp`, and a mistake is thrown. */
export function buildProgram(args: readonly string[], terminal: Terminal, onHelp: (text: string) => void): Command {
  const program = new Command("toolsure")
    .configureOutput({ writeOut: onHelp, writeErr: onHelp, outputError: () => {}, getOutHasColors: () => false })
    .configureHelp({ showGlobalOptions: true })
    .description(manifest.description)
    // No -v: taken for "verbose", it would make any check pass.
    .version(manifest.version, "--version", "print the version")
    .helpOption("-h, --help", "print this help")
    .option("--json", "print the result, or the error, as one JSON object")
    .on("option:json", () => {
      terminal.json = true;
    });
  const afterDashes = args.includes("--") ? args.slice(args.indexOf("--") + 1) : [];
  mount(program, "toolsure", COMMANDS, terminal, { afterDashes });
  program.addHelpText("after", `\n${EXIT_CODES}`);
  return program;
}

function mount(parent: Command, path: string, rows: readonly Row[], terminal: Terminal, line: CommandLine): void {
  parent.helpCommand("help [command]", "print a command's help");
  parent.exitOverride((error) => refuse(error, parent, path));
  addExamples(parent, firstExamples(rows));
  for (const row of rows) {
    const command = parent.command(row.name).summary(row.summary).description(row.summary);
    if ("commands" in row) {
      mount(command, `${path} ${row.name}`, row.commands, terminal, line);
      continue;
    }
    command.exitOverride((error) => refuse(error, command, `${path} ${row.name}`));
    addExamples(command, row.examples);
    row.define(command, terminal, line);
  }
}

function firstExamples(rows: readonly Row[]): string[] {
  return rows.flatMap((row) => ("commands" in row ? firstExamples(row.commands) : row.examples.slice(0, 1)));
}

function addExamples(command: Command, examples: readonly string[]): void {
  command.addHelpText("after", ["", "Examples:", ...examples.map((example) => `  ${example}`)].join("\n"));
}

function refuse(error: CommanderError, command: Command, path: string): never {
  if (error.exitCode === 0) throw error;
  throw new CommandError("usage", `${describeMistake(error, command)} See "${path} --help".`, { cause: error });
}

function describeMistake({ code, message }: CommanderError, { args: [word], commands }: Command): string {
  if (code === "commander.help")
    return `Name one of these commands: ${commands.map((each) => each.name()).join(", ")}.`;
  // Commander suggests a command of the same level only.
  const group = commands.find((each) => each.commands.some((inner) => inner.name() === word));
  if (group && code === "commander.unknownCommand") {
    return `Unknown command '${word}'. Did you mean ${group.name()} ${word}?`;
  }
  return message
    .replace(/^error: (.)/, (_, first: string) => first.toUpperCase())
    .replace(/\n\((Did you mean .*)\)$/, ". $1")
    .replace(/[^.?]$/, "$&.");
}
