/** The five contracts, and the type of each one's document. */

import type {
  ActionOutcome,
  Analysis,
  JournalEntry,
  JournalHeader,
  OperationOutcome,
  Segment,
} from "./generated.js";

/** An object with the other top-level keys that it came with: an action's results, a payload. */
export type WithExtra<Known> = Known & { [key: string]: unknown };

/** A whole journal. A torn last line is left out. */
export interface JournalFile {
  header: WithExtra<JournalHeader>;
  entries: Array<OperationOutcome | WithExtra<JournalEntry>>;
}

export interface Documents {
  "action-outcome": WithExtra<ActionOutcome>;
  "operation-outcome": OperationOutcome;
  journal: JournalFile;
  analysis: Analysis;
  segment: Segment;
}

export type Contract = keyof Documents;

export const CONTRACTS: readonly Contract[] = Object.freeze([
  "action-outcome",
  "operation-outcome",
  "journal",
  "analysis",
  "segment",
]);

/** Picks the operation outcomes from a parsed journal's entries. It checks nothing but `type`. */
export function isOperationOutcome(entry: JournalEntry): entry is OperationOutcome {
  return entry.type === "operation_outcome";
}
