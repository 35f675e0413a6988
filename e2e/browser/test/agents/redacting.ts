import { shop } from "../shop.ts";

export default { ...shop, guard: { ...shop.guard, audit: { redact: ["password"] } } };
