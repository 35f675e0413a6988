import root from "./package.json" with { type: "json" };

// An entry is a file that is started as a program, or loaded by its path. Tests and `exports` are found without help.
const REFERENCE_SERVERS = ["@modelcontextprotocol/server-everything", "@modelcontextprotocol/server-filesystem"];

export default {
  workspaces: {
    ".": {
      entry: [
        ".ci/totals.mjs",
        "scripts/{check-imports,real-servers,services}.ts",
        "scripts/packaging/{bundle,sync-root}.ts",
      ],
      // The git install's are derived from the packages'. scripts/run.mjs starts the three tools, and the git install's build takes in unbash.
      ignoreDependencies: [...Object.keys(root.dependencies), "@biomejs/biome", "@changesets/cli", "turbo", "unbash"],
    },
    bench: {
      entry: [
        "*.ts",
        "*/main.ts",
        "bfcl/modelfile.ts",
        "contenders/run-release.ts",
        "replicas/{replica,slow-model}.ts",
        "speed/mock-model.ts",
      ],
      // These run in folders of their own, where the benchmarks install the other libraries.
      ignore: ["contenders/ai-sdk.mjs", "speed/client/**"],
    },
    // Its dependencies are those of the samples in its pages.
    docs: { entry: ["checks/ambient.ts"], ignoreDependencies: [/.+/] },
    e2e: {
      entry: [
        "browser/screenshot.ts",
        "browser/test/agents/*.ts",
        "durable/agent-process.ts",
        "interop/test/{conformance-client.ts,listen-on-loopback.mjs}",
      ],
      ignoreDependencies: ["@modelcontextprotocol/conformance"],
    },
    "e2e/install": { ignore: ["test/programs/**"], ignoreDependencies: ["typescript-5"] },
    examples: { entry: ["*.ts", "*/main.ts", "desk/page/main.tsx"] },
    "packages/cache": { entry: ["test/fill-disk.ts"] },
    "packages/cli": { ignoreDependencies: REFERENCE_SERVERS },
    "packages/memory": { entry: ["test/{racer,writer,long-writer}.ts"] },
    "packages/integrations/mcp": { entry: ["test/scripted-server.mjs"], ignoreDependencies: REFERENCE_SERVERS },
    "packages/integrations/postgres": { entry: ["test/first-use.ts"] },
    "packages/integrations/redis": { entry: ["test/use-and-idle.ts"] },
    "packages/integrations/temporal": { entry: ["test/record-histories.ts"] },
  },
};
