/** A part of a regular expression. */
export type Part =
  /** One character, or a test such as `^` or `\b` that takes none. `regExp` is sticky. */
  | { kind: "character" | "assertion"; regExp: RegExp }
  | { kind: "sequence" | "choice"; parts: Part[] }
  | { kind: "repeat"; part: Part; min: number; max: number }
  | { kind: "lookaround"; part: Part; ahead: boolean; negated: boolean }
  | { kind: "backreference" };

const GROUP = String.raw`\((?:\?(?:<?[=!]|<[^>]+>|[a-z-]*:))?`;
const CLASS = String.raw`\[(?:\\[^]|[^\]\\])*\]`;
const QUANTIFIER = String.raw`(?:[*+?]|\{\d+(?:,\d*)?\})\??`;
const ESCAPE = String.raw`\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[a-zA-Z]|0[0-7]{0,2}|[^c])`;
const UNICODE_ESCAPE = String.raw`\\[pPu]\{[^}]*\}|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w`;
const TOKEN = `${GROUP}|${CLASS}|${QUANTIFIER}|${ESCAPE}|[^]`;
const SHORT_QUANTIFIERS: Record<string, string> = { "*": "{0,}", "+": "{1,}", "?": "{0,1}" };

/** Takes apart an expression that the runtime has accepted. The runtime also says what each character in it matches. */
export function parsePattern({ source, flags, unicode }: RegExp): Part {
  const tokens = source.match(new RegExp(unicode ? `${UNICODE_ESCAPE}|${TOKEN}` : TOKEN, `${flags}g`)) ?? [];
  const rest = tokens.values();

  // `modifiers` are the groups such as `(?i:` that are open.
  function readGroup(modifiers: string[]): Part {
    let parts: Part[] = [];
    const choices: Part[] = [{ kind: "sequence", parts }];
    for (let token = rest.next().value; token !== undefined && token !== ")"; token = rest.next().value) {
      const bounds = /^\{(\d+)(,?)(\d*)\}/.exec(SHORT_QUANTIFIERS[token.charAt(0)] ?? token);
      const part = bounds && parts.pop();
      if (part) {
        const [, min, comma, max] = bounds;
        parts.push({ kind: "repeat", part, min: Number(min), max: Number(comma ? max || Infinity : min) });
      } else if (token === "|") {
        parts = [];
        choices.push({ kind: "sequence", parts });
      } else parts.push(readPart(token, modifiers));
    }
    return { kind: "choice", parts: choices };
  }

  function readPart(token: string, modifiers: string[]): Part {
    if (/^\(\?<?[=!]/.test(token)) {
      return { kind: "lookaround", part: readGroup(modifiers), ahead: token[2] !== "<", negated: token.endsWith("!") };
    }
    if (token.startsWith("(")) return readGroup(/^\(\?[a-z-]+:/.test(token) ? [...modifiers, token] : modifiers);
    if (/^\\[1-9k]/.test(token)) return { kind: "backreference" };
    // Before a "c" that starts no control character, a backslash stands for itself.
    const text = modifiers.join("") + (token === "\\" ? "\\\\" : token) + ")".repeat(modifiers.length);
    return { kind: /^(?:[$^]|\\[bB])$/.test(token) ? "assertion" : "character", regExp: new RegExp(text, `${flags}y`) };
  }

  return readGroup([]);
}
