import { messageOf } from "@toolsure/base";
import { ToolsureError } from "@toolsure/core";

/** Uses a store, and turns whatever it throws into an error of ours that says what could not be done. */
export async function namingFailure<T>(code: string, task: string, use: () => Promise<T>): Promise<T> {
  try {
    return await use();
  } catch (cause) {
    if (cause instanceof ToolsureError) throw cause;
    throw new ToolsureError(code, `Could not ${task}: ${messageOf(cause)}`, { cause });
  }
}
