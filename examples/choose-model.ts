import { parseArgs } from "node:util";
import { type AgentOptions, type MockOptions, MockProvider } from "toolsure";

/** The model that `--model` names, with `--base-url`. Without one, a scripted model that gives these replies. */
export function chooseModel(script: MockOptions): Pick<AgentOptions, "model" | "baseUrl"> {
  const { values } = parseArgs({ options: { model: { type: "string" }, "base-url": { type: "string" } } });
  return values.model ? { model: values.model, baseUrl: values["base-url"] } : { model: new MockProvider(script) };
}
