import type { AnyTool, ToolSpec } from "@toolsure/core";
import type { StepView } from "../steps/built-in-tools.ts";

/** The tools to offer in a request whose whole prompt may have `room` tokens. */
export async function toolsOnOffer<Context>({ tools }: StepView<Context>, _room: number): Promise<readonly ToolSpec[]> {
  return tools.offered;
}

/** The tool that finds more tools, if it has this name in this step. */
export function finderNamed<Context>(_step: StepView<Context>, _name: string): AnyTool<Context> | undefined {
  return undefined;
}
