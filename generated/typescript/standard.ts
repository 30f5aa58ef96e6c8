// Generated from schemas/ by `nox -s generate`. Do not edit.

import { schemaOf } from "../../typescript/src/standard.js";

export const actionOutcomeSchema = /* @__PURE__ */ schemaOf("action-outcome");
export const operationOutcomeSchema = /* @__PURE__ */ schemaOf("operation-outcome");
export const journalSchema = /* @__PURE__ */ schemaOf("journal");
export const analysisSchema = /* @__PURE__ */ schemaOf("analysis");
export const segmentSchema = /* @__PURE__ */ schemaOf("segment");
