import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, it, onTestFinished, vi } from "vitest";
import { newestServer } from "../test/newest-server.mjs";
import {
  agentWith,
  connect,
  everythingOnHttp,
  here,
  listen,
  namesOf,
  newFolder,
  node,
  reference,
} from "../test/servers.ts";

it("reads and writes through the filesystem server, within the agent's policy", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, "secret.txt"), "secret");
  const note = join(folder, "note.txt");
  const args = { type: "object", required: ["path"], properties: { path: { pathWithin: [note] } } };
  const toolset = await connect(node(reference("filesystem"), folder));
  const { call, model } = agentWith(toolset, { guard: { tools: { write_file: { args }, read_text_file: { args } } } });

  expect(await call("read_text_file", { path: note })).toMatchObject({
    isError: true,
    output: expect.stringContaining("ENOENT"),
  });
  await call("write_file", { path: note, content: "héllo" });
  expect(await call("read_text_file", { path: note })).toMatchObject({ output: "héllo", data: { content: "héllo" } });
  expect(await call("read_text_file", { path: join(folder, "secret.txt") })).toMatchObject({
    errorCode: "tool_call_denied",
  });
  expect(namesOf(model.requests[0].tools)).toEqual(["read_text_file", "write_file"]);
});

it.each([
  ["stdio", async () => node(reference("everything"))],
  ["Streamable HTTP", async () => (await everythingOnHttp()).url],
  ["SSE", async () => ({ type: "sse", url: (await everythingOnHttp("sse")).url })],
])("uses the everything server over %s", async (_, server) => {
  const onWarning = vi.fn();
  const { call } = agentWith(await connect(await server(), { onWarning }));

  expect((await call("get-sum", { a: "2", b: 3 })).output).toBe("The sum of 2 and 3 is 5.");
  expect((await call("get-tiny-image")).content).toContainEqual({
    type: "image",
    mediaType: "image/png",
    data: expect.stringMatching(/^iVBOR/),
  });
  expect((await call("get-structured-content", { location: "Chicago" })).data).toHaveProperty("temperature");
  expect((await call("get-resource-links", { count: 1 })).output).toContain("[link to demo://");
  const { progress } = await call("trigger-long-running-operation", { duration: 0.06, steps: 3 });
  expect(progress).toEqual([1, 2, 3].map((step) => ({ progress: step, total: 3 })));
  expect(onWarning).not.toHaveBeenCalled();
});

it("talks to a program that has only the newest protocol", async () => {
  const { call } = agentWith(await connect(node(here("../test/newest-server.mjs"), "stdio")));
  expect((await call("hello")).output).toBe("hello");
});

it("sends its headers to a URL that has only the newest protocol, and follows its changes", async () => {
  const names = ["hello"];
  const handler = createMcpHandler(() => newestServer(names), { legacy: "reject" });
  onTestFinished(() => handler.close());
  const url = await listen(async (request, response) => {
    const { method, headers } = request;
    if (headers.authorization !== "Bearer key") return response.writeHead(401).end();
    const answer = await handler.fetch(new Request(url, { method, headers, body: request, duplex: "half" }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    Readable.from(answer.body ?? []).pipe(response);
  });

  await expect(connect(`${url}/s3cret?key=s3cret`)).rejects.toThrow(
    `The MCP server "${url}" could not be reached: HTTP 401. Give it a valid key in its headers.`,
  );
  const { agent, call } = agentWith(await connect({ url, headers: { Authorization: "Bearer key" } }));
  expect((await call("hello")).output).toBe("hello");
  names.push("goodbye");
  handler.notify.toolsChanged();
  await vi.waitFor(() => expect(namesOf(agent.registry)).toEqual(["hello", "goodbye"]), 10_000);
});
