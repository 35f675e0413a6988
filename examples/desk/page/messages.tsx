// biome-ignore-all lint/suspicious/noArrayIndexKey: a message's parts keep their order, and text has no id.
import type { UseChatHelpers } from "@ai-sdk/react";
import { waitsForBrowser } from "@toolsure/ai-sdk/client";
import { useState } from "react";
import type { DeskMessage } from "./desk-message.ts";

type Chat = UseChatHelpers<DeskMessage>;
type DeskPart = DeskMessage["parts"][number];
type Props = { message: DeskMessage; chat: Chat; canChange: boolean };

export function Question({ message, chat, canChange }: Props) {
  const [draft, setDraft] = useState<string>();
  const files = message.parts.filter((part) => part.type === "file");
  const text = message.parts.map((part) => (part.type === "text" ? part.text : "")).join("");
  if (draft !== undefined) {
    return (
      <form
        className="editor"
        onSubmit={(event) => {
          event.preventDefault();
          void chat.sendMessage({ text: draft, files, messageId: message.id });
          setDraft(undefined);
        }}
      >
        <input aria-label="Edited message" value={draft} onChange={({ target }) => setDraft(target.value)} />
        <button type="button" onClick={() => setDraft(undefined)}>
          Cancel
        </button>
        <button type="submit" className="primary" disabled={!canChange}>
          Save
        </button>
      </form>
    );
  }
  return (
    <article className="question" aria-label="You">
      <button type="button" className="quiet" hidden={!canChange} onClick={() => setDraft(text)}>
        Edit
      </button>
      <div>
        {files.map(({ filename }, at) => (
          <span key={at} className="file">
            {filename ?? "Picture"}
          </span>
        ))}
        {text && <p>{text}</p>}
      </div>
    </article>
  );
}

export function Reply({ message, chat, canChange }: Props) {
  const interrupted = message.metadata?.interrupted;
  return (
    <article className="reply" aria-label="Support">
      {message.parts.map((part, at) => (
        <Part key={at} part={part} chat={chat} />
      ))}
      <footer>
        {interrupted && <span className="note">{interrupted === "stopped" ? "Stopped" : "This reply broke off"}</span>}
        {canChange && (
          <button type="button" className="quiet" onClick={() => chat.regenerate()}>
            Regenerate
          </button>
        )}
      </footer>
    </article>
  );
}

const REFUND_STATES = {
  "input-streaming": "Preparing",
  "input-available": "In progress",
  "approval-requested": "Waiting for staff",
  "approval-responded": "In progress",
  "output-available": "Refunded",
  "output-denied": "Refused",
  "output-error": "Not made",
};

function Part({ part, chat }: { part: DeskPart; chat: Chat }) {
  switch (part.type) {
    case "text":
      return <p>{part.text}</p>;
    case "tool-find_order":
      if (part.state === "output-error") return <p className="note">Order {part.input?.order} was not found.</p>;
      if (part.state !== "output-available") return <p className="note">Looking up order {part.input?.order}…</p>;
      return (
        <Card
          title={part.output.item}
          detail={`Order ${part.output.id} · €${part.output.total}`}
          badge={part.output.status}
        />
      );
    case "tool-refund": {
      const title = `Refund of order ${part.input?.order ?? ""}`;
      return <Card title={title} detail={part.input?.reason} badge={REFUND_STATES[part.state]} tone={part.state} />;
    }
    case "tool-get_time_zone":
      return part.state === "output-available" && <p className="note">Your browser's time zone is {part.output}.</p>;
    case "tool-choose_slot":
      return (
        <div className="slots">
          {part.input?.slots?.map((slot, at) => (
            <button
              type="button"
              key={at}
              aria-pressed={part.output !== undefined && part.output === slot}
              disabled={!waitsForBrowser(part)}
              onClick={() =>
                chat.addToolOutput({ tool: "choose_slot", toolCallId: part.toolCallId, output: slot ?? "" })
              }
            >
              {slot}
            </button>
          ))}
        </div>
      );
    default:
      return null;
  }
}

function Card({ title, detail, badge, tone }: { title: string; detail?: string; badge: string; tone?: string }) {
  return (
    <section className="card">
      <div>
        <h3>{title}</h3>
        <p className="note">{detail}</p>
      </div>
      <span className="badge" data-tone={tone}>
        {badge}
      </span>
    </section>
  );
}
