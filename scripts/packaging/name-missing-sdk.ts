import type { Rolldown } from "tsdown";
import { SDKS } from "./git-manifest.ts";

const LAZY_OPENAI = 'import("openai")';

const EXPLAIN_OPENAI = `
import { ConfigError as MissingSdk } from "@toolsure/core";
function explainMissingSdk(cause) {
  if (!String(cause?.code).endsWith("MODULE_NOT_FOUND")) throw cause;
  throw new MissingSdk("OpenAI and Azure are reached through OpenAI's SDK. Run: npm install openai", { cause });
}`;

/** On npm an adapter can be missing, but never its SDK. In a git install it is the reverse, and the errors say so. */
export const nameMissingSdk: Rolldown.Plugin = {
  name: "name-missing-sdk",
  transform(code, id) {
    const file = id.replaceAll("\\", "/");
    if (file.endsWith(".d.ts")) return;
    // The facade's table of what to install when a prefix does not load.
    if (file.endsWith("/toolsure/src/prefixes.ts")) {
      return code.replace(/(?<=: ")@toolsure\/[^"]+/g, (adapter) => SDKS[adapter] ?? adapter);
    }
    // It loads its library only after fetching the model, which is too late to learn that the library is missing.
    if (file.endsWith("/local/src/index.ts")) return `import.meta.resolve("node-llama-cpp");\n${code}`;
    // This adapter works without its SDK for other servers, so the need shows only at a request.
    if (code.includes(LAZY_OPENAI)) return code.replaceAll(LAZY_OPENAI, "$&.catch(explainMissingSdk)") + EXPLAIN_OPENAI;
  },
};
