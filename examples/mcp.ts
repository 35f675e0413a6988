// The tools of a real MCP server, behind the guard: the model may read a folder's files, and do nothing else.
import { mkdtemp, readdir, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MCPToolset } from "@toolsure/mcp";
import { PrintTracer, UniversalAgent } from "toolsure";
import { chooseModel } from "./choose-model.ts";

const agent = new UniversalAgent({
  ...chooseModel({
    replies: [
      { toolCalls: [{ name: "read_text_file", args: { path: "notes.txt" } }] },
      { toolCalls: [{ name: "write_file", args: { path: "copy.txt", content: "Room 12" } }] },
      "The meeting is in room 12.",
    ],
  }),
  guard: { tools: { read_text_file: {} } },
  tracer: new PrintTracer(),
});

const server = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-filesystem/dist/index.js"));
const folder = await realpath(await mkdtemp(join(tmpdir(), "toolsure-mcp-")));
try {
  await writeFile(join(folder, "notes.txt"), "The meeting is in room 12.");

  // A URL works too. `await using` ends the server at the end of the block.
  await using toolset = await MCPToolset.fromServer({ command: process.execPath, args: [server, folder], cwd: folder });
  toolset.registerInto(agent.registry);
  const offered = toolset.tools.map(({ name }) => name).filter((name) => !agent.guard.alwaysDenies(name));
  console.log(`Of the server's ${toolset.size} tools, the model is offered: ${offered.join(", ")}.\n`);

  await agent.run("Read the file notes.txt, and tell me where the meeting is.");
  console.log("\nThe folder now holds:", await readdir(folder));
} finally {
  await rm(folder, { recursive: true });
}
