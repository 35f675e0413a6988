import { warn } from "@toolsure/base";
import {
  type Capabilities,
  type ContentPart,
  type FilePart,
  type Message,
  type Provider,
  ProviderError,
} from "@toolsure/core";
import { fileData, filesOf, fileText, quotedName } from "@toolsure/core/adapter";
import { fileNote, isSteered, whyUnreadable, withFileText } from "@toolsure/core/internal";
import type { Question } from "../question.ts";
import { setLatest } from "../set-latest.ts";
import { blameOf } from "../window/blame.ts";
import { type Extracted, hashOf, type PdfExtractor, PdfTexts } from "./pdf-texts.ts";

const MAX_REFUSED = 1000;

const problems = new WeakMap<FilePart, string | undefined>();

/** Gives each model a conversation's files in a form that it reads: a PDF as it is, or as a text file, or else a note. */
export class FileOpener {
  readonly #pdfs: PdfTexts;
  /** The PDFs that a model has refused, though it takes others. */
  readonly #refused = new Map<string, true>();
  readonly #warnedOf = new WeakSet<FilePart>();

  constructor(extract: PdfExtractor | undefined) {
    this.#pdfs = new PdfTexts(extract);
  }

  /** What a file is known to say: a text file's text, or what has been extracted from a PDF. */
  textOf(file: FilePart): string | undefined {
    return fileText(file) ?? this.#pdfs.known(file);
  }

  /**
   * The question with no files but text files and the PDFs that this model takes. A file that a run has just been given
   * is an error for its sender. Any other becomes a note, since it is stored, and would end every later turn too.
   */
  async open(provider: Provider, { files = [] }: Capabilities, question: Question): Promise<Question> {
    if (!question.messages.some(hasFiles)) return question;
    const input = new Set(question.isUnderWay ? [] : newInput(question.messages));
    const messages = await mapFiles(question.messages, async (file, message) => {
      if (!problems.has(file)) problems.set(file, whyUnreadable(file));
      const problem = problems.get(file);
      if (!problem && fileText(file) !== undefined) return file;
      const isTaken = !problem && files.includes(fileData(file) ? "pdf" : "pdfUrl");
      if (isTaken && (this.#refused.size === 0 || !this.#refused.has(keyOf(provider, file)))) return file;
      const opened: Extracted = problem
        ? { problem }
        : ((await this.#pdfs.of(file, question.signal)) ?? { problem: whyNotTaken(provider, file) });
      if (!("problem" in opened)) {
        question.onExtracted?.(opened);
        return opened;
      }
      if (input.has(message)) throw new ProviderError(opened.problem, { reason: "unreadable_file" });
      if (!this.#warnedOf.has(file)) warn(`The model gets a note in place of a file. ${opened.problem}`);
      this.#warnedOf.add(file);
      // As a file, since the note has its name, which must not pass for the user's words.
      return withFileText(file, fileNote(opened.problem));
    });
    return { ...question, messages };
  }

  /** Has the PDFs of a refused request go as text from now on, if they may be the cause. Says whether any will. */
  async stepDown(provider: Provider, { messages, signal }: Question, error: ProviderError): Promise<boolean> {
    const blame = blameOf(error);
    if (!blame || blame === "filter" || blame === "declined" || blame === "reasoning") return false;
    let hasChanged = false;
    for (const pdf of messages.flatMap(({ content }) => filesOf(content))) {
      const extracted = fileText(pdf) === undefined && (await this.#pdfs.of(pdf, signal));
      if (!extracted || "problem" in extracted) continue;
      hasChanged ||= !this.#refused.has(keyOf(provider, pdf));
      setLatest(this.#refused, keyOf(provider, pdf), true, MAX_REFUSED);
    }
    return hasChanged;
  }

  /** The messages with a text file in place of each PDF whose text can be had. */
  withTexts(messages: readonly Message[], signal: AbortSignal): Promise<Message[]> {
    return mapFiles(messages, async (file) => {
      const isPdf = fileText(file) === undefined && !whyUnreadable(file);
      const extracted = isPdf && (await this.#pdfs.of(file, signal));
      return extracted && !("problem" in extracted) ? extracted : file;
    });
  }
}

function hasFiles({ content }: Message): boolean {
  return typeof content !== "string" && content.some(({ type }) => type === "file");
}

/** Every part keeps its place, and a message that does not change stays the same object. */
async function mapFiles(
  messages: readonly Message[],
  change: (file: FilePart, message: Message) => Promise<FilePart>,
): Promise<Message[]> {
  const changed: Message[] = [];
  for (const message of messages) {
    if (message.role === "system" || message.role === "assistant" || typeof message.content === "string") {
      changed.push(message);
      continue;
    }
    const content: ContentPart[] = [];
    for (const part of message.content) content.push(part.type === "file" ? await change(part, message) : part);
    changed.push(content.every((part, at) => part === message.content[at]) ? message : { ...message, content });
  }
  return changed;
}

/** The user's messages that no reply has followed, but for those of a turn that has ended. */
function newInput(messages: readonly Message[]): Message[] {
  const last = messages.findLastIndex(
    ({ role, interrupted }) => role === "assistant" || role === "tool" || interrupted,
  );
  return messages.slice(last + 1).filter((message) => !isSteered(message));
}

function keyOf({ name, model }: Provider, pdf: FilePart): string {
  return `${name}/${model}/${hashOf(pdf)}`;
}

function whyNotTaken({ name, model }: Provider, pdf: FilePart): string {
  return fileData(pdf)
    ? `${name}/${model} takes no PDFs, such as ${quotedName(pdf)}. Give the agent the option extractPdf, or use a model that takes them.`
    : `${name}/${model} does not fetch the PDF ${quotedName(pdf)}, and neither does toolsure. Give the file's data in place of its url.`;
}
