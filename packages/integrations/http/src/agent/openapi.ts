import { jsonSchemas } from "./schemas.ts";

const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const json = (name: string): object => ({ "application/json": { schema: ref(name) } });
const EVENTS = { "text/event-stream": { schema: ref("Event") } };
const inPath = (name: string): object => ({ name, in: "path", required: true, schema: { type: "string" } });
const LIMIT = { name: "limit", in: "query", schema: { type: "integer", minimum: 1, maximum: 1000, default: 100 } };
const KIND = { name: "kind", in: "query", schema: { enum: ["approval", "result"], default: "approval" } };

function operation(operationId: string, summary: string, content: object, more: object = {}): object {
  const failure = { description: "The request or the run failed.", content: json("Error") };
  return { operationId, summary, ...more, responses: { 200: { description: "OK", content }, default: failure } };
}

const takes = (name: string): object => ({ requestBody: { required: true, content: json(name) } });

/** The OpenAPI document of an agent's routes. Its server is relative, so it holds wherever the router is mounted. */
export function openApiDocument({ needsKey }: { needsKey: boolean }): object {
  const ofRun = { parameters: [inPath("run_id")] };
  const ofCall = { parameters: [inPath("run_id"), inPath("id")], ...takes("Decision") };
  return {
    openapi: "3.1.0",
    info: { title: "toolsure agent", version: "1" },
    servers: [{ url: "." }],
    security: needsKey ? [{ apiKey: [] }] : [],
    paths: {
      "/run": { post: operation("run", "Run the agent", json("Result"), takes("RunRequest")) },
      "/stream": { post: operation("stream", "Run the agent, and stream its events", EVENTS, takes("RunRequest")) },
      "/reset": { post: operation("reset", "Forget conversations", json("Status"), takes("ResetRequest")) },
      "/tools": { get: operation("listTools", "List the tools that the model is offered", json("Tools")) },
      "/info": { get: operation("getInfo", "Describe the agent", json("Info")) },
      "/approvals": {
        get: operation("listApprovals", "List calls that wait for approval, or for their results", json("Approvals"), {
          parameters: [LIMIT, KIND],
        }),
      },
      "/runs": { get: operation("listRuns", "List the runs that are going on in this server", json("LiveRuns")) },
      "/runs/{run_id}": { get: operation("getRun", "Read a run", json("Run"), ofRun) },
      "/runs/{run_id}/steer": {
        post: operation("steerRun", "Send a message into a run", json("Steered"), {
          ...ofRun,
          ...takes("SteerRequest"),
        }),
      },
      "/runs/{run_id}/cancel": { post: operation("cancelRun", "End a run for good", json("Cancelled"), ofRun) },
      "/runs/{run_id}/approvals/{id}": {
        post: operation("decide", "Approve, deny or answer a call, and go on", { ...json("Run"), ...EVENTS }, ofCall),
      },
    },
    components: {
      schemas: jsonSchemas(),
      securitySchemes: { apiKey: { type: "apiKey", in: "header", name: "X-API-Key" } },
    },
  };
}
