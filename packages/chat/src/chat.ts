import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { checkValue } from "@toolsure/base";
import { AbortError, type RunResult, ToolsureError } from "@toolsure/core";
import { type AgentParts, checkRunOptions } from "@toolsure/runtime";
import { CHAT_OPTIONS, type ChatOptions } from "./chat-options.ts";
import { Keyboard } from "./keyboard.ts";
import { isTerminal, Screen } from "./screen.ts";
import type { SteeredLines } from "./steered-lines.ts";
import { Turns } from "./turns.ts";

const QUIT = /^\/?(quit|exit)$/i;
const HINT = "A line entered during a turn steers it. Ctrl-C stops a turn. quit or Ctrl-D ends the chat.";

/** Talks with an agent until the user leaves or, with `prompt`, for one turn. */
export async function chat<Context>(
  parts: AgentParts<Context>,
  options: ChatOptions<Context>,
): Promise<RunResult | undefined> {
  checkValue("chat's options", options, CHAT_OPTIONS);
  const { stdin = process.stdin, stdout = process.stdout, stderr = process.stderr, ...rest } = options;
  const { welcomeMsg = welcomeOf(parts), stream = isTerminal(stdout), prompt, signal, ...eachTurn } = rest;
  checkRunOptions("chat's options", Object.assign({ signal }, eachTurn));

  const screen = new Screen(stdout, stderr);
  const keyboard = Keyboard.of(stdin, stderr);
  const turns = new Turns(parts, eachTurn, { screen, keyboard, stream });
  try {
    if (prompt !== undefined) return await turns.take(prompt, signal);
    if (keyboard && welcomeMsg) screen.say(welcomeMsg);
    for await (const message of keyboard ? typed(keyboard, screen, turns.steered, signal) : piped(stdin, signal)) {
      if (signal?.aborted || QUIT.test(message.trim())) break;
      if (message.trim() === "") continue;
      await turns.take(message, signal).catch((error: unknown) => showFailure(error, screen));
    }
    return undefined;
  } finally {
    keyboard?.release();
    screen.close();
  }
}

function welcomeOf<Context>({ models, registry }: AgentParts<Context>): string {
  const [{ name, model }] = models.own;
  return `${name}/${model}, with ${registry.size || "no"} ${registry.size === 1 ? "tool" : "tools"}.\n${HINT}`;
}

async function* typed(
  keyboard: Keyboard,
  screen: Screen,
  steered: SteeredLines,
  signal: AbortSignal | undefined,
): AsyncGenerator<string> {
  const prompt = screen.paint(["bold", "cyan"], "> ");
  const steer = (line: string): boolean => {
    if (QUIT.test(line.trim())) return false;
    screen.status({ color: "cyan", text: "»", why: line });
    steered.add(line);
    return true;
  };
  keyboard.hold();
  for (;;) {
    screen.say("");
    const late = steered.next();
    if (late !== undefined) screen.status({ color: "cyan", text: ">", why: late });
    const message = late ?? (await keyboard.readMessage(prompt, HINT, signal));
    if (message === undefined) return;
    keyboard.followTurn({ onLine: steer, onDraft: (draft) => screen.showDraft(draft) });
    yield message;
    keyboard.followTurn(undefined);
  }
}

async function* piped(input: Readable, signal: AbortSignal | undefined): AsyncGenerator<string> {
  const lines = createInterface({ input, signal, crlfDelay: Infinity });
  try {
    for await (const line of lines) yield line.trim();
  } finally {
    lines.close();
  }
}

/** A run's failure ends its turn alone. Anything else, such as an output that is closed, ends the chat. */
function showFailure(error: unknown, screen: Screen): void {
  if (!(error instanceof ToolsureError)) throw error;
  if (error instanceof AbortError) screen.status({ color: "yellow", text: "■ Stopped." });
  else screen.status({ color: "red", text: "✗ Error:", why: error.message });
}
