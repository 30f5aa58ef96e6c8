/** The documents' types that no schema states. */

import type {
  ActionError,
  Human,
  JournalEntry,
  OperationOutcome,
  Parsed,
  Receipt,
  ActionOutcome as Shape,
} from "./generated.js";

/** What the `action.*` rules make each state carry. `Error` lets a builder ask for less. */
export type ByState<Error = ActionError> =
  | { state: "done" | "planned" }
  | { state: "queued" | "uncertain"; receipt: Receipt }
  | { state: "needs-human"; human: Human }
  | { state: "refused" | "failed"; error: Error };

/** A valid `outcome/1`. It narrows by `state`: one that is queued has its `receipt`. */
export type ActionOutcome = Shape & ByState;

/** An object with the other top-level keys that it came with: an action's results, a payload. */
export type WithExtra<Known> = Known & { [key: string]: unknown };

/** A whole journal. A torn last line is left out. */
export interface JournalFile {
  header: Parsed["journal-header"];
  entries: Array<Parsed["operation-outcome" | "journal-entry"]>;
}

/** Picks the operation outcomes from a parsed journal's entries. It checks nothing but `type`. */
export function isOperationOutcome(entry: JournalEntry): entry is OperationOutcome {
  return entry.type === "operation_outcome";
}
