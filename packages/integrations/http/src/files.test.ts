import { MockProvider } from "toolsure";
import { describe, expect, it } from "vitest";
import { proxy } from "../test/proxy-clients.ts";
import { served } from "../test/serve.ts";

const PDF = { data: btoa("%PDF-1.4 an invoice"), mediaType: "application/pdf", name: "invoice.pdf" };
const CSV = { data: btoa("city,sum\nOslo,7"), mediaType: "text/csv", name: "sums.csv" };
const ZIP = { data: btoa("PK\0"), mediaType: "application/zip", name: "all.zip" };
const urlOf = ({ data, mediaType }) => `data:${mediaType};base64,${data}`;
const user = (part) => [{ role: "user", content: [part] }];
const documentOf = ({ data, mediaType, name }) => ({
  type: "document",
  title: name,
  source: { type: "base64", media_type: mediaType, data },
});

const viaProxy = (path, bodyOf) => async (file, model, options) => {
  const { url } = await proxy(model, {}, options);
  const headers = { "Content-Type": "application/json" };
  return fetch(`${url}/v1/${path}`, { method: "POST", headers, body: JSON.stringify(bodyOf(file)) });
};
const WAYS = {
  chat: viaProxy("chat/completions", (file) => ({
    messages: user({ type: "file", file: { file_data: urlOf(file), filename: file.name } }),
  })),
  responses: viaProxy("responses", (file) => ({
    input: user({ type: "input_file", file_data: urlOf(file), filename: file.name }),
  })),
  messages: viaProxy("messages", (file) => ({ messages: user(documentOf(file)) })),
  async "an agent's route"({ mediaType, ...file }, model, options) {
    const api = await served({}, { model, ...options });
    return api.send("/run", { prompt: [{ type: "file", media_type: mediaType, ...file }] });
  },
};
const modelTaking = (...files) => new MockProvider({ files, replies: () => "Read." });

describe.each(Object.entries(WAYS))("a file through %s", (_, send) => {
  it("reaches the model as a PDF, or as text", async () => {
    const model = modelTaking("pdf");
    expect([(await send(PDF, model)).status, (await send(CSV, model)).status]).toEqual([200, 200]);
    const [pdf, csv] = model.requests.map(({ messages }) => messages[0].content);
    expect(pdf).toContainEqual({ type: "file", ...PDF });
    expect(JSON.stringify(csv)).toMatch(/sums\.csv.*Oslo,7/);
  });

  it("is a PDF's extracted text for a model that takes none", async () => {
    const model = modelTaking();
    await send(PDF, model, { extractPdf: () => "Total: 7" });
    expect(JSON.stringify(model.requests[0].messages)).toContain("Total: 7");
  });

  it("that the body can't hold is refused in words that name the limit", async () => {
    const response = await send({ ...CSV, data: "AAAA".repeat(3 * 2 ** 20) }, modelTaking());
    expect([response.status, await response.text()]).toEqual([413, expect.stringMatching(/maxBodyBytes.*base64/)]);
  });

  it.each([
    ["too large", PDF, { limits: { fileBytes: 10 } }, 413, "over 10 bytes"],
    ["of another kind", ZIP, {}, 400, "neither text nor a PDF"],
    ["a PDF that the model can't read", PDF, {}, 400, "can't read a PDF"],
  ])("is the client's mistake if it is %s", async (_, file, options, status, words) => {
    const model = modelTaking();
    const response = await send(file, model, options);
    expect([response.status, await response.text(), model.requests]).toEqual([
      status,
      expect.stringContaining(words),
      [],
    ]);
  });
});

it.each([
  ["too large", { limits: { fileBytes: 10 } }],
  ["a PDF that the model can't read", {}],
])("the proxy goes on with a note for a result's file that is %s", async (_, options) => {
  const { anthropic, model } = await proxy(modelTaking(), {}, options);
  const messages = [
    { role: "user", content: "Read it." },
    { role: "assistant", content: [{ type: "tool_use", id: "a", name: "Read", input: {} }] },
    ...user({ type: "tool_result", tool_use_id: "a", content: [documentOf(PDF)] }),
  ];
  await anthropic.messages.create({ messages, max_tokens: 9 });
  expect(JSON.stringify(model.requests[0].messages.at(-1))).toContain("A file was left out");
});

it("the proxy takes a link to a PDF, and a document that is plain text", async () => {
  const { openai, anthropic, model } = await proxy(modelTaking("pdf", "pdfUrl"));
  await openai.responses.create({ input: user({ type: "input_file", file_url: "https://example.com/7" }) });
  await anthropic.messages.create({
    messages: user({ type: "document", source: { type: "text", data: "Smørbrød" } }),
    max_tokens: 9,
  });
  const [linked, plain] = model.requests.map(({ messages }) => messages[0].content);
  expect(linked).toContainEqual({ type: "file", url: "https://example.com/7", mediaType: "application/pdf" });
  expect(JSON.stringify(plain)).toContain("Smørbrød");
});
