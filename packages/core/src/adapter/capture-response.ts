/**
 * Has an SDK write a request, and gives the response unread. It is for SDKs that give no raw response, but take a `fetch`:
 * `call` hands them `intercept`. The SDK's own call ends in an error, so turn its retries off.
 */
export function captureResponse(
  send: typeof fetch,
  signal: AbortSignal,
  call: (intercept: typeof fetch) => Promise<unknown>,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const intercept: typeof fetch = async (input, init) => {
      await send(input, { ...init, signal }).then(resolve, reject);
      throw new Error("The adapter reads this response itself.");
    };
    call(intercept).catch(reject);
  });
}
