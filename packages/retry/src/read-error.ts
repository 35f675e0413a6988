import { recordIn } from "@toolsure/base";

/** The HTTP status, from wherever the common clients put it. */
export function statusOf(error: unknown): number | undefined {
  const holders = [error, recordIn(error).response].map(recordIn);
  return holders.flatMap(({ status, statusCode }) => [status, statusCode]).find((status) => typeof status === "number");
}

/** How long the error asks us to wait, if it says. */
export function retryAfterOf(error: unknown): number | undefined {
  const { retryAfterMs: stated, headers: own, responseHeaders, response } = recordIn(error);
  if (typeof stated === "number" && stated >= 0) return stated;

  const headers = recordIn(own ?? responseHeaders ?? recordIn(response).headers);
  // OpenAI and Azure send this one beside the standard header, which has only whole seconds.
  const milliseconds = header(headers, "retry-after-ms");
  if (DECIMAL.test(milliseconds)) return Number(milliseconds);
  const standard = header(headers, "retry-after");
  if (DECIMAL.test(standard)) return Number(standard) * 1000;
  // Date.parse finds a date in nearly anything ("-1"). Every HTTP date has a time of day, and is in GMT even unmarked.
  const date = /\d\d:\d\d:\d\d/.test(standard) ? Date.parse(standard.replace(/(?: GMT)?$/, " GMT")) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}

const DECIMAL = /^\d+(\.\d+)?$/;

function header(headers: Record<string, unknown>, name: string): string {
  const value: unknown =
    typeof headers.get === "function"
      ? headers.get(name)
      : Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  return String(value ?? "").trim();
}
