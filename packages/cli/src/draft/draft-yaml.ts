// Names and descriptions may be a server's, so each reaches the text only through `scalar` or `quoted`.
import { escapeHidden } from "@toolsure/base";
import type { Entry } from "./draft-tools.ts";

const HEADER = `# Drafted by "toolsure policy draft". Edit it, then run "toolsure policy check" on it.
# A tool that is not listed here is denied.
#
# A value has a source if it is in the user's words, or is a whole field of a tool's result.
# A person is asked about a call when a value that needs a source has none.
#   careful: reads    A web address or a host needs a source.
#   careful: writes   Once any tool has run, what the call is aimed at needs a source,
#                     and so does a link in its text.
#   action: approve   A person is asked about every call.
#
# To narrow where an argument may come from, uncomment its "sources" line. [user] takes only the
# user's words, [user, find_contact] that tool's results too, and [any] every value.
defaultAction: deny`;

const MAX_DESCRIPTION = 90;
const MAX_NAME_IN_COMMENT = 100;
// YAML allows 1,024 characters before the colon, unless the key follows a "?".
const MAX_IMPLICIT_KEY = 1000;
const PLAIN = /^(?!(?:null|true|false|yes|no|on|off|y|n)$)[a-z_][\w.-]*$/i;

/** The lines of a draft: YAML, with comments for whoever edits it. */
export function draftYaml(entries: readonly Entry[]): string[] {
  const body = entries.flatMap((entry, at) => [...(at > 0 ? [""] : []), ...linesOf(entry).map((line) => `  ${line}`)]);
  return [...HEADER.split("\n"), entries.some(({ rule }) => rule) ? "tools:" : "tools: {}", ...body];
}

/** A name as a comment or a note shows it. */
export function shownName(name: string): string {
  return scalar(clipped(name, MAX_NAME_IN_COMMENT));
}

function linesOf({ name, description = "", why, rule, needSource, sources }: Entry): string[] {
  if (!rule) return [`# The tool ${shownName(name)}:`, `# ${why}`];
  const [sentence = ""] = description.trim().split(/(?<=[.!?])\s|\n/, 1);
  const narrowed = Object.entries(sources).map(([argument, list]) => `${scalar(argument)}: [${list.join(", ")}]`);
  const needs = needSource.length > 0 ? `Needs a source: ${needSource.map(shownName).join(", ")}` : undefined;
  const fields = [
    ...Object.entries(rule).map(([key, value]) => `${key}: ${value}`),
    ...(rule.careful ? [`# ${needs ?? "No argument needs a source, unless it holds an address."}`] : []),
    ...(narrowed.length > 0 ? [`# sources: { ${narrowed.join(", ")} }`] : []),
  ];
  const key = scalar(name);
  const colon = fields.length > 0 ? ":" : ": {}";
  return [
    ...(sentence ? [`# ${quoted(clipped(sentence, MAX_DESCRIPTION))}`] : []),
    `# ${why}`,
    ...(key.length > MAX_IMPLICIT_KEY ? [`? ${key}`, colon] : [key + colon]),
    ...fields.map((field) => `  ${field}`),
  ];
}

function scalar(text: string): string {
  return PLAIN.test(text) ? text : quoted(text);
}

// JSON's escapes mean the same between YAML's double quotes.
function quoted(text: string): string {
  return escapeHidden(JSON.stringify(text));
}

function clipped(text: string, max: number): string {
  return text.length > max ? `${text.slice(0, max).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
