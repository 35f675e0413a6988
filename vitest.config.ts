import { defineConfig } from "vitest/config";

// The one test preset. Packages resolve to their source, so a test run needs no build.
export default defineConfig({
  ssr: { resolve: { conditions: ["toolsure-source"] } },
  test: {
    testTimeout: 20_000,
    // pnpm's launcher sets it, and through it a file in a scratch folder would find the packages' builds.
    env: { NODE_PATH: "" },
    reporters: process.env.TEST_REPORT ? ["default", ["json", { outputFile: process.env.TEST_REPORT }]] : "default",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          // The default leaves a core for the main process, which on two cores halves the speed.
          maxWorkers: "100%",
          include: ["{packages,e2e,examples,bench,scripts}/**/*.test.ts"],
          exclude: [
            "**/node_modules",
            "e2e/real",
            "e2e/live",
            "e2e/stress",
            "e2e/interop",
            "e2e/browser",
            "e2e/install",
            "e2e/runtimes",
            "**/*.service.test.ts",
          ],
          typecheck: { enabled: true, include: ["{packages,e2e}/**/*.test-d.ts"], tsconfig: "tsconfig.test-d.json" },
        },
      },
      {
        extends: true,
        test: {
          name: "real",
          include: ["e2e/real/**/*.test.ts"],
          fileParallelism: false,
          testTimeout: 300_000,
        },
      },
      {
        extends: true,
        test: { name: "stress", include: ["e2e/stress/**/*.test.ts"], fileParallelism: false, testTimeout: 600_000 },
      },
      {
        extends: true,
        test: {
          name: "interop",
          include: ["e2e/interop/**/*.test.ts"],
          globalSetup: "e2e/interop/test/install-reference.ts",
          testTimeout: 300_000,
        },
      },
      {
        extends: true,
        test: { name: "browser", include: ["e2e/browser/**/*.test.ts"], fileParallelism: false, testTimeout: 60_000 },
      },
      {
        extends: true,
        test: {
          name: "services",
          include: ["{packages,e2e,examples}/**/*.service.test.ts"],
          fileParallelism: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          name: "install",
          include: ["e2e/install/*.test.ts"],
          globalSetup: ["e2e/install/test/pack.ts", "e2e/install/test/publish.ts"],
          maxWorkers: 2,
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
      {
        extends: true,
        test: {
          name: "runtimes",
          include: ["e2e/runtimes/*.test.ts"],
          globalSetup: "e2e/install/test/pack.ts",
          hookTimeout: 300_000,
        },
      },
      { extends: true, test: { name: "live", include: ["e2e/live/**/*.test.ts"], testTimeout: 300_000 } },
    ],
  },
});
