import assert from "node:assert/strict";
import type { ContentPart, FileInput, FilePart, ModelRequest } from "@toolsure/core";
import { fenced } from "@toolsure/core/internal";
import { forEachRow } from "../contract.ts";
import { ask, requestWith, withResults } from "./ask.ts";
import { HELLO, lastSeen, MODEL, type ProviderChecks } from "./rig.ts";
import { foreignCalls, WEATHER } from "./samples.ts";

const CSV = 'order,note\nA7731,"Größe: <b>40</b>"\n';
const PDF = btoa("%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n");
const LINK = "https://files.invalid/invoice.pdf";

/** A file of each kind, and what the server has to see of it. */
const FILES: Record<FileInput, { file: FilePart; seen: string }> = {
  text: {
    file: { type: "file", data: Buffer.from(CSV).toString("base64"), mediaType: "text/csv", name: "orders.csv" },
    seen: CSV,
  },
  // A browser may give no type.
  pdf: { file: { type: "file", data: PDF, mediaType: "", name: "invoice.pdf" }, seen: PDF },
  pdfUrl: { file: { type: "file", url: LINK, mediaType: "application/pdf" }, seen: LINK },
};

const PLACES: Record<string, (part: ContentPart) => Partial<ModelRequest>> = {
  "a user's turn": (part) => ({ messages: [{ role: "user", content: [{ type: "text", text: "Check this." }, part] }] }),
  "a tool's result"(part) {
    const turns = withResults(foreignCalls(["c00000001", "c00000002"]), ["", "Sunny"]).map((turn, at) =>
      at === 1 && turn.role === "tool" ? { ...turn, content: [part] } : turn,
    );
    return { tools: [WEATHER], messages: [{ role: "user", content: "Get the report." }, ...turns] };
  },
};

/** What an adapter does with files. `pdfModel` has to take PDFs. */
export function fileChecks(pdfModel: string | undefined): ProviderChecks {
  return {
    ...forEachRow(PLACES, "sends each kind of file that its capabilities name, in %s", (holding) => async (rig) => {
      const { provider, server } = await rig.start([HELLO, HELLO, HELLO], { model: pdfModel ?? MODEL });
      const { files = [] } = await provider.capabilities(requestWith());
      if (pdfModel)
        assert.ok(files.includes("pdf"), `The capabilities of ${pdfModel} must have "pdf" among their files.`);
      for (const kind of files) {
        await ask(provider, holding(FILES[kind].file));
        const sent = lastSeen(server).turns.flatMap((turn) => (turn.role !== "assistant" && turn.files) || []);
        assert.deepEqual(sent, [FILES[kind].seen], `The server did not get the file of the kind "${kind}".`);
      }
    }),

    ...forEachRow(PLACES, "sends a text file that the agent has fenced as it is, in %s", (holding) => async (rig) => {
      const { provider, server } = await rig.start([HELLO]);
      const text = fenced(FILES.text.file, CSV);
      await ask(provider, holding({ type: "text", text }));
      assert.ok(
        lastSeen(server).turns.some((turn) => turn.text.includes(text)),
        "The server did not get the file's text.",
      );
    }),
  };
}
