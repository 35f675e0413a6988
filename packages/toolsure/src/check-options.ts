import {
  ANYTHING,
  byForm,
  CALLBACK,
  count,
  FLAG,
  fields,
  isRecord,
  listOf,
  must,
  oneOf,
  POSITIVE,
  type Rule,
  required,
  TEXT,
  withMethods,
} from "@toolsure/base";
import type { Limits } from "@toolsure/core";
import { type CustomDialect, RUNGS } from "@toolsure/planner";
import { RETRY_CONFIG_RULES } from "@toolsure/retry";
import { COMPACT, COST_BUDGET, isHandoff, PRICES, SETTINGS, TOOL_SEARCH } from "@toolsure/runtime";
import type { AgentOptions, HandoffOptions, ModelEntry, SubAgentOptions } from "./agent-options.ts";
import { isEntry } from "./models/model-list.ts";
import { CONNECTION_RULES } from "./models/resolve-model.ts";

const { apiKey, baseUrl } = CONNECTION_RULES;
const MODEL_ENTRY = fields<ModelEntry>({ model: required(ANYTHING), apiKey, baseUrl });
const MODEL_LIST = listOf(byForm((item) => (isEntry(item) ? MODEL_ENTRY : ANYTHING)));
const RETRY = fields(RETRY_CONFIG_RULES);
const TRACER = withMethods("a tracer, such as new PrintTracer()", "trace");
const DIALECT = fields<CustomDialect>({
  open: required(
    must("text that begins with a visible character", (value) => typeof value === "string" && /^\S/.test(value)),
  ),
  close: required(must("text", (value) => typeof value === "string" && value !== "")),
  parse: CALLBACK,
});

/** The rule for an agent's options. The model, the tools and the policy are checked by the code that takes them. */
export const AGENT_OPTIONS: Rule = fields<AgentOptions>({
  model: required(byForm((model) => (Array.isArray(model) ? MODEL_LIST : ANYTHING))),
  ...CONNECTION_RULES,
  settings: SETTINGS,
  retry: byForm((retry) => (retry === false ? ANYTHING : RETRY)),
  tools: must("a list of tools", Array.isArray),
  handoffs: listOf(must("what agent.asHandoff() gives", isHandoff)),
  toolSearch: TOOL_SEARCH,
  compact: COMPACT,
  stopWhen: CALLBACK,
  system: TEXT,
  mode: oneOf(Object.keys(RUNGS)),
  assist: must('"auto", true or false', (value) => value === "auto" || typeof value === "boolean"),
  parseRetries: count(0),
  allowParallelEmulated: FLAG,
  repairArguments: FLAG,
  dialects: listOf(DIALECT),
  extractPdf: CALLBACK,
  prepareStep: CALLBACK,
  maxSteps: count(1),
  maxToolCalls: count(0),
  tokenBudget: count(1),
  prices: PRICES,
  costBudget: COST_BUDGET,
  onUsage: CALLBACK,
  maxRepeatedCalls: count(1),
  toolTimeoutMs: POSITIVE,
  maxConcurrency: count(1),
  limits: fields<Limits>({
    replyBytes: count(1),
    jsonDepth: count(1),
    callsPerStep: count(1),
    toolResultChars: count(1),
    keptResultChars: count(0),
    fileBytes: count(1),
  }),
  guard: must(
    'a policy, a Guard or "careful" (await loadPolicy(path) reads a file)',
    (value) => value === "careful" || (isRecord(value) && !(value instanceof Promise)),
  ),
  approve: must('a function, or "pause"', (value) => typeof value === "function" || value === "pause"),
  executionPolicy: ANYTHING,
  confirm: CALLBACK,
  explainDenials: FLAG,
  memory: withMethods("a memory, such as new ConversationBuffer()", "load", "append", "clear"),
  cache: withMethods("a cache, such as new InMemoryToolCache()", "covers", "get", "set", "clear"),
  runs: withMethods("a run store, such as new SqliteRunStore(path)", "load", "save", "list"),
  runLeaseMs: must(
    "a number from 1 to 2,000,000,000",
    (value) => typeof value === "number" && value >= 1 && value <= 2e9,
  ),
  tracer: byForm((tracer) => (Array.isArray(tracer) ? listOf(TRACER) : TRACER)),
  now: CALLBACK,
});

/** The rule for the options of `asTool`. */
export const SUB_AGENT_OPTIONS: Rule = fields<SubAgentOptions>({ name: TEXT, description: TEXT, timeoutMs: POSITIVE });

/** The rule for the options of `asHandoff`. */
export const HANDOFF_OPTIONS: Rule = fields<HandoffOptions>({ name: TEXT, description: TEXT });
