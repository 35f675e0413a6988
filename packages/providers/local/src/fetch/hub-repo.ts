import { createHash } from "node:crypto";
import { causeInWords } from "@toolsure/base";
import { z } from "zod";

/** A file in a model's repository. */
export interface HubFile {
  path: string;
  size: number;
  sha256: string | undefined;
}

/** One repository on a Hugging Face hub. Its errors say only why; the caller says what was being fetched. */
export interface HubRepo {
  list(): Promise<HubFile[]>;
  /** A file's bytes. Their size and checksum are checked after the last. */
  read(file: HubFile): AsyncGenerator<Uint8Array>;
}

const Listing = z.array(
  z.object({
    type: z.string(),
    path: z.string(),
    size: z.number().default(0),
    lfs: z.object({ oid: z.string() }).nullish(),
  }),
);

const NO_ACCESS = "Check the name. For a private or gated model, accept its terms and set HF_TOKEN.";

/** The repository `owner/repo` at `endpoint`. */
export function hubRepo(
  repo: string,
  { endpoint, token, signal }: { endpoint: string; token: string | undefined; signal: AbortSignal | undefined },
): HubRepo {
  // Checked here, since the error that fetch gives for a bad header quotes it.
  if (token && !/^[!-~]+$/.test(token)) throw new Error("The Hugging Face token holds a character that no token has.");
  const base = URL.canParse(endpoint) ? new URL(endpoint.replace(/\/*$/, "/")) : undefined;
  if (!base?.protocol.startsWith("http") || base.username || base.password) {
    throw new Error("The hub's address (HF_ENDPOINT) must be an http or https URL without a user name or password.");
  }

  const get = async (path: string): Promise<Response> => {
    // fetch drops this header when a redirect leaves the origin, as the hub's do for its storage.
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(new URL(path, base), { headers, signal }).catch((error: Error) => {
      const why = causeInWords(error.cause ?? error);
      throw new Error(`${base.host} could not be reached (${why}). Check the connection.`, { cause: error });
    });
    if (response.ok) return response;
    await response.body?.cancel();
    const advice = [401, 403, 404].includes(response.status) ? NO_ACCESS : "Try again later.";
    throw new Error(`${base.host} answered ${response.status}. ${advice}`);
  };

  return {
    async list() {
      const response = await get(`api/models/${repo}/tree/main?recursive=true`);
      const listing = Listing.safeParse(await response.json().catch(() => undefined));
      if (!listing.success) throw new Error(`${base.host} sent no list of files. Check that it is a Hugging Face hub.`);
      return listing.data
        .filter(({ type }) => type === "file")
        .map(({ path, size, lfs }) => ({ path, size, sha256: lfs?.oid }));
    },

    async *read({ path, size, sha256 }) {
      const response = await get(`${repo}/resolve/main/${path.split("/").map(encodeURIComponent).join("/")}`);
      const hash = createHash("sha256");
      let received = 0;
      try {
        for await (const chunk of response.body ?? []) {
          received += chunk.length;
          if (received > size) break;
          hash.update(chunk);
          yield chunk;
        }
      } catch (cause) {
        throw new Error(`The connection broke after ${received} of ${size} bytes. Try again.`, { cause });
      }
      if (received !== size || (sha256 && hash.digest("hex") !== sha256)) {
        throw new Error(`${JSON.stringify(path)} does not have the size and checksum that the hub lists. Try again.`);
      }
    },
  };
}
