/** The hand-written rules of each shape. A shape that is not here has none. */

import type { Finding, JsonObject } from "../findings.js";
import type { Shapes } from "../generated.js";
import type { Text } from "../text.js";
import { actionLimit, checkAction } from "./action.js";
import { checkEntry, headerLimit } from "./journal.js";
import { checkOperation } from "./operation.js";
import { analysisLimit, checkAnalysis, checkTree, treeLimit } from "./segment.js";

export interface Rules<Model> {
  /** The findings of meaning. `source` is the text that the model was read from, if any. */
  check?: (model: Model, source?: Text) => Finding[];
  /** Names a fault past which nothing else is checked, in a value of any shape. */
  limit?: (value: JsonObject) => Finding | undefined;
}

export const RULES: { [Name in keyof Shapes]?: Rules<Shapes[Name]> } = {
  "action-outcome": { check: checkAction, limit: actionLimit },
  "operation-outcome": { check: checkOperation },
  "journal-header": { limit: headerLimit },
  "journal-entry": { check: checkEntry },
  analysis: { check: checkAnalysis, limit: analysisLimit },
  segment: { check: (root) => checkTree(root), limit: treeLimit },
};
