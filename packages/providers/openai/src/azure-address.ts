import { ConfigError } from "@toolsure/core";
import { checkBaseUrl, environment } from "@toolsure/core/adapter";

/** What an endpoint looks like. */
export const EXAMPLE_ENDPOINT = "https://my-resource.openai.azure.com";

const VARIABLE = "AZURE_OPENAI_ENDPOINT";
const AZURE_HOST = /\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$|\.api\.cognitive\.microsoft\.com$/;
// The portal shows an endpoint bare, with /openai/v1, or as the whole address of one operation.
const API_PATH = /(\/openai(\/v1)?(\/deployments\/.*|\/responses|\/chat\/completions)?)?\/?$/;

/** The address of a resource's v1 API, from `baseUrl` or else the environment. */
export function azureAddress(baseUrl: string | undefined): URL {
  const address = baseUrl ?? (environment[VARIABLE]?.trim() || undefined);
  if (address === undefined) {
    throw new ConfigError(
      `Azure OpenAI needs an endpoint. Set ${VARIABLE}, or pass baseUrl, like ${EXAMPLE_ENDPOINT}.`,
    );
  }
  const url = checkBaseUrl(address, baseUrl === undefined ? VARIABLE : "baseUrl", EXAMPLE_ENDPOINT);
  // A gateway may serve the API under a path of its own.
  if (!/\/v1\/?$/.test(url.pathname)) url.pathname = url.pathname.replace(API_PATH, "/openai/v1");
  // The v1 API refuses a dated version.
  if (/^\d/.test(url.searchParams.get("api-version") ?? "")) url.searchParams.delete("api-version");
  return url;
}

/** Whether `AZURE_OPENAI_API_KEY` is meant for an address: it is at Azure, or the environment names it. */
export function belongsToAzure({ protocol, hostname, origin }: URL): boolean {
  const named = environment[VARIABLE]?.trim() ?? "";
  return (
    (protocol === "https:" && AZURE_HOST.test(hostname)) || (URL.canParse(named) && new URL(named).origin === origin)
  );
}
