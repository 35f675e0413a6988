import { messageOf } from "../errors.ts";

/**
 * The text of a UTF-8 file, or undefined if it is over `maxBytes`. For any other failure it throws what `errorFor`
 * gives. `problem` is the rest of a sentence that begins with the file's name.
 */
export async function readTextFile(
  path: string | URL,
  maxBytes: number,
  errorFor: (problem: string, cause: unknown) => Error,
): Promise<string | undefined> {
  const { createReadStream } = process.getBuiltinModule("node:fs");
  let bytes: Uint8Array | undefined;
  try {
    // `end` is inclusive: one byte more than the limit shows that a file is over it.
    bytes = Buffer.concat(await createReadStream(path, { end: maxBytes }).toArray());
    return bytes.length > maxBytes ? undefined : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw errorFor(bytes ? "is not UTF-8 text. Save it as UTF-8." : `could not be read: ${messageOf(cause)}`, cause);
  }
}
