import { mustBe, type Path, readText } from "../read-fields.ts";
import { readShellLine } from "./read-shell-line.ts";

/** The words of an entry of `shellCommand`. Throws a `PolicyError` unless it is one command of literal words. */
export function wordsOfPrefix(prefix: string, path: Path = []): string[] {
  const refusal = (fault: string): Error =>
    mustBe(path, 'the first words of one command, such as "git status"', prefix, ` It ${fault}.`);
  const { commands, fault } = readShellLine(prefix);
  if (!commands) throw refusal(fault);
  const [words = [], ...others] = commands;
  if (others.length > 0) throw refusal("has several commands. List each one");
  if (!words.every((word) => word !== null)) throw refusal("has a glob. Any arguments may follow a prefix without one");
  if (!words[0]) throw refusal("names no program");
  return words;
}

/** Reads an entry of `shellCommand`. */
export function readPrefix(value: unknown, path: Path): string {
  const prefix = readText(value, path);
  wordsOfPrefix(prefix, path);
  return prefix;
}

/** Tests whether every command of a shell line starts with the words of one of the prefixes. */
export function shellCommand(prefixes: readonly string[]): (value: string) => boolean {
  const allowed = prefixes.map((prefix) => wordsOfPrefix(prefix));
  return (value) =>
    readShellLine(value).commands?.every((words) =>
      allowed.some((prefix) => prefix.every((word, at) => word === words[at])),
    ) ?? false;
}

/** Why a line failed `shellCommand`. */
export function whyLineFails(value: string): string {
  const { commands, fault } = readShellLine(value);
  if (!commands) return `it ${fault}`;
  return commands.length > 1 ? "one of its commands starts otherwise" : "it starts otherwise";
}
