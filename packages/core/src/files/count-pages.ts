import type { FilePart } from "../messages.ts";
import { fileData } from "./file-kind.ts";

const BYTES_PER_PAGE = 50_000;

const counts = new WeakMap<FilePart, number>();

/** About how many pages a PDF has. Where its list of pages is compressed, its size has to tell. */
export function countPages(pdf: FilePart): number {
  let count = counts.get(pdf);
  if (count === undefined) {
    const source = Buffer.from(fileData(pdf)?.data ?? "", "base64").toString("latin1");
    count = source.match(/\/Type\s?\/Page\b/g)?.length ?? Math.max(Math.round(source.length / BYTES_PER_PAGE), 1);
    counts.set(pdf, count);
  }
  return count;
}
