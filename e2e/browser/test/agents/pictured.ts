import { shop, shopTools } from "../shop.ts";

export default { ...shop, tools: shopTools };
