import { SqliteRunStore } from "toolsure";
import { shop } from "../shop.ts";

export default { ...shop, runs: new SqliteRunStore(process.env.SHOP_RUNS) };
