export { HTTP_RETRY_CONFIG } from "./http-retry.ts";
export type { RetryConfig, RetryOptions } from "./retry-config.ts";
export { RETRY_CONFIG_RULES } from "./retry-config.ts";
export { withRetry } from "./with-retry.ts";
