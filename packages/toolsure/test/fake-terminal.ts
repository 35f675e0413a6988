import { PassThrough, Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { vi } from "vitest";

/** Streams that pass for a terminal's or, with `isTTY: false`, for pipes. */
export function fakeTerminal({ isTTY = true, columns = 60, colors = false } = {}) {
  const written = { stdout: "", stderr: "", both: "" };
  const output = (name) => {
    const write = (chunk, _, done) => {
      written[name] += chunk;
      written.both += chunk;
      done();
    };
    return Object.assign(new Writable({ write }), isTTY && { isTTY, columns, hasColors: () => colors });
  };
  const setRawMode = (isRaw) => Object.assign(stdin, { isRaw });
  const stdin = Object.assign(new PassThrough(), isTTY && { isTTY, isRaw: false, setRawMode });
  const text = () => stripVTControlCharacters(written.both).replaceAll("\r", "");
  let seen = 0;
  /** Waits until `words` are written, after those that were waited for before. */
  const shows = (words) =>
    vi.waitFor(
      () => {
        const at = text().indexOf(words, seen);
        if (at < 0) throw new Error(`No ${JSON.stringify(words)} in:\n${text().slice(seen)}`);
        seen = at + words.length;
      },
      { timeout: 10_000, interval: 5 },
    );
  return {
    streams: { stdin, stdout: output("stdout"), stderr: output("stderr") },
    written,
    text,
    shows,
    type: (keys) => stdin.write(keys),
  };
}
