import { escapeRegExp } from "@toolsure/base";
import type { Reply } from "@toolsure/core/internal";
import type { Question } from "../question.ts";

/** How many characters of text are read past a stop sequence. A call may follow, and only a reply's end has its exact usage. */
const MAX_OVERRUN = 1000;

/**
 * Gets a reply whose text ends before the first stop sequence, as it streams too. Some APIs have no such setting, others
 * take only a few, and on an emulated rung the model writes its answer as JSON. Reasoning and calls are never cut.
 */
export async function withStopSequences(
  question: Question,
  stops: readonly string[],
  ask: (question: Question) => Promise<Reply>,
): Promise<Reply> {
  const pattern = new RegExp(stops.map(escapeRegExp).join("|"));
  const longest = Math.max(...stops.map(({ length }) => length));
  /** The end of the text so far, which may be the start of a stop sequence. */
  let held = "";
  let hasStopped = false;
  let overrun = 0;
  const show = (text: string): Promise<void> | undefined => (text ? question.emit({ type: "delta", text }) : undefined);
  const reply = await ask({
    ...question,
    hasEnough: () => overrun > MAX_OVERRUN,
    async emit(event) {
      if (event.type !== "delta") return question.emit(event);
      if (hasStopped) {
        overrun += event.text.length;
        return;
      }
      const text = held + event.text;
      let open = Math.max(text.length - longest + 1, 0);
      while (open < text.length && !stops.some((stop) => stop.startsWith(text.slice(open)))) open++;
      const found = text.search(pattern);
      // A longer sequence that began earlier may yet be completed.
      hasStopped = found >= 0 && found <= open;
      const end = hasStopped ? found : open;
      held = hasStopped ? "" : text.slice(end);
      await show(text.slice(0, end));
    },
  });
  await show(held.split(pattern, 1).join(""));
  if ((reply.kind !== "final" && reply.kind !== "calls") || !pattern.test(reply.content)) return reply;
  const content = reply.content.slice(0, reply.content.search(pattern));
  if (reply.kind === "calls") return { ...reply, content };
  // The provider's own record of the turn holds the whole text.
  const { opaque: _, ...plain } = reply;
  return { ...plain, content, cutOff: false };
}
