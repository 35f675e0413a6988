import type { FilePart, ImagePart } from "../messages.ts";

/**
 * The image or file at a `data:` URL, or at an http or https link, which is not fetched. Undefined for any other URL, which
 * a server might read from its own disk. `mediaType` wins over that of a `data:` URL.
 */
export function partAt(
  url: string,
  { mediaType, name }: { mediaType?: string | undefined; name?: string | undefined } = {},
): ImagePart | FilePart | undefined {
  const named = name ? { name } : {};
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) {
    return isImage(mediaType) ? { type: "image", url } : { type: "file", url, mediaType: mediaType ?? "", ...named };
  }
  const [prefix, ownType = "", base64] = /^data:([^,]{0,300}?)(;base64)?,/i.exec(url) ?? [];
  if (!prefix) return undefined;
  const body = url.slice(prefix.length);
  const data = base64
    ? percentDecoded(body)
    : btoa(percentDecoded(encodeURI(body.toWellFormed()).replaceAll("%25", "%")));
  const type = mediaType || ownType;
  if (isImage(type)) return { type: "image", data, mediaType: type.replace(/;.*/s, "") };
  const [charset = ""] = (!/charset=/i.test(type) && /;\s*charset=[^;]*/i.exec(ownType)) || [];
  return { type: "file", data, mediaType: type + charset, ...named };
}

function isImage(mediaType = ""): boolean {
  return /^image\//i.test(mediaType);
}

// One character for each byte, since the bytes need not be UTF-8.
function percentDecoded(text: string): string {
  return text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
