import { messageOf } from "@toolsure/base";
import { z } from "zod";
import { describeFailure } from "../metering/cached-model.ts";
import { forward } from "../metering/forward.ts";
import { type Contender, postCall, type Question, type Target } from "./contender.ts";

const ToolCall = z.object({
  id: z.string().optional(),
  function: z.object({ name: z.string(), arguments: z.string() }),
});
const Said = z.object({ content: z.string().nullish(), tool_calls: z.array(ToolCall).nullish() });
const Completion = z.object({ choices: z.tuple([z.object({ message: Said })]) });

/** A plain loop on the server's own tool calling. Calls run as they come, and a tool's error goes back as its result. */
export function bareLoop(target: Target): Contender {
  let messages: object[] = [];
  return {
    async ask({ system, prompt, tools, followsUp }) {
      if (!followsUp) messages = system ? [{ role: "system", content: system }] : [];
      messages.push({ role: "user", content: prompt });
      for (let step = 0; step < target.maxSteps; step++) {
        const { content, tool_calls } = await complete(target, messages, tools);
        if (!tool_calls?.length) {
          messages.push({ role: "assistant", content: content ?? "" });
          return content ?? "";
        }
        const calls = tool_calls.map(({ id, function: call }) => ({
          id,
          name: call.name,
          args: parseOrKeep(call.arguments),
        }));
        messages.push({
          role: "assistant",
          content,
          // Written anew, as libraries do. A server turns down a history with arguments that are not JSON.
          tool_calls: calls.map(({ id, name, args }) => ({
            id,
            type: "function",
            function: { name, arguments: JSON.stringify(typeof args === "string" ? {} : args) },
          })),
        });
        for (const { id, ...call } of calls) {
          const output = await postCall(target, call).catch((error: unknown) => `Error: ${messageOf(error)}`);
          messages.push({
            role: "tool",
            tool_call_id: id,
            content: typeof output === "string" ? output : JSON.stringify(output),
          });
        }
      }
      throw new Error(`No answer in ${target.maxSteps} steps.`);
    },
  };
}

async function complete(
  { openaiUrl, model }: Target,
  messages: object[],
  specs: Question["tools"],
): Promise<z.infer<typeof Said>> {
  const tools = specs.map(({ name, description, parameters }) => ({
    type: "function",
    function: { name, description, parameters },
  }));
  const url = new URL(`${openaiUrl}/chat/completions`);
  const response = await forward(url, "POST", JSON.stringify({ model, messages, tools }), undefined);
  if (response.status !== 200) throw new Error(describeFailure(response));
  return Completion.parse(JSON.parse(response.body)).choices[0].message;
}

function parseOrKeep(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}
