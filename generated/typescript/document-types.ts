// Generated from schemas/ by `nox -s generate`. Do not edit.

import { documentType } from "../../typescript/src/document-type.js";
import * as shapes from "./shapes.js";

export const DOCUMENT_TYPES = {
  "action-outcome": /* @__PURE__ */ documentType("action-outcome", shapes.checkActionOutcome),
  "operation-outcome": /* @__PURE__ */ documentType("operation-outcome", shapes.checkOperationOutcome),
  "journal-header": /* @__PURE__ */ documentType("journal-header", shapes.checkJournalHeader),
  "journal-entry": /* @__PURE__ */ documentType("journal-entry", shapes.checkJournalEntry),
  "analysis": /* @__PURE__ */ documentType("analysis", shapes.checkAnalysis),
  "segment": /* @__PURE__ */ documentType("segment", shapes.checkSegment),
};
