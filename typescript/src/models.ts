/** The documents' types that no schema states. */

import type { JournalEntry, JournalHeader, OperationOutcome } from "./generated.js";

/** An object with the other top-level keys that it came with: an action's results, a payload. */
export type WithExtra<Known> = Known & { [key: string]: unknown };

/** A whole journal. A torn last line is left out. */
export interface JournalFile {
  header: WithExtra<JournalHeader>;
  entries: Array<OperationOutcome | WithExtra<JournalEntry>>;
}

/** Picks the operation outcomes from a parsed journal's entries. It checks nothing but `type`. */
export function isOperationOutcome(entry: JournalEntry): entry is OperationOutcome {
  return entry.type === "operation_outcome";
}
