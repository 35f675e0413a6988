import { type Checks, type ContractCase, listChecks } from "../contract.ts";

/** `other` is a second object on the storage of `store` if there is one, and else `store` itself. */
type StoreCheck<Store> = (store: Store, other: Store) => Promise<void>;

/** A store's checks by name. */
export type StoreChecks<Store, Settings> = Checks<StoreCheck<Store>, { settings: Settings }>;

/** How a contract gets the objects of one case. */
interface Stores<Store, Settings> {
  create(settings: Settings): Store | Promise<Store>;
  reopen?(store: Store, settings: Settings): Store | Promise<Store>;
}

/** A case for each check, with stores of its own that are closed after it. A check's own settings replace `defaults`. */
export function storeCases<Store extends { close?(): Promise<void> }, Settings>(
  checks: StoreChecks<Store, Settings>,
  { create, reopen }: NoInfer<Stores<Store, Settings>>,
  defaults: NoInfer<Settings>,
): ContractCase[] {
  return listChecks<StoreCheck<Store>, { settings: Settings }>(checks).map(({ name, settings = defaults, run }) => ({
    name,
    async run() {
      const store = await create({ ...settings });
      let other = store;
      try {
        other = (await reopen?.(store, { ...settings })) ?? store;
        await run(store, other);
      } finally {
        for (const each of new Set([other, store])) await each.close?.();
      }
    },
  }));
}
