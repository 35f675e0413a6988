/** A package of the workspace: where it is, what its manifest declares, and what its source imports. */
export interface WorkspacePackage {
  name: string;
  /** Below `packages/`, such as `providers/ollama`. */
  folder: string;
  dependencies: string[];
  /** Relative imports that stay inside the package are left out. */
  imports: { file: string; specifier: string }[];
}

const PARTS = ["base", "core", "planner", "executor", "guard", "memory", "cache", "retry", "providers"];
const BELOW_FACADE = [...PARTS, "runtime", "chat"];

/** Which folders each folder may import from. */
const MAY_IMPORT: Record<string, string[]> = {
  base: [],
  core: ["base"],
  guard: ["base"],
  retry: ["base"],
  planner: ["base", "core"],
  executor: ["base", "core"],
  memory: ["base", "core"],
  cache: ["base", "core"],
  providers: ["base", "core"],
  testing: ["base", "core", "guard"],
  runtime: PARTS,
  chat: [...PARTS, "runtime"],
  toolsure: BELOW_FACADE,
  integrations: [...BELOW_FACADE, "toolsure"],
  cli: [...BELOW_FACADE, "toolsure", "integrations"],
};

/** Every import that points the wrong way, is not declared, or ties the loop to Node. */
export function importProblems(packages: WorkspacePackage[]): string[] {
  const layerOf = new Map(packages.map(({ name, folder }) => [name, folder.split("/")[0] ?? ""]));
  return packages.flatMap(({ name, dependencies, imports }) => {
    const layer = layerOf.get(name) ?? "";
    return imports.flatMap(({ file, specifier }) => {
      if (specifier.startsWith(".")) return `${file} reaches out of its package, to ${specifier}`;
      if (specifier.startsWith("node:")) {
        // What is in core's node/ folder has an entry of its own, which the loop never loads.
        const mustRunAnywhere = layer === "core" && !/src[\\/]node[\\/]/.test(file);
        return mustRunAnywhere ? `${file} imports ${specifier}, and core runs without Node` : [];
      }
      const target = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
      const targetLayer = layerOf.get(target);
      if (targetLayer && !MAY_IMPORT[layer]?.includes(targetLayer))
        return `${file} imports ${target}, which ${layer} may not`;
      return dependencies.includes(target) ? [] : `${file} imports ${target}, which ${name} does not declare`;
    });
  });
}
