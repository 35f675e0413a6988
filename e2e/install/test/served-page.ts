import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";

/** Waits for a running `toolsure serve`, and fetches its page and each file that the page names. */
export async function servedPage(serving) {
  const printed = new PassThrough();
  for (const stream of [serving.child.stdout, serving.child.stderr]) stream.pipe(printed, { end: false });
  try {
    const address = await Promise.race([firstAddress(printed), serving]);
    const html = await (await fetch(address)).text();
    const files = {};
    for (const [, path] of html.matchAll(/(?:src|href)="([^"#]*inspector\/[^"]+)"/g)) {
      files[path.split("/").at(-1)] = (await fetch(new URL(path, address))).status;
    }
    return files;
  } finally {
    serving.child.kill();
    await serving.catch(() => {});
  }
}

async function firstAddress(input) {
  for await (const line of createInterface({ input })) {
    const [address] = /http:\/\/(127\.0\.0\.1|localhost):\d+/.exec(line) ?? [];
    if (address) return address;
  }
}
