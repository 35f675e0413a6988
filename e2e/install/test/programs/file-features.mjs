// One function for each feature that needs files or processes. ../features.ts has what they should return.
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  FileToolCache,
  FileTracer,
  Guard,
  JsonFileMemory,
  jsonlAudit,
  loadPolicy,
  MockProvider,
  recordModel,
  replayModel,
  SlidingWindowMemory,
  SqliteMemory,
  SqliteRunStore,
  UniversalAgent,
} from "toolsure";
import { SqliteGuardStore } from "toolsure/guard/sqlite";
import { MCPToolset } from "toolsure/mcp";
import { actTool, pauseOnce, resultsOf, scripted, secondTurn } from "./scripted.mjs";

const newPath = (name) => join(mkdtempSync("data-"), name);

export async function yamlPolicy() {
  const guard = new Guard(await loadPolicy("policy.yaml"));
  return [(await guard.check("get_weather", { city: "Oslo" })).allowed, (await guard.check("get_weather", {})).allowed];
}

export async function recording() {
  const path = newPath("recording.json");
  await new UniversalAgent({ model: recordModel(new MockProvider({ replies: ["Recorded."] }), path) }).run("Hi.");
  return (await new UniversalAgent({ model: replayModel(path) }).run("Hi.")).content;
}

export function jsonFileMemory() {
  const path = newPath("chat.json");
  return secondTurn(() => new SlidingWindowMemory({ maxMessages: 10, store: new JsonFileMemory(path) }));
}

export async function fileCache() {
  const [ran, path] = [[], newPath("cache.log")];
  for (const cache of [new FileToolCache(path), new FileToolCache(path)]) {
    const tools = [actTool(ran, { cache: true })];
    await new UniversalAgent({ model: scripted("act", [{}]), tools, cache }).run("Act.");
  }
  return { ran: ran.length };
}

export async function auditAndTraceFiles() {
  const [audit, trace] = [newPath("audit.jsonl"), newPath("trace.jsonl")];
  const guard = new Guard({ tools: { act: {} }, audit: { chain: true } }, { onAudit: jsonlAudit(audit) });
  const model = scripted("act", [{ city: "Oslo" }]);
  await new UniversalAgent({ model, tools: [actTool([])], guard, tracer: new FileTracer(trace) }).run("Act.");
  return { audit: readFileSync(audit, "utf8"), trace: readFileSync(trace, "utf8") };
}

export function sqliteMemory() {
  const path = newPath("chat.db");
  return secondTurn(() => new SlidingWindowMemory({ maxMessages: 10, store: new SqliteMemory(path) }));
}

export function sqliteRuns() {
  return pauseOnce(new SqliteRunStore(newPath("runs.db")));
}

export async function sqliteQuotas() {
  const quotas = new SqliteGuardStore(newPath("quotas.db"));
  const guard = new Guard({ tools: { act: { limits: [{ window: "1d", max: 1 }] } } }, { quotas });
  const codes = [(await guard.check("act")).code, (await guard.check("act")).code];
  await quotas.close();
  return codes;
}

export async function mcpProgram() {
  const toolset = await MCPToolset.fromServer({ command: "node", args: ["mcp-server.mjs"] });
  try {
    const agent = new UniversalAgent({ model: scripted("greet", [{}]) });
    toolset.registerInto(agent.registry);
    return resultsOf(await agent.run("Greet."));
  } finally {
    await toolset.close();
  }
}
