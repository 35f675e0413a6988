import { Guard, loadPolicy } from "@toolsure/guard";

const guard = new Guard(await loadPolicy("policy.yaml"));
const ran = [];
const tools = guard.wrapTools({
  get_weather: ({ city }) => ran.push("get_weather") && `Sunny in ${city}`,
  delete_file: () => ran.push("delete_file"),
});
const results = [await tools.get_weather({ city: "Oslo" }), await tools.delete_file({}).catch((e) => e.decision.code)];
console.log(JSON.stringify({ ran, content: results.join(" | ") }));
