/** Node's `isDeepStrictEqual`. Importing `node:util` for it would load all of that module's parts at start. */
export function deepEqual(a: unknown, b: unknown): boolean {
  return process.getBuiltinModule("node:util").isDeepStrictEqual(a, b);
}
