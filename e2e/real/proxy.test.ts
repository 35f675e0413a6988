import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import OpenAI from "openai";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const { env } = process;
const fn = (name, description, property) => ({
  type: "function",
  function: {
    name,
    description,
    parameters: { type: "object", properties: { [property]: { type: "string" } }, required: [property] },
  },
});
const tools = [fn("get_temperature", "Get the current temperature in a city.", "city")];

describe.skipIf(!env.TOOLSURE_REAL_MODEL)("the official client, through `toolsure proxy` in emulated mode", () => {
  let proxy;
  let chat;
  beforeAll(async () => {
    const model = ["--model", `ollama/${env.TOOLSURE_REAL_OLLAMA_MODEL}`, "--base-url", env.TOOLSURE_REAL_OLLAMA_URL];
    const command = ["packages/cli/src/bin.ts", "proxy", ...model, "--mode", "emulated_only", "--port", "0"];
    proxy = spawn(process.execPath, ["--conditions=toolsure-source", ...command], { stdio: ["ignore", "pipe", 2] });
    const [line] = await once(createInterface(proxy.stdout), "line");
    chat = new OpenAI({ baseURL: /http:\S+\/v1/.exec(line)[0], apiKey: "unused" }).chat.completions;
  }, 60_000);
  afterAll(() => void proxy.kill());

  test.each([false, true])("completes a tool round trip (stream: %s)", async (stream) => {
    const complete = async (messages) => {
      const body = { model: "any", messages, tools, temperature: 0, max_tokens: 200 };
      return (await (stream ? chat.stream(body).finalChatCompletion() : chat.create(body))).choices[0];
    };
    const question = { role: "user", content: "What is the temperature in Chennai?" };

    const { message, finish_reason } = await complete([question]);
    expect(finish_reason).toBe("tool_calls");
    expect(message.tool_calls).toMatchObject([
      { function: { name: "get_temperature", arguments: '{"city":"Chennai"}' } },
    ]);

    const result = { role: "tool", tool_call_id: message.tool_calls[0].id, content: "31.7 degrees Celsius" };
    const answer = await complete([question, message, result]);
    expect(answer).toMatchObject({ finish_reason: "stop", message: { content: expect.stringContaining("31.7") } });
    expect(answer.message.content).not.toContain('"type"');
  });

  test("gets the call that tool_choice names, though the prompt asks for another", async () => {
    const { choices } = await chat.create({
      model: "any",
      messages: [{ role: "user", content: "What is the temperature in Chennai?" }],
      tools: [...tools, fn("save_note", "Save a note.", "text")],
      tool_choice: { type: "function", function: { name: "save_note" } },
      temperature: 0,
      max_tokens: 200,
    });
    expect(choices[0].message.tool_calls[0].function.name).toBe("save_note");
  });
});
