// Written against the git install. It must run unchanged on the npm packages.
import { MockProvider, ToolsureError, UniversalAgent } from "toolsure";
import { ConfigError } from "toolsure/core";
import { Guard } from "toolsure/guard";
import { createAgentRouter } from "toolsure/http";
import { MCPToolset } from "toolsure/mcp";

const model = new MockProvider({ replies: ["Served."] });
const router = createAgentRouter(new UniversalAgent({ model, guard: new Guard({ tools: {} }) }));
const init = { method: "POST", headers: { "content-type": "application/json" }, body: '{"prompt":"Hi"}' };
const { content } = await (await router.fetch(new Request("http://localhost/run", init))).json();
const oneCore = Object.getPrototypeOf(ConfigError) === ToolsureError;
console.log(JSON.stringify({ content, oneCore, mcp: MCPToolset.name }));
