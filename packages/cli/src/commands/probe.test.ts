import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { toolsure, toolsureJson } from "../../test/toolsure.ts";

const CALL = JSON.stringify({ type: "tool_call", tool: { tool_name: "get_weather", arguments: { city: "Paris" } } });

/** The flags for a server whose model follows a prompt's protocol, and does nothing with native tools. */
async function serve() {
  const server = createServer(async (request, response) => {
    const content = (await json(request)).tools ? "I can't." : CALL;
    const chunk = { choices: [{ index: 0, delta: { content }, finish_reason: "stop" }] };
    response.setHeader("content-type", "text/event-stream").end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `--model small --base-url http://127.0.0.1:${server.address().port}/v1`;
}

it("says in which ways a model made its call", async () => {
  const flags = await serve();
  const found = { native: false, constrained: true, prompted: true, best: "constrained" };
  expect(await toolsureJson(`probe ${flags}`)).toEqual({ code: 0, stderr: "", ok: true, model: "small", ...found });
  expect((await toolsure(`probe ${flags}`)).stdout).toMatch(
    /^small can call tools. Best: constrained.\n\n +native +no /,
  );
});

it("exits with 1 if no way that the mode allows works", async () => {
  expect(await toolsureJson(`probe ${await serve()} --mode native_only`)).toMatchObject({ code: 1, best: null });
  expect(await toolsure("probe mock/m")).toMatchObject({ code: 1, stdout: expect.stringContaining("made no call") });
});

it.each(["probe", "probe mock/a --model mock/b"])("%s exits with 2", async (words) => {
  expect(await toolsure(words)).toMatchObject({ code: 2, stderr: expect.stringContaining("Name one model") });
});
