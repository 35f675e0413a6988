import { messageOf } from "@toolsure/base";
import { type ModelEvent, ProviderError, type ToolSpec } from "@toolsure/core";
import type { Token } from "node-llama-cpp";
import { ArgumentGrammar } from "./argument-grammar.ts";
import { importSdk, type LoadedModel } from "./load-model.ts";
import type { Settings } from "./parse-settings.ts";

/** One reply to generate. */
export interface Job {
  prompt: Token[];
  /** Holds the whole reply. */
  gbnf: string | undefined;
  /** Otherwise, the arguments of a call to one of these are held to its schema. */
  tools: readonly ToolSpec[];
  settings: Settings;
  /** The prompt has opened a block of thought. */
  isThinking: boolean;
  signal: AbortSignal;
}

// llama.cpp can't be interrupted within a batch, and the next request waits for an aborted one's last.
const CPU_BATCH = 64;
// The most tokens that one character can be spread over.
const MAX_CHARACTER_TOKENS = 4;

/** Generates one reply. The caller must hold the model's queue. */
export async function generate(
  { model, sequence, contextWindow }: LoadedModel,
  { prompt, gbnf, tools, settings, isThinking, signal }: Job,
  send: (event: ModelEvent) => void,
): Promise<void> {
  signal.throwIfAborted();
  const { LlamaGrammarEvaluationState } = await importSdk();
  const stateOf = async (source: string): Promise<InstanceType<typeof LlamaGrammarEvaluationState>> =>
    new LlamaGrammarEvaluationState({ model, grammar: await model.llama.createGrammar({ grammar: source }) });
  let grammar = gbnf ? await stateOf(gbnf).catch(refuseGrammar) : undefined;
  const calls = new ArgumentGrammar(gbnf ? [] : tools);

  // Keeps what the last request left, up to the first token that differs. The last token is always read, for its logits.
  await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
  const cachedInputTokens = sequence.nextTokenIndex;
  const batch = model.gpuLayers > 0 ? sequence.context.batchSize : CPU_BATCH;
  let read = cachedInputTokens;
  for (; prompt.length - read > batch; read += batch) {
    await sequence.evaluateWithoutGeneratingNewTokens(prompt.slice(read, read + batch));
    signal.throwIfAborted();
  }

  // Past this, node-llama-cpp would silently drop the start of the prompt.
  const limit = Math.min(settings.maxOutputTokens, contextWindow - prompt.length);
  const reply: Token[] = [];
  let sent = 0;
  const flush = (isLast: boolean): string => {
    const text = model.detokenize(reply.slice(sent), true, reply.slice(Math.max(0, sent - MAX_CHARACTER_TOKENS), sent));
    if (!isLast && text.endsWith("\uFFFD") && reply.length - sent < MAX_CHARACTER_TOKENS ** 2) return "";
    sent = reply.length;
    if (text) send({ type: "text", text });
    return text;
  };

  let stopped = false;
  // The agent cuts the text, so this only saves the work. A stop sequence must not end a call, or a thought.
  const stops = gbnf || tools.length > 0 ? [] : settings.stopSequences;
  let written = isThinking ? "<think>" : "";
  const options = { ...settings.sampling, grammarEvaluationState: () => grammar, yieldEogToken: true };
  for await (const token of sequence.evaluate(prompt.slice(read), options)) {
    signal.throwIfAborted();
    stopped = model.isEogToken(token);
    if (stopped) break;
    reply.push(token);
    const text = flush(false);
    written += text;
    stopped = stops.some((stop) => written.replace(/^\s*<think>.*?(<\/think>\s*|$)/s, "").includes(stop));
    if (stopped) break;
    const change = calls.push(text);
    if (change) grammar = change === "ends" ? undefined : await stateOf(change.gbnf);
    if (reply.length >= limit) break;
  }
  flush(true);
  const usage = { inputTokens: prompt.length, outputTokens: reply.length + Number(stopped), cachedInputTokens };
  send({ type: "finish", reason: stopped ? "stop" : "length", usage });
}

function refuseGrammar(cause: unknown): never {
  const message = `llama.cpp refused the grammar for this schema (${messageOf(cause)}). Use a simpler schema.`;
  throw new ProviderError(message, { reason: "schema_unsupported", cause });
}
