import { writeFileSync } from "node:fs";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { inNewFolder, toolsure, toolsureJson, writeJson } from "../../test/toolsure.ts";

inNewFolder();

beforeEach(() => {
  writeFileSync(
    "agent.ts",
    `import { MockProvider, tool } from "toolsure";
    const replies = ({ messages }) => {
      const { role, content } = messages.at(-1);
      if (content === "wait") return new Promise(() => process.emit("SIGINT"));
      if (content === "dose") return { text: "The dose is 1", finishReason: "length" };
      if (content === "fail") return new Error("boom");
      return role === "user" ? { toolCalls: [{ name: "deploy" }] } : "Heard: " + content + "\\u001b[2J";
    };
    export default { model: new MockProvider({ replies }), tools: [tool({ name: "deploy", execute: () => "up" })] };`,
  );
});

describe("run", () => {
  it("prints the answer on standard output, and the calls on standard error", async () => {
    const { code, stdout, stderr } = await toolsure("run agent.ts go");
    expect({ code, stdout }).toEqual({ code: 0, stdout: "Heard: up\\u001b[2J\n" });
    expect(stderr).toMatch(/^→ deploy {}\n✓ deploy \(.*\): up\n$/);
  });

  it("gives the exact answer with --json", async () => {
    const result = await toolsureJson("run agent.ts go");
    expect(result).toMatchObject({ code: 0, ok: true, content: "Heard: up\u001b[2J", usage: { toolCalls: 1 } });
    expect(result.messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);
  });

  it("leaves the guard's record of sources out of --json", async () => {
    writeFileSync(
      "careful.ts",
      `import { MockProvider, UniversalAgent } from "toolsure";
      const tools = [new UniversalAgent({ model: "mock/m" }).asTool()];
      const replies = [{ toolCalls: [{ name: "agent", args: { input: "Look" } }] }, "Done."];
      export default { model: new MockProvider({ replies }), tools, guard: "careful" };`,
    );
    const { messages } = await toolsureJson("run careful.ts go");
    expect(messages[2]).toMatchObject({ role: "tool", subAgentSources: "" });
    expect(JSON.stringify(messages)).not.toContain('"sources"');
  });

  it.each(["run --model mock/m", "run --model mock/m -", "run agent.ts - --model mock/m"])(
    "%s takes all of standard input as the prompt",
    async (words) => {
      expect((await toolsure(words, { stdin: "\ufeffé\nb\n" })).stdout).toBe("Mock reply to: é\nb\n");
    },
  );

  it("does not take a prompt for a file", async () => {
    const { stdout, stderr } = await toolsure("run --model mock/m agent.ts");
    expect(stdout).toBe("Mock reply to: agent.ts\n");
    expect(stderr).toContain("agent.ts is the prompt");
  });

  it("says to quote a prompt of two words", async () => {
    expect((await toolsureJson("run --model mock/m hello there")).error.message).toContain("Put a prompt in quotes.");
  });

  it("denies a call that needs approval, when there is no terminal", async () => {
    writeJson("ask.json", { tools: { deploy: { action: "approve" } } });
    const { code, stdout, stderr } = await toolsure("run agent.ts go --policy ask.json", { stdin: "y\n" });
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("was denied") });
    expect(stderr).toContain("✗ deploy denied: it needs approval");
  });

  it("tells the model that nobody can answer a tool without execute, and names the handoff that was taken", async () => {
    writeFileSync(
      "asks.ts",
      `import { MockProvider, tool, UniversalAgent } from "toolsure";
      const calls = (name) => ({ toolCalls: [{ name }] });
      const model = new MockProvider({ replies: [calls("ask"), ({ messages }) => messages.at(-1).content] });
      const next = new UniversalAgent({ model, tools: [tool({ name: "ask" })] });
      export default { model: new MockProvider({ replies: [calls("desk")] }), handoffs: [next.asHandoff({ name: "desk" })] };`,
    );
    const result = await toolsureJson("run asks.ts go", { stdin: "y\n" });
    expect(result).toMatchObject({ code: 0, content: expect.stringContaining("Nobody can answer"), handedTo: "desk" });
  });

  it.each([
    ["fail", 1, "run_failed", "The run failed: boom"],
    ["wait", 130, "aborted", "The run was aborted."],
  ])("%s: exits with %i", async (prompt, exit, code, message) => {
    expect(await toolsure(`run agent.ts ${prompt}`)).toEqual({ code: exit, stdout: "", stderr: `error: ${message}\n` });
    expect(await toolsureJson(`run agent.ts ${prompt}`)).toMatchObject({ code: exit, error: { code, message } });
  });

  it("prints an answer that was cut off, says so, and exits with 1", async () => {
    const why = expect.stringContaining("token limit");
    expect(await toolsure("run agent.ts dose")).toEqual({ code: 1, stdout: "The dose is 1\n", stderr: why });
    expect(await toolsureJson("run agent.ts dose")).toMatchObject({
      code: 1,
      ok: false,
      status: "incomplete",
      content: "The dose is 1",
      error: { code: "incomplete", message: why },
    });
  });

  it("refuses a prompt that never ends", async () => {
    function* endless() {
      for (;;) yield Buffer.alloc(2 ** 20, "x");
    }
    expect((await toolsureJson("run agent.ts", { stdin: endless() })).error.code).toBe("too_large");
  });
});

describe("chat", () => {
  it("takes a turn for each line of a pipe, and goes on after one that fails", async () => {
    const { code, stdout, stderr } = await toolsure("chat agent.ts", { stdin: "fail\ngo\nquit\ngo\n" });
    expect({ code, stdout }).toEqual({ code: 0, stdout: "Heard: up\\u001b[2J\n" });
    expect(stderr).toMatch(/^✗ Error: The run failed: boom\n→ deploy/);
  });

  it.each(["chat", "run"])("%s ends quietly when its reader leaves", async (name) => {
    const ended = await toolsure(`${name} --model mock/m`, { stdin: "a\nb\n", failWith: "EPIPE" });
    expect(ended).toMatchObject({ code: 0, stderr: "" });
  });

  it("has no JSON form", async () => {
    expect(await toolsureJson("chat agent.ts")).toMatchObject({ code: 2, error: { code: "usage" } });
  });
});

it.each([
  ["run hello", "or a model with --model"],
  ["run agent.ts", "There is no prompt."],
  ["run --model gpt-4o hi", "OPENAI_API_KEY"],
  ["run --model olama/x hi", 'Did you mean "ollama/x"?'],
  ["chat", "Name a model"],
  ["chat agent.ts --mode fast", "native_only"],
  ["chat agent.ts --policy a.json --policy b.json", "It takes one file"],
  ["chat agent.ts --policy gone.json", "Could not read gone.json"],
  ["chat agent.ts --mcp gone.json", "gone.json"],
])("%s exits with 2 and says why", async (words, message) => {
  vi.stubEnv("OPENAI_API_KEY", undefined);
  expect(await toolsure(words)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

it.each(["chat", "serve --port 0", "proxy --port 0"])(
  "%s does not start with a model that can't work",
  async (words) => {
    const { code, stdout, stderr } = await toolsure(`${words} --model ollama/m --base-url ftp://127.0.0.1`);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain("baseUrl");
  },
);
