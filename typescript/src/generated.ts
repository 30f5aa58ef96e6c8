/** The hand-written code's way in to what is generated from `schemas/`. */

export { codes, limits, words } from "../../generated/typescript/constants.js";
export type * from "../../generated/typescript/types.js";
