import { defineConfig } from "vitest/config";
import root from "../vitest.config.ts";

export default defineConfig({
  test: { include: ["checks/*.test.ts"], reporters: root.test?.reporters, testTimeout: 60_000 },
});
