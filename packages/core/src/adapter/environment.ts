/** `process.env`, but empty in a runtime that has no `process` (workerd) or refuses to show it (Deno without `--allow-env`). */
export const environment: Record<string, string | undefined> = new Proxy(
  {},
  {
    get(_, name) {
      try {
        return process.env[String(name)];
      } catch {
        return undefined;
      }
    },
  },
);
