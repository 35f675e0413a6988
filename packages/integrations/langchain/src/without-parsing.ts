const ENTRIES: PropertyKey[] = ["invoke", "call", "constructor"];

/**
 * A view of a LangChain tool that takes its input as it comes, or as `unwrap` gives it. Its callbacks, its response
 * format and a subclass's own `invoke` all still apply; only the parse by its schema is left out.
 */
export function withoutParsing<T extends object>(tool: T, unwrap = (input: unknown): unknown => input): T {
  return new Proxy(tool, {
    get(target, key) {
      if (key === "schema") return {};
      const value: unknown = Reflect.get(target, key);
      if (typeof value !== "function" || ENTRIES.includes(key)) return value;
      // Any other method runs on the tool itself, which has the private fields.
      if (key !== "_call") return value.bind(target);
      return (input: unknown, ...rest: unknown[]) => value.call(target, unwrap(input), ...rest);
    },
  });
}
