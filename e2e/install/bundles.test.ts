import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, inject, test } from "vitest";
import root from "../../package.json" with { type: "json" };
import { SUBPATHS } from "../../scripts/packaging/workspace.ts";
import { EXTERNALS } from "./test/externals.ts";
import { FEATURES, FILE_FEATURES } from "./test/features.ts";
import { loopbackModel } from "./test/loopback-model.ts";
import { newProject } from "./test/project.ts";

const url = await loopbackModel();

const SDKS = ["openai", "@anthropic-ai/sdk", "@google/genai", "groq-sdk", "cohere-ai", "ollama", "node-llama-cpp"];
const OWN_PACKAGES = new Set(Array.from(SUBPATHS.values(), ({ owner }) => owner.manifest.name));
const SPECIFIERS = ["toolsure", ...Array.from(SUBPATHS.keys(), (path) => `toolsure${path.slice(1)}`)];

// The last two bring native builds, and no subpath loads them at its start.
const PEERS = Object.entries(root.peerDependencies)
  .filter(([name]) => !["node-llama-cpp", "@temporalio/worker"].includes(name))
  .map((pair) => pair.join("@"));

describe.each([
  ["the git install", false, [inject("packed")]],
  ["the npm packages", true, ["toolsure", ...OWN_PACKAGES]],
])("%s, with the SDKs installed", (_, published, names) => {
  const project = newProject({ published });
  beforeAll(async () => {
    await project.install("--omit=optional", "--ignore-scripts", "zod", ...names, ...PEERS);
  });

  describe.each([
    ["esm", "bundle.mjs"],
    ["cjs", "bundle.cjs"],
  ])("bundled as %s with the manual's line", (format, file) => {
    /** Bundles a program into a project that has none of our packages. */
    async function bundle(program) {
      const elsewhere = newProject();
      const { warnings, metafile } = await build({
        entryPoints: [join(project.folder, program)],
        outfile: join(elsewhere.folder, file),
        bundle: true,
        platform: "node",
        format,
        external: EXTERNALS,
        metafile: true,
      });
      expect(warnings).toEqual([]);
      return { elsewhere, inputs: Object.keys(metafile.inputs) };
    }

    test("holds no SDK, and every feature works with no node_modules", async () => {
      const { elsewhere, inputs } = await bundle("run-features.mjs");
      expect(SDKS.filter((sdk) => inputs.some((input) => input.includes(`node_modules/${sdk}/`)))).toEqual([]);
      expect(await elsewhere.node(file, url)).toEqual({ ...FEATURES, ...FILE_FEATURES });
    });

    // Zod is set up lazily in a bundle, since an adapter that is loaded on first use imports it.
    test.each(["zod", "zod/v4", "zod/mini"])("an app's `import * as z` from %s works", async (path) => {
      const program = `import * as z from "${path}";
        import { UniversalAgent } from "toolsure";
        console.log(JSON.stringify([z.string().parse("parsed"), typeof UniversalAgent]));`;
      writeFileSync(join(project.folder, "star.mjs"), program);
      const { elsewhere } = await bundle("star.mjs");
      expect(await elsewhere.node(file)).toEqual(["parsed", "function"]);
    });

    test("every subpath starts, beside the libraries that the line left out", async () => {
      const imports = SPECIFIERS.map((specifier, n) => `import * as part${n} from "${specifier}";`);
      const loaded = SPECIFIERS.map((specifier, n) => `Object.values(part${n}).length > 0 && "${specifier}"`);
      writeFileSync(
        join(project.folder, "all.mjs"),
        `${imports.join("\n")}\nconsole.log(JSON.stringify([${loaded}]));`,
      );
      const { elsewhere } = await bundle("all.mjs");
      for (const name of EXTERNALS) {
        const link = join(elsewhere.folder, "node_modules", name);
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(join(project.folder, "node_modules", name), link);
      }
      expect(await elsewhere.node(file)).toEqual(SPECIFIERS);
    });
  });
});
