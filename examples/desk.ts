// A support desk on useChat, with a customer's page and a staff page. One handler is its whole back end.
import { serve } from "@hono/node-server";
import { createChatHandler } from "@toolsure/ai-sdk";
import { Hono } from "hono";
import { ConversationBuffer, UniversalAgent } from "toolsure";
import { plain } from "./demo/print-run.ts";
import { buildPages } from "./desk/build-pages.ts";
import { deskModel } from "./desk/script.ts";
import { tools } from "./desk/tools.ts";

const agent = new UniversalAgent({
  ...deskModel(),
  system:
    "You are the support desk of Kiln & Co, a pottery shop. Look an order up before you speak of it. " +
    "To book a delivery, get the customer's time zone and let them choose a slot. Answer briefly, in plain text.",
  tools,
  guard: { tools: { find_order: {}, get_time_zone: {}, choose_slot: {}, refund: { action: "approve" } } },
  approve: "pause",
  // With SqliteMemory here, and a SqliteRunStore as `runs`, chats and waiting refunds outlive the process.
  memory: new ConversationBuffer(),
});

const STAFF = new Set(["sam"]);

const chat = createChatHandler(agent, {
  // This takes the page's word for who it is. A real app reads its session's cookie here.
  authenticate: (request) => request.headers.get("X-Demo-User"),
  authorize: ({ principal }) => STAFF.has(principal),
  onError: (error) => console.error(plain(error instanceof Error ? error.message : String(error))),
});

const app = new Hono().all("/api/chat/*", (c) => chat(c.req.raw)).route("/", await buildPages());

const port = Number(process.env.PORT ?? 4700);
serve({ fetch: app.fetch, hostname: "127.0.0.1", port }, (address) => {
  const url = `http://127.0.0.1:${address.port}`;
  console.log(`Customer  ${url}/\nStaff     ${url}/staff\n\nServing until Ctrl-C.`);
}).on("error", (error) => {
  console.error(`Could not listen on port ${port}: ${error.message}. Set PORT to choose another.`);
  process.exitCode = 1;
});
