import { type AnyTool, toolResult } from "@toolsure/core";
import { type ReadBackArgs, readBack, readBackSpec } from "@toolsure/planner";
import { freeName, READ_BACK, type StepView } from "../steps/built-in-tools.ts";
import { aroundSecrets } from "./around-secrets.ts";

/** The name of the tool that reads back what a request leaves out, if this step can have one. */
export function readBackName<Context>(step: StepView<Context>): string | undefined {
  const name = freeName(READ_BACK, step.tools.known);
  return canReadBack(step) && !step.tools.barsBuiltIn(name) ? name : undefined;
}

/** That tool, if it has this name. It reads nothing that memory's window or `prepareStep` has kept from the model. */
export function readBackNamed<Context>(step: StepView<Context>, name: string): AnyTool<Context> | undefined {
  // One that the policy denies is not offered, and a call of it is denied on the record.
  if (name !== freeName(READ_BACK, step.tools.known) || !canReadBack(step)) return undefined;
  const execute = async (args: ReadBackArgs, { signal }: { signal: AbortSignal }): Promise<unknown> => {
    const content = readBack(
      name,
      await step.parts.planner.files.withTexts(await step.messages(), signal),
      args,
      aroundSecrets(step.scope.observer.redaction.forRecords),
    );
    return typeof content === "string" ? content : toolResult({ content });
  };
  return { ...readBackSpec(name), readOnly: true, idempotent: true, cache: false, execute };
}

// The proxy's client would not keep the call or its result. An agent with no tools at all gets it for a file that is cut.
function canReadBack<Context>({ parts, tools }: StepView<Context>): boolean {
  return !parts.servesClients && (tools.offered.length > 0 || tools.known.length === 0);
}
