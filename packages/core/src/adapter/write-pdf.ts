import { ProviderError } from "../errors.ts";
import { fileData, fileKind, quotedName } from "../files/file-kind.ts";
import type { FilePart } from "../messages.ts";

/** A PDF as APIs take it. */
export interface WrittenPdf {
  /** It ends in `.pdf`, since some APIs go by that. */
  filename: string;
  /** Plain base64, unless the PDF is at a link. */
  data: string | undefined;
  /** The link, or a `data:` URL. */
  url: string;
}

/** A file for an API that takes PDFs. Any other file is refused. */
export function writePdf(file: FilePart): WrittenPdf {
  const inline = fileData(file);
  if (fileKind({ ...file, ...inline }) !== "pdf") refuseFile(file);
  const filename = `${JSON.parse(quotedName(file)).replace(/\.pdf$/i, "")}.pdf`;
  if (!inline) return { filename, data: undefined, url: "url" in file ? file.url : "" };
  const isPlain = inline.data.length % 4 === 0 && !/[\r\n_-]/.test(inline.data);
  const data = isPlain ? inline.data : Buffer.from(inline.data, "base64").toString("base64");
  return { filename, data, url: `data:application/pdf;base64,${data}` };
}

/** Refuses a file that an API does not take. An agent sends none, since it goes by `capabilities().files`. */
export function refuseFile(file: FilePart): never {
  throw new ProviderError(`This provider does not take the file ${quotedName(file)}. Give its text instead.`, {
    reason: "bad_request",
  });
}
