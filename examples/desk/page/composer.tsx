import type { UseChatHelpers } from "@ai-sdk/react";
import { convertFileListToFileUIParts, type FileUIPart } from "ai";
import { useState } from "react";
import type { DeskMessage } from "./desk-message.ts";

export function Composer({ chat, isBusy }: { chat: UseChatHelpers<DeskMessage>; isBusy: boolean }) {
  const [text, setText] = useState("");
  const [files, setFiles] = useState<FileUIPart[]>([]);
  const isEmpty = text.trim() === "" && files.length === 0;

  function send(): void {
    if (isBusy || isEmpty) return;
    void chat.sendMessage({ text, files });
    setText("");
    setFiles([]);
  }

  async function attach(input: HTMLInputElement): Promise<void> {
    setFiles(await convertFileListToFileUIParts(input.files ?? undefined));
    input.value = "";
  }

  return (
    <form
      className="composer"
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      {files.length > 0 && (
        <p className="attached">
          <span className="file">{files.map(({ filename }) => filename).join(", ")}</span>
          <button type="button" className="quiet" onClick={() => setFiles([])}>
            Remove
          </button>
        </p>
      )}
      <label className="button">
        Attach
        <input type="file" multiple accept=".csv,.txt,.pdf,image/*" onChange={({ target }) => attach(target)} />
      </label>
      <input
        aria-label="Message"
        placeholder="Write to us"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {isBusy ? (
        <button type="button" key="stop" onClick={chat.stop}>
          Stop
        </button>
      ) : (
        <button type="submit" key="send" className="primary" disabled={isEmpty}>
          Send
        </button>
      )}
    </form>
  );
}
