import { VERSION } from "anthropic-oldest/version";
import { expect, it, vi } from "vitest";
import manifest from "../package.json" with { type: "json" };

vi.mock("@anthropic-ai/sdk", () => import("anthropic-oldest"));
vi.mock("@anthropic-ai/sdk/lib/transform-json-schema", () => import("anthropic-oldest/lib/transform-json-schema"));

it("runs these cases on the oldest SDK that the manifest allows", () => {
  expect(manifest.dependencies["@anthropic-ai/sdk"].match(/[\d.]+/)[0]).toBe(VERSION);
});

await import("./contract.test.ts");
await import("./write-request.test.ts");
