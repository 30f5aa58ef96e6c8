import { codePoints } from "../counting.js";
import { isObject } from "../findings.js";
import { checkerOf } from "./checker.js";
import { also, amongKeys, choose, fault, missing, once, under, unknownKeys } from "./faults.js";
import { hasRepeats, isAmong, isMultiple, passing } from "./keywords.js";

/**
 * What the code that `outcomes generate` writes calls. It is for no other use.
 *
 * A change that such code cannot follow takes a new key, so that stale code fails to compile.
 */
export const evidenceRuntime = {
  v1: {
    also,
    amongKeys,
    checkerOf,
    choose,
    codePoints,
    fault,
    hasRepeats,
    isAmong,
    isMultiple,
    isObject,
    missing,
    once,
    passing,
    under,
    unknownKeys,
  },
};
