// What the examples share: their flags. In a program of your own, write `model: "ollama/gemma3:4b"` in its place.
import { parseArgs } from "node:util";
import { type AgentOptions, ConfigError, type MockOptions, MockProvider } from "toolsure";

/** The options of an agent that say which model it has. */
export type ModelChoice = Pick<AgentOptions, "model" | "baseUrl" | "settings">;

/** The model that `--model` names, with `--base-url`. Without one, a scripted model that gives these replies. */
export function chooseModel(script: MockOptions): ModelChoice {
  return namedModels(1)[0] ?? scriptedModel(script);
}

/** The models on the command line, of which there may be `most`. The first `--base-url` is the first's, and so on. */
export function namedModels(most: number): ModelChoice[] {
  const { values } = parseArgs({
    options: { model: { type: "string", multiple: true }, "base-url": { type: "string", multiple: true } },
  });
  const { model: names = [], "base-url": urls = [] } = values;
  if (names.length > most) throw new ConfigError(`Too many --model flags: this example takes ${most}.`);
  if (urls.length > names.length) throw new ConfigError("--base-url needs --model, the model's name on that server.");
  return names.map((name, index) => realModel(name, urls[index]));
}

/** A model by name. A small local one gets temperature 0, which hosted reasoning models would refuse. */
export function realModel(model: string, baseUrl?: string): ModelChoice {
  return { model, baseUrl, settings: model.startsWith("local/") ? { temperature: 0 } : {} };
}

/** A model that gives these replies. The user is told that it is no real one. */
export function scriptedModel(script: MockOptions): ModelChoice {
  const which = script.model ? `The model "${script.model}"` : "The model";
  console.error(
    `${which} is scripted; all else is real. For a real one, add --model ollama/<name>, or another prefix.\n`,
  );
  return { model: new MockProvider(script) };
}
