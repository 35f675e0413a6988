import { defineConfig } from "tsdown";
import { inlineYaml } from "../../scripts/packaging/inline-yaml.ts";
import preset from "../../tsdown.config.ts";

export default defineConfig({ ...preset, deps: { onlyBundle: ["yaml"] }, plugins: [inlineYaml(import.meta.dirname)] });
