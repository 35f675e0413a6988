import { z } from "zod";

/** The least that does the work on `fetch`: no guard, repair, retry, events or handling of errors. */
export function createContender({ baseUrl, system, tools }) {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const specs = tools.map(({ name, description, parameters }) => ({
    type: "function",
    function: { name, description, parameters: z.toJSONSchema(parameters) },
  }));
  const opening = (prompt) => [
    { role: "system", content: system },
    { role: "user", content: prompt },
  ];
  async function post(messages, stream) {
    const response = await fetch(`${baseUrl}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: "Bearer none" },
      body: JSON.stringify({ model: "bench-model", messages, tools: specs, stream }),
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
  async function loop(prompt, readReply) {
    const messages = opening(prompt);
    for (;;) {
      const message = await readReply(messages);
      if (!message.tool_calls) return message.content;
      messages.push(message);
      for (const { id, function: call } of message.tool_calls) {
        const { parameters, execute } = byName.get(call.name);
        const content = await execute(parameters.parse(JSON.parse(call.arguments)));
        messages.push({ role: "tool", tool_call_id: id, content });
      }
    }
  }
  return {
    run: (prompt) => loop(prompt, async (messages) => (await (await post(messages, false)).json()).choices[0].message),
    stream: (prompt, onDelta) => loop(prompt, async (messages) => readStream(await post(messages, true), onDelta)),
  };
}

/** Hands over each delta, and gives the message with its one call, if it has one. */
async function readStream(response, onDelta) {
  const decoder = new TextDecoder();
  let rest = "";
  let call;
  for await (const bytes of response.body) {
    const events = (rest + decoder.decode(bytes, { stream: true })).split("\n\n");
    rest = events.pop();
    for (const event of events) {
      if (event === "data: [DONE]") continue;
      const delta = JSON.parse(event.slice("data: ".length)).choices[0]?.delta;
      const part = delta?.tool_calls?.[0];
      if (delta?.content) onDelta(delta.content);
      if (part && call) call.function.arguments += part.function.arguments;
      call ??= part;
    }
  }
  return { role: "assistant", content: null, tool_calls: call && [call] };
}
