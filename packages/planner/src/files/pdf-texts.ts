import { causeInWords, untilAborted } from "@toolsure/base";
import { sha256 } from "@toolsure/base/node";
import type { FilePart } from "@toolsure/core";
import { fileData, quotedName } from "@toolsure/core/adapter";
import { withFileText } from "@toolsure/core/internal";
import { setLatest } from "../set-latest.ts";

/** Gives the text of a PDF, for a model that takes no PDFs. `name` is untrusted. */
export type PdfExtractor = (
  pdf: Uint8Array,
  about: { name: string | undefined; signal: AbortSignal },
) => string | Promise<string>;

/** A PDF as a text file, or why it can't be had as one. */
export type Extracted = FilePart | { problem: string };

const MAX_KEPT = 64;

const hashes = new WeakMap<FilePart, string>();

/** What one agent has extracted. A store gives each turn new copies of its files, so they are known by their content. */
export class PdfTexts {
  readonly #extract: PdfExtractor | undefined;
  readonly #byPart = new WeakMap<FilePart, Extracted>();
  readonly #byHash = new Map<string, string>();

  constructor(extract: PdfExtractor | undefined) {
    this.#extract = extract;
  }

  /** The text of a PDF, if it has been extracted already. */
  known(pdf: FilePart): string | undefined {
    return this.#byHash.size > 0 ? this.#byHash.get(hashOf(pdf)) : undefined;
  }

  /** Undefined if there is no extractor, or the PDF is at a link. */
  async of(pdf: FilePart, signal: AbortSignal): Promise<Extracted | undefined> {
    const [extract, inline] = [this.#extract, fileData(pdf)];
    if (!extract || !inline) return undefined;
    const extracted = this.#byPart.get(pdf) ?? (await this.#read(extract, pdf, inline.data, signal));
    this.#byPart.set(pdf, extracted);
    return extracted;
  }

  async #read(extract: PdfExtractor, pdf: FilePart, data: string, signal: AbortSignal): Promise<Extracted> {
    let text: unknown = this.known(pdf);
    try {
      // PDF.js refuses a Buffer, and takes over the memory of what it is given.
      const bytes = (): Uint8Array => new Uint8Array(Buffer.from(data, "base64"));
      text ??= await untilAborted(Promise.resolve(extract(bytes(), { name: pdf.name, signal })), signal);
    } catch (error) {
      signal.throwIfAborted();
      return { problem: `extractPdf failed on the file ${quotedName(pdf)}: ${causeInWords(error).slice(0, 300)}.` };
    }
    if (typeof text !== "string")
      return { problem: `extractPdf must give a string, and gave none for ${quotedName(pdf)}.` };
    setLatest(this.#byHash, hashOf(pdf), text, MAX_KEPT);
    if (text.trim()) return withFileText(pdf, text);
    return {
      problem: `extractPdf found no text in the file ${quotedName(pdf)}. A scan needs OCR, or a model that takes PDFs.`,
    };
  }
}

/** What tells one PDF from another. */
export function hashOf(pdf: FilePart): string {
  const hash = hashes.get(pdf) ?? sha256("data" in pdf ? pdf.data : pdf.url);
  hashes.set(pdf, hash);
  return hash;
}
