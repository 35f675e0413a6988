// The model and its address are the arguments. The second tool and the policy each have a JSON Schema.
module.exports = async function roundTrip({ MockProvider, tool, UniversalAgent }, { z }) {
  const [name, baseUrl] = process.argv.slice(2);
  const ran = [];
  const city = { type: "object", properties: { city: { type: "string" } } };
  const tools = [
    tool({
      name: "get_weather",
      description: "Current weather for a city.",
      parameters: z.object({ city: z.string() }),
      execute: (args) => ran.push("get_weather") && `Sunny in ${args.city}`,
    }),
    tool({
      name: "delete_file",
      description: "Deletes a file.",
      parameters: { type: "object", properties: { path: { type: "string" } } },
      execute: () => ran.push("delete_file"),
    }),
  ];
  const toolCalls = [
    { name: "get_weather", args: { city: "Oslo" } },
    { name: "delete_file", args: { path: "notes.txt" } },
  ];
  const repeat = ({ messages }) => messages.flatMap((m) => (m.role === "tool" ? [m.content] : [])).join(" | ");
  const model = name === "scripted" ? new MockProvider({ replies: [{ toolCalls }, repeat] }) : name;
  const guard = { tools: { get_weather: { args: city } } };
  const { content } = await new UniversalAgent({ model, baseUrl, tools, guard }).run("Weather in Oslo?");
  console.log(JSON.stringify({ ran, content }));
};
