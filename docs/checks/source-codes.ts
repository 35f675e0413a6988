import { filesIn, read } from "./pages.ts";

const CODE = '"[a-z][a-z_]*"';
const TAKES_CODE = String.raw`(?:function\*?|const) (\w+)(?:<\w+>| = )?\(\s*code: `;

function namesIn(source: string, pattern: string): string[] {
  return Array.from(source.matchAll(new RegExp(pattern, "g")), ([, name = ""]) => name);
}

/** The codes that source files give to errors, failed calls, decisions and warnings. */
export function codesIn(files: string[]): string[] {
  const all = files.join("\n");
  const shared = namesIn(all, `export (?:async )?${TAKES_CODE}`);
  const ownCode = namesIn(all, String.raw`class (\w+Error)\b.*\{\n(?:(?:  .*)?\n)*?  constructor\((?![^)]*\bcode: )`);
  const newError = String.raw`new (?!(?:${ownCode.join("|")})\()\w+Error|new Denial`;
  const textOf = (constant: string): string => namesIn(all, `const ${constant} = (${CODE})`)[0] ?? constant;

  const codes = files.flatMap((file) => {
    // Without comments, and without the issues that are given to Zod.
    const source = file
      .replace(/\/\*\*.*?\*\/|issues\.push\(\{ code: "custom"/gs, "")
      .replace(/(?<=Error\(\s*)[A-Z_]+(?=,)/g, textOf);
    const takers = [newError, ...shared, ...namesIn(source, TAKES_CODE)].join("|");
    const places = [
      // A field, or a union of codes.
      String.raw`(?:\b(?:code|errorCode)(?::| =)|type \w+(?:Code|ErrorReason) =)(?:[\s|]*${CODE})+`,
      String.raw`\bcode: [\w.()]+ (?:\?\?|\|\|) ${CODE}`,
      // The first argument, after any HTTP status, of an error or a function that takes a code.
      String.raw`\b(?:${takers})\(\s*(?:\d+,\s*)?(?:[^,()"]+ \? ${CODE} : )?${CODE}`,
      // A status, its words and its code, in a table.
      String.raw`\[\d{3}, "[^"]+", ${CODE}\]`,
    ];
    return namesIn(source, `(${places.join("|")})`).flatMap((place) => namesIn(place, `(${CODE})`));
  });
  return [...new Set(codes.map((code) => code.slice(1, -1)))].sort();
}

/** Every code of the product. The contract suites are left out: they only expect codes. */
export function sourceCodes(): string[] {
  const isProduct = (file: string): boolean => /\/src\/.*(?<!\.test|\.test-d)\.ts$/.test(file);
  const files = filesIn("packages").filter((file) => isProduct(file) && !file.startsWith("packages/testing/"));
  return codesIn(files.map(read));
}
