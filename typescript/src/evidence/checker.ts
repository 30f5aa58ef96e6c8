/** The package's functions, with a team's evidence schemas built in. */

import { DOCUMENT_TYPES } from "../../../generated/typescript/document-types.js";
import { checkJsonText, documentIn, type JsonText, verdictOn } from "../checking.js";
import { checkValue } from "../documents.js";
import type { Contract, Validation } from "../generated.js";
import { jobFor } from "../job.js";
import { isOperationOutcome, type JournalFile } from "../models.js";
import type { Options } from "../verdict.js";
import { type Schemas, withEvidenceRule } from "./rule.js";

/** What a module written by `outcomes generate` exports. */
export interface EvidenceChecker<Outcome> {
  /** The package's `validateJson`, which also holds evidence to its schema. */
  validateJson: (text: JsonText, contract?: Contract, options?: Options) => Validation;
  /** The package's `validate`, which also holds evidence to its schema. */
  validate: (value: unknown, contract?: Contract, options?: Options) => Validation;
  /** For tests. Throws `InvalidDocument` unless `validate` passes the value. */
  assertValid: (value: unknown, contract?: Contract, options?: Options) => void;
  /** The typed outcome in some JSON text. Throws `InvalidDocument`. */
  parseJson: (text: JsonText) => Outcome;
  /** A value as a typed outcome, which may be the same object. Throws `InvalidDocument`. */
  parse: (value: unknown) => Outcome;
  /** The typed outcomes in the text of a whole journal. Throws `InvalidDocument`. */
  parseJournal: (text: JsonText) => Outcome[];
}

export function checkerOf<Outcome>(schemas: Schemas, spared?: string[]): EvidenceChecker<Outcome> {
  const name = "operation-outcome";
  const types = {
    ...DOCUMENT_TYPES,
    [name]: withEvidenceRule(DOCUMENT_TYPES[name], schemas, spared),
  };
  return {
    validateJson: (text, contract, options) =>
      verdictOn(text, checkJsonText, jobFor(types, contract, false, options)),
    validate: (value, contract, options) =>
      verdictOn(value, checkValue, jobFor(types, contract, false, options)),
    assertValid(value, contract, options) {
      documentIn(value, checkValue, jobFor(types, contract, false, options));
    },
    parseJson: (text) => documentIn(text, checkJsonText, jobFor(types, name, true)) as Outcome,
    parse: (value) => documentIn(value, checkValue, jobFor(types, name, true)) as Outcome,
    parseJournal(text) {
      const journal = documentIn(text, checkJsonText, jobFor(types, "journal", true));
      return (journal as JournalFile).entries.filter(isOperationOutcome) as Outcome[];
    },
  };
}
