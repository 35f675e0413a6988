export { shop as default } from "../shop.ts";
