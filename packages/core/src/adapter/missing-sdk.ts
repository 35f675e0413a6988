import { messageOf } from "@toolsure/base";
import { ConfigError } from "../errors.ts";

/**
 * The error for an `import()` of an SDK that has failed. Each adapter writes that `import()` itself: literal, so that
 * bundlers find it, and in a `try`, since only then does Next.js let the module be missing.
 */
export function missingSdk(sdk: string, cause: unknown): ConfigError {
  const said = messageOf(cause);
  // What is missing may be one of the SDK's own dependencies, and then the runtime's words say more than ours.
  const absent = new RegExp(`(find|found|such|resolve)[^'"]*['"]${sdk}['"/]`, "i").test(said);
  const problem = absent ? `is not installed. Run: npm install ${sdk}` : `could not be loaded: ${said}`;
  return new ConfigError(`This provider needs ${sdk}, which ${problem}`, { cause });
}
