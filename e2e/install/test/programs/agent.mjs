import { tool } from "toolsure";

const parameters = { type: "object", properties: { city: { type: "string" }, path: { type: "string" } } };

export default {
  model: "mock/echo",
  tools: [
    tool({ name: "get_weather", description: "The weather.", parameters, execute: ({ city }) => `Sunny in ${city}` }),
    tool({ name: "delete_file", description: "Deletes a file.", parameters, execute: () => "Deleted." }),
  ],
  guard: { tools: { get_weather: {} } },
};
