import { VERSION } from "openai-oldest/version";
import { expect, it, vi } from "vitest";
import manifest from "../package.json" with { type: "json" };

vi.mock("openai", () => import("openai-oldest"));

it("runs these cases on the oldest SDK that the manifest allows", () => {
  expect(manifest.dependencies.openai.match(/[\d.]+/)[0]).toBe(VERSION);
});

await import("./contract.test.ts");
