import { isDeepStrictEqual } from "node:util";
import { callAt, RESULT_TEXT, type Script, SYSTEM, TOOL_NAMES } from "./script.ts";

interface Message {
  role: string;
  content?: string | { text: string }[] | null;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

interface ChatRequest {
  messages: Message[];
  tools?: { function: { name: string; parameters?: { properties?: object } } }[];
  stream?: boolean;
}

/** What a request asks of the mock. It throws unless the request offers every tool and has the whole history. */
export function readRequest(body: string): { script: Script; step: number; stream: boolean } {
  // No schema, which would make the mock slow: a request of another shape fails a check, or throws.
  const { messages, tools = [], stream = false }: ChatRequest = JSON.parse(body);
  const [system, user, ...history] = messages;
  if (textOf(system) !== SYSTEM) throw new Error("The request lacks the instructions.");
  const missing = TOOL_NAMES.find(
    (name) => !tools.some((tool) => tool.function.name === name && tool.function.parameters?.properties),
  );
  if (missing) throw new Error(`The request lacks the tool ${missing}.`);

  const script: Script = JSON.parse(textOf(user));
  let step = 1;
  for (let index = 0; index < history.length; index += 2, step++) {
    const { name, args } = callAt(script, step);
    const call = history[index]?.tool_calls?.[0];
    const result = history[index + 1];
    if (call?.function.name !== name || !isSame(call.function.arguments, args)) {
      throw new Error(`The history lacks the call of step ${step}. It has: ${JSON.stringify(history[index])}`);
    }
    if (result?.tool_call_id !== call.id || textOf(result) !== `${args.ref} ${RESULT_TEXT}`) {
      throw new Error(`The history lacks the result of step ${step}. It has: ${JSON.stringify(result)}`);
    }
  }
  return { script, step, stream };
}

function textOf(message: Message | undefined): string {
  const content = message?.content ?? "";
  return typeof content === "string" ? content : content.map(({ text }) => text).join("");
}

/** Some clients put the keys in another order. Comparing the text first is quicker for those that do not. */
function isSame(json: string, args: object): boolean {
  return json === JSON.stringify(args) || isDeepStrictEqual(JSON.parse(json), args);
}
