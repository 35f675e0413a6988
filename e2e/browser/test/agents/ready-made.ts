import { UniversalAgent } from "toolsure";
import { shop } from "../shop.ts";

// It has no memory and no approver, and the command can give it neither.
export default new UniversalAgent(shop);
