import type { FilePart } from "../messages.ts";

const TEXT_TYPE =
  /^text\/|[/+](json|xml|yaml)$|^application\/(x-)?(csv|ndjson|jsonl|json5|yaml|yml|toml|sql|javascript|typescript|sh|markdown|tex|subrip)$|^message\/rfc822$/;

const PDF_TYPE = /^application\/(x-)?pdf$/;

// What a browser or a server says when it doesn't know. Windows gives a .csv Excel's type, and a .ts file is taken for video.
const VAGUE_TYPE =
  /^$|^(application|binary)\/(octet-stream|unknown|vnd\.ms-excel)$|^video\/(mp2t|vnd\.dlna\.mpeg-tts)$/;

const TEXT_NAME =
  /\.(txt|text|log|csv|tsv|md|markdown|mdx|rst|adoc|tex|json|jsonl|ndjson|json5|xml|html?|ya?ml|toml|ini|cfg|conf|sql|srt|vtt|ics|vcf|eml|diff|patch|css|[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|c|h|cpp|hpp|cs|php|sh|ps1)$/i;

/** Whether a file is text or a PDF, by its media type, or its name if that says little. Undefined for one that can't be read. */
export function fileKind({ mediaType, name = "" }: Pick<FilePart, "mediaType" | "name">): "text" | "pdf" | undefined {
  const type = (mediaType.split(";", 1)[0] ?? "").trim().toLowerCase();
  if (PDF_TYPE.test(type)) return "pdf";
  if (TEXT_TYPE.test(type)) return "text";
  if (!VAGUE_TYPE.test(type)) return undefined;
  return /\.pdf$/i.test(name) ? "pdf" : TEXT_NAME.test(name) ? "text" : undefined;
}

/** The size of a file, without decoding it. A file at a URL has none. */
export function fileBytes(file: FilePart): number {
  if (!("data" in file)) return 0;
  const padding = file.data.endsWith("==") ? 2 : file.data.endsWith("=") ? 1 : 0;
  return Math.floor(((file.data.length - padding) * 3) / 4);
}
