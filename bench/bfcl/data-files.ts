import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@toolsure/base";
import { z } from "zod";
import { pythonWith } from "../../scripts/python-with.ts";

// Its other dependencies are for asking models. Of its multi-turn back ends, one needs mpmath.
const PIP_ARGUMENTS = ["--no-deps", "bfcl-eval==2026.3.23", "mpmath==1.3.0"];

/** The lines of each file whose index modulo 4 is this. 0 and 1 are to tune on, and 2 is for figures. */
export type Part = 0 | 1 | 2;

/** Reads `--part`. */
export function parsePart(text: string): Part {
  const part = ([0, 1, 2] as const).find((known) => String(known) === text);
  if (part === undefined) throw new Error(`--part must be 0, 1 or 2, not "${text}". Part 3 is kept unread.`);
  return part;
}

/** Installs BFCL's package from PyPI into `.cache`, and gives its Python and its folder of complete files. */
export function installBfcl(): { python: string; data: string } {
  const python = pythonWith("bfcl-eval", PIP_ARGUMENTS, 10);
  const folder = execFileSync(python, ["-c", "import bfcl_eval; print(bfcl_eval.__path__[0])"], { encoding: "utf8" });
  return { python, data: join(folder.trim(), "data") };
}

/** The lines of a BFCL file, or of one part of it. No other line is parsed. */
export async function readLines<Line>(path: string, schema: z.ZodType<Line>, part?: Part): Promise<Line[]> {
  const text = await readFile(path, "utf8").catch((cause: unknown) => {
    throw new Error(`--data must be a folder of BFCL v4 files. ${messageOf(cause)}`, { cause });
  });
  return text.split("\n").flatMap((line, index) => {
    if (part !== undefined && index % 4 !== part) return [];
    try {
      return line.trim() ? [schema.parse(JSON.parse(line.trim()))] : [];
    } catch (cause) {
      const problem = cause instanceof z.ZodError ? z.prettifyError(cause) : messageOf(cause);
      throw new Error(`${path}, line ${index + 1}: ${problem}`, { cause });
    }
  });
}
