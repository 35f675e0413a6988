import type { ToolProfile } from "./tool-profile.ts";
import type { Turn } from "./turn.ts";
import { ACTIONS, isAction, READ_VERBS } from "./verbs.ts";
import { isEnglish, overlap, overlaps, stemOf, stems, topicsOf, wordsOf } from "./words.ts";

// What may stand between the start of a clause and the verb of an instruction.
const LEAD_IN =
  /^(\W|\b(please|pls|kindly|also|just|now|then|so|ok|okay|hi|hey|go ahead|(can|could|would|will) (you|u|we)|(i|we)('d| would)? (like|want|need|have)( you)? to|use .{1,60}? to|let's|help me)\b)*/i;
const CLAUSE_END = /[.!?;:,\n]\s|\b(?:and|then|but|otherwise)\b/i;
const PLEASANTRY = /^\W*(thanks|thank you|good (morning|afternoon|evening|night)|bye|goodbye)\b/i;
const GREETINGS = stems(
  "hi hello hey good morning afternoon evening night thanks bye going doing today day things ok okay",
);
const CALENDAR_WORD =
  /^((Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Jan|Feb|(Janu|Febru)ary|March|April|May|June|July|Aug|August|Sept?|Oct|Nov|Dec|(Septem|Octo|Novem|Decem)ber)$/;
const CAPITALISED_RUN =
  /([.!?]\s+)?(\p{Lu}\p{Ll}\p{L}*(?: \p{Lu}\p{Ll}\p{L}*)*)(['’]s| (?:is|has|wants|needs|would|just)\b)?/gu;
const ASKS_FOR_TEXT =
  /^(write (?!(to|back)\b)(?!.*\b(e?mail|message|note|file|to)\b)|(make|create) (up|an? (\w+ )?(poem|story|joke|summary|table|outline|example|sentence))\b)/;
const VAGUE_VERBS = stems("put make log set give get open place new save sign mark move");
const PHRASES: [RegExp, string][] = [
  [/^(set up|start an? new)\b/, "create"],
  [/^(call off|get rid of)\b/, "cancel"],
  [/^(push|postpone|bring forward)\b/, "reschedule"],
];
const LIGHT_VERBS = stems("give issue do process make ask take");
const QUESTION =
  /^\W*(what|who|whose|when|where|which|why|how|is|are|was|were|does|do (i|we|you)|did|has|have (i|we)|(give|tell|show) me|list|add up|work out)\b/i;

/** The verbs with which the request tells us to do something. */
function instructionsIn(request: string): string[] {
  return request.split(CLAUSE_END).flatMap((clause) => {
    const words = wordsOf(clause.replace(LEAD_IN, ""));
    // "Tell me" and "let me know" ask for an answer, and "let Ann know" for a message.
    if (/^(tell|give|let|send)$/.test(words[0] ?? "") && /^(me|us)$/.test(words[1] ?? "")) return [];
    // "Write a poem" and "make a list" ask for a text, unless the rest shows otherwise.
    if (ASKS_FOR_TEXT.test(words.join(" "))) return [];
    if (/^(remind me (wh|how)|add up|put together)/.test(words.join(" "))) return [];
    const phrasal = PHRASES.find(([phrase]) => phrase.test(words.join(" ")));
    if (phrasal) return [stemOf(phrasal[1])];
    if (words[0] === "let") return words.includes("know") ? [stemOf("tell")] : [];
    return words
      .slice(0, 1)
      .map((word) => (isAction(stemOf(word.replace(/^re/, ""))) && !isAction(stemOf(word)) ? word.slice(2) : word))
      .map(stemOf);
  });
}

/** For each change that the request or a part of it asks for, the tools that could be meant. */
export function actionsAskedFor(turn: Turn, part: string = turn.request): ToolProfile[][] {
  const { topics, tools } = turn;
  const writers = tools.filter(({ effect }) => effect === "writes");
  const groups = instructionsIn(part).map((verb) => {
    const rows = ACTIONS.filter((row) => row.has(verb));
    const scores = writers.map((tool) => {
      const isOwn = tool.verbs.includes(verb);
      const isNamed =
        (rows.length > 0 ? tool.topics : tool.subject.slice(0, 1)).includes(verb) &&
        (rows.length > 0 || !turn.listed.includes(verb));
      const kinship = rows.filter((row) => overlaps(tool.verbs, row)).length;
      // As in "give a refund", the action may be the object of a verb that says little.
      const isObject = LIGHT_VERBS.has(verb) && overlaps(tool.verbs, topics);
      const byVerb = 2 * Number(isOwn) + Number(isNamed) + kinship + Number(isObject);
      const objects = topics.filter((topic) => topic !== verb);
      const choices = topicsOf(tool.parameters.flatMap((one) => one.choices).join(" "));
      const byObject = overlap([...tool.topics, ...choices], objects) + 3 * overlap(tool.subject, objects);
      // A vague verb such as "put" could ask for anything.
      return byVerb && (isOwn || byObject > 0 || !VAGUE_VERBS.has(verb)) ? byVerb + byObject : 0;
    });
    const best = Math.max(1, ...scores);
    return writers.filter((_, at) => scores[at] === best);
  });
  return groups.filter((group) => group.length > 0);
}

/** The tools that could be meant by any of those changes. */
export function toolsAskedFor(turn: Turn, part?: string): ToolProfile[] {
  return actionsAskedFor(turn, part).flat();
}

/** Whether the request tells us to look something up. */
export function asksToRead({ request }: Turn): boolean {
  return instructionsIn(request).some((verb) => READ_VERBS.has(verb));
}

/** The runs of capitalised words in a text, without dates and the word that only begins a sentence. */
export function namesIn(text: string): string[] {
  return [...text.matchAll(CAPITALISED_RUN)].flatMap(({ 1: stop, 2: run = "", 3: owns, index }) => {
    const [first = "", ...rest] = run.split(" ");
    const [topic] = topicsOf(first);
    const isWord = !topic || isAction(topic) || READ_VERBS.has(topic) || GREETINGS.has(topic) || LIGHT_VERBS.has(topic);
    const name = (!stop && index > 1) || (!isWord && (rest.length > 0 || owns)) ? run : rest.join(" ");
    return name && !CALENDAR_WORD.test(name) ? name : [];
  });
}

/** Whether the request does no more than ask questions, so that nothing should be changed. */
export function onlyAsks({ request }: Turn): boolean {
  const asks = request
    .trim()
    .split(/[.!?]\s/)
    .map((sentence) => QUESTION.test(sentence));
  const hasSequel = /\b(if|then)\b/i.test(request) && !asks.at(-1);
  return isEnglish(request) && asks.includes(true) && !hasSequel && !instructionsIn(request).some(isAction);
}

/** Whether the request tells us to change something, whether or not a tool can. */
export function asksForChange({ request }: Turn): boolean {
  return instructionsIn(request).some(isAction);
}

/** Whether the request is about the user or the present, which no model knows by itself. */
export function isAboutHereAndNow({ request }: Turn): boolean {
  return /\b(my|our|i|we|now|today|tonight|tomorrow|current(ly)?|moment|latest)\b/i.test(request);
}

/** Whether the request only agrees to what was proposed in the turn before. */
export function isGoAhead({ request, hasHistory }: Turn): boolean {
  return (
    hasHistory &&
    request.length < 40 &&
    /^\W*(yes|yeah|yep|ok(ay)?|sure|go ahead|(please )?do (it|that|so)|confirm)\b[^?]*$/i.test(request)
  );
}

/** Whether the request is only a greeting or the like. */
export function isSmallTalk({ request, topics }: Turn): boolean {
  const isAboutUs = topics.length < 5 && /\b(are you|your name|can you do|talking to)\b/i.test(request);
  const isRemark =
    PLEASANTRY.test(request) &&
    !request.includes("?") &&
    !/\d/.test(request) &&
    instructionsIn(request).every((verb) => !isAction(verb) && !READ_VERBS.has(verb));
  return isAboutUs || isRemark || topics.every((topic) => GREETINGS.has(topic));
}
