import { messageOf, warn } from "@toolsure/base";
import type { SessionName } from "./stored-sources.ts";

interface Listener {
  addResult(tool: string, args: unknown, result: unknown, session?: SessionName): Promise<void>;
}

/** Tells a guard of a result, and never rejects. The tool has had its effect, and without its result the guard only asks more often. */
export async function tellResult(guard: Listener, ...told: Parameters<Listener["addResult"]>): Promise<void> {
  try {
    await guard.addResult(...told);
  } catch (error) {
    warn(`the guard could not be told the result of ${JSON.stringify(told[0])}: ${messageOf(error)}`);
  }
}
