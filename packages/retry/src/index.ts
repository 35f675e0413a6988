export { HTTP_RETRY_CONFIG } from "./http-retry.ts";
export { RETRY_CONFIG_RULES, type RetryConfig, type RetryOptions } from "./retry-config.ts";
export { withRetry } from "./with-retry.ts";
