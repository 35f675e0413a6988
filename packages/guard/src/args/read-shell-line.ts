import { parse, type SyntaxNode, type Word, type WordPart } from "unbash";

/** A word as its program gets it. It is null for a glob, whose words depend on the files that are there. */
type ShellWord = string | null;

/** The words of each command in a line, or a fault, which follows "it" in a sentence and never quotes the line. */
export type ShellLine = { commands: ShellWord[][]; fault?: undefined } | { commands?: undefined; fault: string };

// A line of this length that is all unclosed brackets already takes the parser tens of milliseconds.
const MAX_LENGTH = 4096;

const UNPARSED = "does not parse";
const EXPANSION = "has a $ outside single quotes";
const REDIRECTION = "has a redirection";

/** Only words the fault. A kind of node that is not listed here, such as one of a later parser, fails all the same. */
const FAULT_OF_NODE: Partial<Record<SyntaxNode["type"], string>> = {
  Assignment: "has an assignment",
  Redirect: REDIRECTION,
  Redirected: REDIRECTION,
  HereDoc: REDIRECTION,
  HereString: REDIRECTION,
  CommandExpansion: "has a command substitution",
  ProcessSubstitution: "has a process substitution",
  SimpleExpansion: "has a variable",
  ParameterExpansion: "has a variable",
  ArithmeticExpansion: "has arithmetic",
  ArithmeticCommand: "has arithmetic",
  AnsiCQuoted: EXPANSION,
  LocaleString: EXPANSION,
  BraceExpansion: "has an unquoted brace",
  ExtendedGlob: "has an extended glob",
  Subshell: "has a subshell",
  BraceGroup: "has a group",
  Function: "defines a function",
  Coproc: "has a background job",
  Negation: "has a ! outside single quotes",
  Time: "has the keyword time",
};

/** What is plain text to the parser, which reads as a bash script does, and may be more to another shell. */
const FAULT_OF_TEXT: [pattern: RegExp, fault: string][] = [
  // zsh expands $=x, $~x and $^x.
  [/\$/, EXPANSION],
  // An interactive shell puts an earlier line here.
  [/!/, "has a ! outside single quotes"],
  [/[{}]/, "has an unquoted brace"],
  // bash also expands the ~ of a=~ and a=b:~, which dash doesn't. To zsh, =ls is the path of ls.
  [/(?:^|[=:])"*~|^"*=./, "has an unquoted ~ or = that a shell may expand"],
  [/\s/, "has an unusual space"],
  [/[;&|<>()`'\\]/, UNPARSED],
];

// Without a space before it, a backslash and a newline can join two words or two operators into one.
const BETWEEN_WORDS = /^(?: \\\n|[ \n;|]|&&)*$/;

class Refusal extends Error {}

function refuse(fault: string): never {
  throw new Refusal(fault);
}

const refuseNode = ({ type }: SyntaxNode): never =>
  refuse(FAULT_OF_NODE[type] ?? "has control flow, or other syntax that is not a simple command");

/** Reads simple commands that are joined by `|`, `&&`, `||`, `;` or newlines. Any other line gives a fault. */
export function readShellLine(line: string): ShellLine {
  if (line.length > MAX_LENGTH) return { fault: `is over ${MAX_LENGTH} characters long` };
  if (/(?!\n)[\p{Cc}\p{Cs}]/u.test(line)) return { fault: "has a control character" };
  try {
    const script = parse(line);
    // The parser goes on after a mistake, and gives the part that it understood.
    if (script.errors?.length) refuse(UNPARSED);
    const commands = script.commands.flatMap(commandsIn);
    const read = commands.map((words) => words.map(readWord));
    refuseSkippedText(line, commands.flat());
    return read.length > 0 ? { commands: read } : { fault: "is empty" };
  } catch (error) {
    // Any other error is the parser's, as when deep nesting fills the stack.
    return { fault: error instanceof Refusal ? error.message : UNPARSED };
  }
}

function commandsIn(node: SyntaxNode): Word[][] {
  switch (node.type) {
    case "Statement":
      return node.background ? refuse("has a background job") : commandsIn(node.command);
    case "AndOr":
      return node.commands.flatMap(commandsIn);
    case "Pipeline":
      if (node.operators.some((operator) => operator !== "|")) refuse(REDIRECTION);
      return [...node.prefixes, ...node.commands].flatMap(commandsIn);
    case "Command": {
      const items = [...node.prefix, ...(node.name ? [node.name] : []), ...node.suffix];
      return [items.map((item) => (item.type === "Word" ? item : refuseNode(item)))];
    }
    default:
      return refuseNode(node);
  }
}

function readWord({ text, value, parts }: Word): ShellWord {
  const unquoted = parts ? parts.map(unquotedIn).join("") : withoutEscapes(text);
  for (const [pattern, fault] of FAULT_OF_TEXT) if (pattern.test(unquoted)) refuse(fault);
  return /[*?[]/.test(unquoted) ? null : value;
}

/** A part's text, with one `"` in place of each piece that is quoted or escaped. */
function unquotedIn(part: WordPart): string {
  switch (part.type) {
    case "Literal":
      return withoutEscapes(part.text);
    case "Glob":
      return part.parts ? `[${part.parts.map(unquotedIn).join("")}]` : part.text;
    case "SingleQuoted":
      return '"';
    case "DoubleQuoted": {
      const inner = part.parts.map((child) => (child.type === "Literal" ? child.text : refuseNode(child)));
      // These stay special between double quotes, except for a $ at the very end.
      return `"${(withoutEscapes(inner.join("")).match(/[!`]|\$(?!$)/g) ?? []).join("")}`;
    }
    default:
      return refuseNode(part);
  }
}

function withoutEscapes(text: string): string {
  // Shells join the lines at different stages, so they differ on what the two halves make.
  return text.replace(/\\./gsu, (pair) => (pair === "\\\n" ? refuse("has a word that is split over two lines") : '"'));
}

/** The tree leaves out comments, and an interactive zsh would run what follows a `;` in one. */
function refuseSkippedText(line: string, words: Word[]): void {
  for (let at = 0; at <= words.length; at++) {
    const between = line.slice(words[at - 1]?.end ?? 0, words[at]?.pos);
    if (!BETWEEN_WORDS.test(between)) refuse(between.includes("#") ? "has a comment" : UNPARSED);
  }
}
