export type { ContractCase } from "./contract.ts";
export type {
  Failure,
  FakeApi,
  HttpAnswer,
  HttpRequest,
  ScriptedReply,
  SeenRequest,
  SeenTurn,
  StreamedPart,
} from "./provider/fake-api.ts";
export { type LiveContractOptions, liveProviderContract } from "./provider/live-contract.ts";
export { type ProviderContractOptions, providerContract } from "./provider/provider-contract.ts";
export type { AdapterOptions, ProviderFeature } from "./provider/rig.ts";
export { type FakeServer, type ScriptStep, type ServedReply, serveFakeApi } from "./provider/serve-fake-api.ts";
export { type CacheContractOptions, type CacheContractSettings, cacheContract } from "./stores/cache-contract.ts";
export { type GuardStoreContractOptions, guardStoreContract } from "./stores/guard-contract.ts";
export { type MemoryContractOptions, memoryContract } from "./stores/memory-contract.ts";
export { type RunStoreContractOptions, runStoreContract } from "./stores/run-store-contract.ts";
