import { causeInWords } from "@toolsure/base";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { compilePolicy } from "./compile-policy.ts";
import { PolicyError } from "./errors.ts";
import { parsePolicy } from "./parse-policy.ts";
import { pastingFault } from "./pasted-names.ts";
import type { Policy } from "./policy.ts";
import { mistake, type Path } from "./read-fields.ts";

type Refuse = (offset: number | undefined, problem: string, path?: Path) => never;

/** Parses a policy file. JSON goes through the YAML parser too, which, unlike `JSON.parse`, sees keys given twice. */
export function parsePolicyText(text: string, file: string, folder: string): Policy {
  const lineCounter = new LineCounter();
  const refuse: Refuse = (offset, problem, path) => {
    const place = offset === undefined ? undefined : lineCounter.linePos(offset);
    throw new PolicyError(`${file}${place ? `:${place.line}:${place.col}` : ""}: ${problem}`, { path });
  };

  const json = /\.json$/i.test(file) || (!/\.ya?ml$/i.test(file) && /^\s*\{/.test(text));
  const source = text.replace(/\r\n?/g, "\n");
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    schema: json ? "json" : "core",
    merge: !json,
    stringKeys: true,
    // The library's own check is quadratic, and doesn't name the key.
    uniqueKeys: false,
  });
  const problem = document.errors[0] ?? document.warnings[0];
  if (problem) {
    const cause = problem.code === "MULTIPLE_DOCS" ? "it holds more than one document" : printable(problem);
    const line = source.split("\n")[lineCounter.linePos(problem.pos[0]).line - 1] ?? "";
    const known = LINE_FAULTS.find(([sign]) => sign.test(line))?.[1];
    const why = known ?? `${cause}. ${json ? JSON_HINT : YAML_HINT}`;
    refuse(problem.pos[0], `This is not valid ${json ? "JSON" : "YAML"}: ${why}`);
  }
  if (document.contents === null) refuse(undefined, 'The file is empty. To deny every tool, write { "tools": {} }.');
  checkKeys(document.contents, [], json, refuse);
  visit(document, {
    Scalar(_, node) {
      // A value left blank is an unfinished edit. As null, it would lift a limit.
      if (node.value === null && node.source === "") node.value = "";
    },
  });

  try {
    const policy = parsePolicy(document.toJS(), folder);
    // Here, where a schema that doesn't compile can be given its line.
    compilePolicy(policy);
    return policy;
  } catch (error) {
    if (error instanceof PolicyError) refuse(offsetOf(document, error.path), error.message, error.path);
    return refuse(undefined, `${printable(error)}. ${YAML_HINT}`);
  }
}

/** What pasting leaves on a line, where the parser's own words would mislead. */
const LINE_FAULTS: [sign: RegExp, why: string][] = [
  [/^\s*```/, "it is inside a Markdown fence. Remove the lines with ```."],
  [/^\s*\/[/*]/, "// and /* don't start a comment. In a YAML file, # does."],
  [/\u00a0/, "the line has a no-break space. Type it again."],
];

const JSON_HINT = "Look for a missing comma, quote or brace. For comments, use a YAML file.";
const YAML_HINT = 'Indent with spaces, and put quotes around a name that starts with *, as in "*_delete".';

function checkKeys(node: unknown, path: Path, json: boolean, refuse: Refuse): void {
  if (isSeq(node)) for (const [at, item] of node.items.entries()) checkKeys(item, [...path, at], json, refuse);
  if (!isMap(node)) return;
  const seen = new Set<string>();
  for (const { key, value } of node.items) {
    if (!isScalar(key)) continue;
    const name = String(key.source ?? key.value);
    const here = [...path, name];
    // Read as YAML, a `// comment` would become part of the next tool's name, and its rule would never match.
    if (json && key.type !== "QUOTE_DOUBLE") refuse(key.range?.[0], `A key in JSON needs double quotes. ${JSON_HINT}`);
    // Text pasted from a web page brings no-break spaces, which YAML takes for part of the key.
    if (key.type === "PLAIN" && name !== name.trim()) {
      refuse(key.range?.[0], mistake(here, `has ${pastingFault(name)}. Type it again.`).message, here);
    }
    if (seen.has(name)) refuse(key.range?.[0], mistake(here, "is given twice. Keep one of them.").message, here);
    seen.add(name);
    checkKeys(value, here, json, refuse);
  }
}

/** Where the path's last key is written, or the nearest key above it that is. */
function offsetOf(document: Document, path: Path): number | undefined {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0];
  for (const name of path) {
    const item = isSeq(node) && typeof name === "number" ? node.items[name] : undefined;
    if (isNode(item)) {
      offset = item.range?.[0];
      node = item;
      continue;
    }
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === name) : undefined;
    if (!pair || !isNode(pair.key)) break;
    offset = pair.key.range?.[0];
    node = pair.value;
  }
  return offset;
}

// The parser quotes the file in its messages.
function printable(error: unknown): string {
  return causeInWords(error).slice(0, 200);
}
