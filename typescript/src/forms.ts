/** How one JSON value is checked against one shape and its rules. */

import * as validators from "../../generated/typescript/validators.js";
import { type Finding, inOrder, isBelow, type JsonObject } from "./findings.js";
import { actionLimit, checkAction } from "./rules/action.js";
import { checkEntry } from "./rules/journal.js";
import { checkOperation } from "./rules/operation.js";
import { analysisLimit, checkAnalysis, checkTree, treeLimit } from "./rules/segment.js";
import { type Fault, shapeFindings } from "./shape.js";
import { type ShapeName, withStandIns } from "./standins.js";

export interface Form {
  /** Names a fault past which nothing else is checked. It comes before `check`. */
  limit?: ((value: JsonObject) => Finding | undefined) | undefined;
  /** Every finding of shape and meaning, in the order of the document. */
  check(value: unknown): Finding[];
}

function form<Model>(
  name: ShapeName & keyof typeof validators,
  rules: (model: Model) => Finding[],
  limit?: Form["limit"],
): Form {
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every validator is used
  const hasShape: { (value: unknown): boolean; errors?: Fault[] } = validators[name];

  function check(value: unknown): Finding[] {
    if (hasShape(value)) return inOrder(rules(value as Model), value);
    const faults = shapeFindings(hasShape.errors?.splice(0) ?? []);
    const findings = unaffected(rules(withStandIns(name, value) as Model), faults);
    return inOrder(faults.concat(findings), value);
  }

  return { limit, check };
}

/** The findings that do not depend on a field at or below a fault. */
function unaffected(findings: Finding[], faults: Finding[]): Finding[] {
  const faulted = new Set(faults.map(({ pointer }) => pointer));
  const isSound = (pointer: string) => !faulted.has(pointer) && !isBelow(pointer, faulted);
  return findings.filter(({ pointer, restsOn }) => isSound(pointer) && isSound(restsOn ?? ""));
}

/** The contracts whose document is one JSON value. */
export const FORMS = {
  "action-outcome": form("ActionOutcome", checkAction, actionLimit),
  "operation-outcome": form("OperationOutcome", checkOperation),
  analysis: form("Analysis", checkAnalysis, analysisLimit),
  segment: form("Segment", checkTree, treeLimit),
};
export const HEADER = form("JournalHeader", () => []);
export const ENTRY = form("JournalEntry", checkEntry);
