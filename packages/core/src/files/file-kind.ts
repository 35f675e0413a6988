import { startOf } from "../cut-content.ts";
import type { Content, FilePart } from "../messages.ts";
import { partAt } from "./part-at.ts";

const TEXT_TYPE =
  /^text\/|[/+](json|xml|yaml)$|^application\/(x-)?(csv|ndjson|jsonl|json5|yaml|yml|toml|sql|javascript|typescript|sh|markdown|tex|subrip)$|^message\/rfc822$/;

const PDF_TYPE = /^application\/(x-)?pdf$/;

// What a browser or a server says when it doesn't know. Windows gives a .csv Excel's type, and a .ts file is taken for video.
const VAGUE_TYPE =
  /^$|^(application|binary)\/(octet-stream|unknown|vnd\.ms-excel)$|^video\/(mp2t|vnd\.dlna\.mpeg-tts)$/;

const TEXT_NAME =
  /\.(txt|text|log|csv|tsv|md|markdown|mdx|rst|adoc|tex|json|jsonl|ndjson|json5|xml|html?|ya?ml|toml|ini|cfg|conf|sql|srt|vtt|ics|vcf|eml|diff|patch|css|[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|c|h|cpp|hpp|cs|php|sh|ps1|env|properties|graphql|proto|vue|svelte|scss|lua|r|tf|bat)$/i;

const MAX_NAME_CHARS = 200;

// "%PDF-" in base64.
const PDF_START = "JVBERi";

/**
 * Whether a file is text or a PDF, by its media type. If that says little, its name tells, and one without an extension
 * is taken for text. Undefined for a file of any other kind.
 */
export function fileKind(
  file: Pick<FilePart, "mediaType" | "name"> & { data?: string; url?: string },
): "text" | "pdf" | undefined {
  const { mediaType, data, url = "" } = file;
  const type = (mediaType.split(";", 1)[0] ?? "").trim().toLowerCase();
  if (PDF_TYPE.test(type)) return "pdf";
  if (TEXT_TYPE.test(type)) return "text";
  if (!VAGUE_TYPE.test(type)) return undefined;
  const name = file.name || (/^http/i.test(url) ? url.replace(/[?#].*/s, "") : "");
  if (/\.pdf$/i.test(name) || data?.startsWith(PDF_START)) return "pdf";
  return TEXT_NAME.test(name) || !/\w\.\w+$/.test(name) ? "text" : undefined;
}

/** The files of some content. */
export function filesOf(content: Content): FilePart[] {
  return typeof content === "string" ? [] : content.filter((part) => part.type === "file");
}

/** A file's base64 data, also from a `data:` URL, or `undefined` if it has to be fetched. */
export function fileData(file: FilePart): { data: string; mediaType: string } | undefined {
  const inline = "data" in file ? file : partAt(file.url, file);
  return inline && "data" in inline ? inline : undefined;
}

/** A file's name in quotes, on one line. Anyone may have chosen it. */
export function quotedName({ name }: FilePart): string {
  const short = name ? startOf(name, MAX_NAME_CHARS).toWellFormed() : "unnamed";
  return JSON.stringify(short.replace(/[\p{Cc}\p{Zl}\p{Zp}<>]/gu, " "));
}

/** The size of a file, without decoding it. A file at a URL has none. */
export function fileBytes(file: FilePart): number {
  const { data = "" } = fileData(file) ?? {};
  const padding = data.endsWith("==") ? 2 : data.endsWith("=") ? 1 : 0;
  return Math.floor(((data.length - padding) * 3) / 4);
}
