import { useChat } from "@ai-sdk/react";
import { ChatHandlerTransport } from "@toolsure/ai-sdk/client";
import { useEffect } from "react";
import { Composer } from "./composer.tsx";
import type { DeskMessage } from "./desk-message.ts";
import { Question, Reply } from "./messages.tsx";

const transport = new ChatHandlerTransport<DeskMessage>({ headers: { "X-Demo-User": "ann" } });

const OPENERS = [
  "Where is order 1057?",
  "Order 1042 arrived cracked. Please refund it.",
  "Book a delivery for me.",
  "How do returns work?",
];

export function Customer({ id }: { id: string }) {
  const chat = useChat<DeskMessage>({
    id,
    transport,
    sendAutomaticallyWhen: transport.sendAutomaticallyWhen,
    onToolCall({ toolCall: { toolName, toolCallId } }) {
      if (toolName !== "get_time_zone") return;
      void chat.addToolOutput({ tool: toolName, toolCallId, output: Intl.DateTimeFormat().resolvedOptions().timeZone });
    },
  });
  useEffect(() => transport.follow(chat), [chat.id]);

  const { messages, status, error } = chat;
  const isBusy = status === "submitted" || status === "streaming";
  // The server refuses to drop a refund that has been paid, so nothing up to it can be changed.
  const lastPaid = messages.findLastIndex(({ parts }) =>
    parts.some((part) => part.type === "tool-refund" && part.state === "output-available"),
  );
  return (
    <div className="page">
      <header>
        <h1>Kiln &amp; Co support</h1>
        <a href="/">New chat</a>
        <a href="/staff" target="_blank" rel="noopener">
          Staff page
        </a>
      </header>
      <main className="thread">
        <div role="log" aria-busy={isBusy}>
          {messages.length === 0 && (
            <section className="openers">
              <h2>Hello, Ann. How can we help?</h2>
              {OPENERS.map((text) => (
                <button type="button" key={text} onClick={() => chat.sendMessage({ text })}>
                  {text}
                </button>
              ))}
            </section>
          )}
          {messages.map((message, at) => {
            const props = { message, chat, canChange: !isBusy && at > lastPaid };
            if (message.role === "user") return <Question key={message.id} {...props} />;
            return <Reply key={message.id} {...props} canChange={props.canChange && at === messages.length - 1} />;
          })}
          {status === "submitted" && <p className="note">Writing…</p>}
          {error && <p role="alert">{error.message}</p>}
        </div>
      </main>
      <Composer chat={chat} isBusy={isBusy} />
    </div>
  );
}
