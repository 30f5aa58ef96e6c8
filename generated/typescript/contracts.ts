// Generated from schemas/ by `nox -s generate`. Do not edit.

import { type ActionOutcome as ValidAction, type JournalFile, type WithExtra } from "../../typescript/src/models.js";
import { type ActionOutcome, type OperationOutcome, type JournalHeader, type JournalEntry, type Analysis, type Segment } from "./types.js";

/** The type of each value that is checked. */
export interface Shapes {
  "action-outcome": ActionOutcome;
  "operation-outcome": OperationOutcome;
  "journal-header": JournalHeader;
  "journal-entry": JournalEntry;
  "analysis": Analysis;
  "segment": Segment;
}

/** The type of each once it has passed. */
export interface Parsed {
  "action-outcome": WithExtra<ValidAction>;
  "operation-outcome": OperationOutcome;
  "journal-header": WithExtra<JournalHeader>;
  "journal-entry": WithExtra<JournalEntry>;
  "analysis": Analysis;
  "segment": Segment;
}

/** The type of each contract's document. */
export interface Documents {
  "action-outcome": WithExtra<ValidAction>;
  "operation-outcome": OperationOutcome;
  "journal": JournalFile;
  "analysis": Analysis;
  "segment": Segment;
}

export type Contract = keyof Documents;

export const CONTRACTS: readonly Contract[] = /* @__PURE__ */ Object.freeze(["action-outcome", "operation-outcome", "journal", "analysis", "segment"]);
