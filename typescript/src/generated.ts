/** The hand-written code's way in to what is generated from `schemas/`. */

export { codes, limits, words } from "../../generated/typescript/constants.js";
export * from "../../generated/typescript/contracts.js";
export { phrases } from "../../generated/typescript/phrases.js";
export type * from "../../generated/typescript/types.js";
