// pnpm passes each manifest through this hook when it packs or publishes.
export const hooks = {
  async beforePacking(manifest) {
    const { publishedManifest } = await import("./scripts/packaging/published-manifest.ts");
    return publishedManifest(manifest);
  },
};
