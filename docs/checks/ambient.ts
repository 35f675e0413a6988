// The names that a sample may use without making them: what a reader's own app would have.
import type * as toolsure from "toolsure";
import type * as zod from "zod";

declare global {
  const tool: typeof toolsure.tool;
  const UniversalAgent: typeof toolsure.UniversalAgent;
  const z: typeof zod.z;

  const agent: toolsure.UniversalAgent;
  const guard: toolsure.Guard;
  const model: toolsure.Provider;
  const tools: toolsure.AnyTool[];
  const deploy: toolsure.AnyTool;
  const getWeather: toolsure.AnyTool;
  const search: toolsure.AnyTool;
  const sendEmail: toolsure.AnyTool;

  function askOperator(tool: string, args: unknown): Promise<boolean>;
  function signedInUser(request: Request): Promise<string | undefined>;
}
