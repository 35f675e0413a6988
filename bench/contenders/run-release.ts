// Runs each question on its input through the toolsure whose entry file its argument names.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { messageOf } from "@toolsure/base";
import type { Contender, Question, Target } from "./contender.ts";
import { type Library, toolsure } from "./toolsure.ts";

const library: Library = await import(pathToFileURL(process.argv[2] ?? "").href);
let contender: Contender | undefined;

for await (const line of createInterface({ input: process.stdin })) {
  const question: Question & Target = JSON.parse(line);
  contender ??= toolsure(library, {}, question);
  // That version has no such key.
  const tools = question.tools.map(({ readOnly: _, ...spec }) => spec);
  const outcome = await contender.ask({ ...question, tools }).then(
    (answer) => ({ answer }),
    (error: unknown) => ({ error: messageOf(error) }),
  );
  console.log(JSON.stringify(outcome));
}
