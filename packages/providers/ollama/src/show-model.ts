import { isRecord, parseJson } from "@toolsure/base";
import { asText, type RequestWatch, ServerFailure, toProviderError } from "@toolsure/core/adapter";
import type { OllamaConnection } from "./connect.ts";

/** What the server says of a model. Whatever it does not say is left out. */
export interface ModelFacts {
  takesTools?: boolean;
  thinks?: boolean;
  /** The stop sequences in its Modelfile. */
  stops?: string[];
  parameterCount?: number;
  /** It runs at ollama.com, whichever server is asked. */
  isInCloud: boolean;
  /** The longest context that the model was made for. */
  trainedContext?: number;
  /** `num_ctx` in its Modelfile. */
  configuredContext?: number;
}

/** Asks `/api/show`. */
export async function showModel({ server, show, isCloud }: OllamaConnection, watch: RequestWatch): Promise<ModelFacts> {
  const isInCloud = isCloud || /:(.*-)?cloud$/i.test(server.model);
  try {
    const shown = await watch.wait(show(watch.signal));
    const { capabilities, model_info, parameters, remote_host } = isRecord(shown) ? shown : {};
    const info = isRecord(model_info) ? model_info : {};
    return {
      // A copy of a cloud model may have any name.
      isInCloud: isInCloud || /^https:\/\/ollama\.com(:443)?\/?$/.test(String(remote_host)),
      takesTools: Array.isArray(capabilities) ? capabilities.includes("tools") : undefined,
      thinks: Array.isArray(capabilities) ? capabilities.includes("thinking") : undefined,
      stops: [...String(parameters).matchAll(/^stop +(".*")$/gm)].flatMap(
        ([, quoted = ""]) => asText(parseJson(quoted)) || [],
      ),
      parameterCount: Number(info["general.parameter_count"]) || undefined,
      trainedContext: Number(info[`${info["general.architecture"]}.context_length`]) || undefined,
      configuredContext: Number(/^num_ctx +(\d+)/m.exec(String(parameters))?.[1]) || undefined,
    };
  } catch (thrown) {
    if (lacksRoute(thrown)) return { isInCloud };
    throw toProviderError(thrown, server);
  }
}

// A gateway may pass on /api/chat alone. Ollama's own 404 speaks of the model.
function lacksRoute(thrown: unknown): boolean {
  if (!(thrown instanceof ServerFailure)) return false;
  return [404, 405, 501].includes(thrown.status ?? 0) && !/model/i.test(JSON.stringify(thrown.error));
}
