import { VERSION } from "groq-oldest/version";
import { expect, it, vi } from "vitest";
import manifest from "../package.json" with { type: "json" };

vi.mock("groq-sdk", () => import("groq-oldest"));

it("runs these cases on the oldest SDK that the manifest allows", () => {
  expect(manifest.dependencies["groq-sdk"].match(/[\d.]+/)[0]).toBe(VERSION);
});

await import("./contract.test.ts");
