// A Cloudflare Worker that runs the feature which the request's path names.
import { MockProvider, UniversalAgent } from "toolsure";
import { createAgentRouter } from "toolsure/http";
import * as features from "./features.mjs";
import { actTool } from "./scripted.mjs";

// Outside a request, workerd refuses timers and random values. One agent for all requests is what most Workers have.
const model = new MockProvider({ replies: ["One.", "Two."] });
const router = createAgentRouter(new UniversalAgent({ model, tools: [actTool([])], guard: { tools: { act: {} } } }));

export default {
  async fetch(request, { MODEL_URL }) {
    const feature = Reflect.get(features, new URL(request.url).pathname.slice(1));
    if (!feature) return router.fetch(request);
    return Response.json(
      await Promise.resolve(MODEL_URL)
        .then(feature)
        .catch((error) => error.stack),
    );
  },
};
