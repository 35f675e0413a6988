import { defineConfig } from "tsdown";
import { INLINED, inlineParsers } from "../../scripts/packaging/inline-parsers.ts";
import preset from "../../tsdown.config.ts";

export default defineConfig({
  ...preset,
  deps: { onlyBundle: INLINED },
  plugins: [inlineParsers(import.meta.dirname)],
});
