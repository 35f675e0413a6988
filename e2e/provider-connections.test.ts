import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { AnthropicProvider } from "@toolsure/anthropic";
import { CohereProvider } from "@toolsure/cohere";
import { GeminiProvider } from "@toolsure/gemini";
import { GroqProvider } from "@toolsure/groq";
import { LocalProvider } from "@toolsure/local";
import { OllamaProvider } from "@toolsure/ollama";
import { AzureOpenAIProvider, OpenAIProvider, OpenRouterProvider } from "@toolsure/openai";
import { ConfigError, MockProvider } from "toolsure";
import { afterEach, describe, expect, it, vi } from "vitest";
import { answer, failure, serve } from "../packages/providers/openai/test/loopback.ts";

const PROVIDERS = Object.entries({
  OpenAIProvider,
  AzureOpenAIProvider,
  OpenRouterProvider,
  AnthropicProvider,
  GeminiProvider,
  GroqProvider,
  CohereProvider,
  OllamaProvider,
});
const refuse = answer({ error: { message: "No." } }, 400);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

describe("options", () => {
  it.each([...PROVIDERS, ["LocalProvider", LocalProvider]])(
    "%s refuses a misspelt baseUrl, and quotes no key",
    (name, Provider) => {
      for (const slip of ["baseURL", "basUrl"]) {
        const make = () => new Provider({ model: "m", apiKey: "sesame", [slip]: "http://127.0.0.1/?key=sesame" });
        expect(make).toThrow(new ConfigError(`${name} has no "${slip}". Did you mean "baseUrl"?`));
      }
      expect(() => new Provider()).toThrow(ConfigError);
    },
  );

  it("of a MockProvider are checked too", () => {
    expect(() => new MockProvider({ replys: ["Hi"] })).toThrow('Did you mean "replies"?');
  });
});

describe.each(PROVIDERS)("%s", (_, Provider) => {
  it("keeps its key and headers from the origin that it is redirected to", async () => {
    const other = await serve(refuse);
    const { url, requests } = await serve((response) => response.writeHead(307, { location: other.url }).end());
    await failure(new Provider({ model: "m", baseUrl: url, apiKey: "sesame", headers: { "x-team": "sesame-team" } }));
    expect(JSON.stringify(requests[0].headers)).toMatch(/sesame"/);
    expect(other.requests).toMatchObject([{ body: requests[0].body }]);
    expect(JSON.stringify(other.requests)).not.toContain("sesame");
  });

  it.each(["file:///nowhere/own.txt", "data:text/plain,own"])("follows no redirect to %s", async (location) => {
    const { url } = await serve((response) => response.writeHead(302, { location }).end());
    const error = await failure(new Provider({ model: "m", baseUrl: url, apiKey: "sesame" }));
    expect(error).toMatchObject({ retryable: false, message: expect.stringContaining("not http or https") });
  });

  it.each(["sesame", undefined])("with the key %s sends a baseUrl none of the SDKs' custom headers", async (apiKey) => {
    for (const vendor of ["OPENAI", "ANTHROPIC", "GROQ"]) {
      vi.stubEnv(`${vendor}_CUSTOM_HEADERS`, "X-Team: of-env\n authorization : of-env\nContent-Type: of-env");
    }
    const { url, requests } = await serve(refuse);
    await failure(new Provider({ model: "m", baseUrl: url, apiKey }));
    const sent = JSON.stringify(requests[0].headers);
    expect([sent.includes("of-env"), sent.includes("sesame")]).toEqual([false, apiKey !== undefined]);
  });

  it("is made where the environment can't be read", () => {
    const denied = new Proxy({}, { get: () => expect.unreachable("Requires env access") });
    vi.stubGlobal("process", { env: denied });
    const { model } = new Provider({ model: "m", baseUrl: "http://127.0.0.1", apiKey: "sesame" });
    vi.unstubAllGlobals();
    expect(model).toBe("m");
  });
});

it("without its SDK, each adapter loads, and says what to install before it sends or downloads anything", async () => {
  const sdks = {
    azure: "openai",
    anthropic: "@anthropic-ai/sdk",
    gemini: "@google/genai",
    groq: "groq-sdk",
    cohere: "cohere-ai",
    ollama: "ollama",
    local: "node-llama-cpp",
  };
  const program = `
    const { registerHooks } = await import("node:module");
    const sdks = ${JSON.stringify(sdks)};
    const isSdk = (name) => Object.values(sdks).some((sdk) => name === sdk || name.startsWith(sdk + "/"));
    registerHooks({ resolve: (name, context, next) => next(name, isSdk(name) ? { ...context, parentURL: "file:///app.js" } : context) });
    const { UniversalAgent } = await import("toolsure");
    for (const prefix in sdks) {
      const agent = new UniversalAgent({ model: prefix + "/acme/small", baseUrl: process.argv[1] });
      await agent.run("Hi").catch(({ code, message }) => console.log(code, message.replace(/.*Run: /, "")));
    }`;
  const { url, requests } = await serve(refuse);
  const args = ["--conditions=toolsure-source", "--input-type=module", "--eval", program, url];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: import.meta.dirname,
    env: { HF_ENDPOINT: url },
  });
  expect(stdout.trim().split("\n")).toEqual(Object.values(sdks).map((sdk) => `invalid_config npm install ${sdk}`));
  expect(requests).toEqual([]);
});
