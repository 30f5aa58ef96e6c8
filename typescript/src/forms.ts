/** How one JSON value is checked against one shape and its rules. */

import * as validators from "../../generated/typescript/validators.js";
import { type Finding, inOrder, isBelow, type JsonObject } from "./findings.js";
import type { Segment } from "./generated.js";
import { actionLimit, checkAction } from "./rules/action.js";
import { checkEntry } from "./rules/journal.js";
import { checkOperation } from "./rules/operation.js";
import { analysisLimit, checkAnalysis, checkTree, treeLimit } from "./rules/segment.js";
import { type Fault, type ShapeName, shapeFindings } from "./shape.js";
import { withStandIns } from "./standins.js";
import type { Text } from "./text.js";

export interface Form {
  /** Names a fault past which nothing else is checked. It comes before `check`. */
  limit?: ((value: JsonObject) => Finding | undefined) | undefined;
  /** Every finding of shape and meaning, in the order of the document. */
  check(value: unknown, source?: Text): Finding[];
}

function form<Model>(
  name: ShapeName & keyof typeof validators,
  rules: (model: Model, source?: Text) => Finding[],
  limit?: Form["limit"],
): Form {
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every validator is used
  const hasShape: { (value: unknown): boolean; errors?: Fault[] } = validators[name];

  function check(value: unknown, source?: Text): Finding[] {
    if (hasShape(value)) return inOrder(rules(value as Model, source), value);
    const faults = shapeFindings(hasShape.errors?.splice(0) ?? []);
    const findings = unaffected(rules(withStandIns({ $ref: name }, value) as Model), faults);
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
  segment: form("Segment", (root: Segment) => checkTree(root), treeLimit),
};
export const HEADER = form("JournalHeader", () => []);
export const ENTRY = form("JournalEntry", checkEntry);
