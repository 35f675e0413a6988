import type { Citation } from "@toolsure/core";

/** The pages that one reply draws on, each once. */
export class Citations {
  readonly #byUrl = new Map<string, Citation>();

  get all(): Citation[] {
    return [...this.#byUrl.values()];
  }

  /** Gives the citation if its page is new. An app makes a link of it, so any address but a web page's is left out. */
  add({ url, title }: Citation): Citation | undefined {
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return undefined;
    const { href } = new URL(url);
    const known = this.#byUrl.get(href);
    // A browser would drop or encode such characters, and a terminal would obey them.
    const citation = { url: /[\s\p{Cc}]/u.test(url) ? href : url, ...(title && { title }), ...known };
    this.#byUrl.set(href, citation);
    return known ? undefined : citation;
  }
}
