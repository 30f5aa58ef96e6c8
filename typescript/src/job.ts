/** One call's work, from its arguments. */

import type { DocumentTypes } from "./document-type.js";
import { CONTRACTS, type Contract, codes, phrases } from "./generated.js";
import { type Options, Verdict } from "./verdict.js";
import { didYouMean, kindOf, oneOf, show } from "./wording.js";

const KNOWN = /* @__PURE__ */ new Set(CONTRACTS);

/** What a caller wants checked. With `keep`, a journal's lines are returned, and not dropped. */
export interface Job {
  contract: Contract | undefined;
  verdict: Verdict;
  keep: boolean;
  /** The package's own, or those with a team's rule for evidence. */
  types: DocumentTypes;
}

/** @throws RangeError for an unknown contract or rule code. */
export function jobFor(
  types: DocumentTypes,
  contract: Contract | null | undefined,
  keep: boolean,
  options?: Options,
): Job {
  if (contract !== undefined && contract !== null && !KNOWN.has(contract)) {
    const hint = didYouMean(contract, CONTRACTS);
    throw new RangeError(phrases.notAContract(show(contract), hint, oneOf(CONTRACTS, String)));
  }
  if (options?.ignore) checkCodes(options.ignore);
  return { contract: contract ?? undefined, verdict: new Verdict(options), keep, types };
}

function checkCodes(ignored: Options["ignore"]): void {
  if (!Array.isArray(ignored)) throw new TypeError(phrases.ignoreNotArray(kindOf(ignored)));
  const known = Object.values(codes);
  for (const code of ignored) {
    if (known.includes(code)) continue;
    throw new RangeError(phrases.notACode(show(code), didYouMean(code, known)));
  }
}
