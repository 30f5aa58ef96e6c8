// Generated from schemas/ by `nox -s generate`. Do not edit.

import { type Finding, isObject } from "../../typescript/src/findings.js";
import { type Contract } from "./contracts.js";
import * as messages from "./messages.js";

/** The contract that a value means to follow. */
export function detect(value: unknown): Contract | undefined {
  if (!isObject(value)) return undefined;
  if (value.ax !== undefined) return "action-outcome";
  if (value.type === "operation_outcome") return "operation-outcome";
  if (value.type === "session") return "journal";
  if (isObject(value.root)) return "analysis";
  if (isObject(value.trigger) || isObject(value.goal)) return "segment";
  return undefined;
}

/** The finding for a value that wraps a document, and may bear its mark. */
export function wrapper(value: unknown): Finding | undefined {
  if (!isObject(value)) return undefined;
  if (value.type === "operation_outcome" && value.outcome !== undefined && Object.keys(value).length <= 2) return messages.contractUnknownZiOutcomeEvent("");
  return undefined;
}

/** The one finding for a value that follows no contract. It shows none of it. */
export function nearMiss(value: unknown): Finding {
  if (Array.isArray(value)) return messages.contractUnknownArray("");
  if (!isObject(value)) return messages.contractUnknownScalar("", value);
  if (value.type === "session") return messages.contractUnknownJournalHeader("");
  if (value.type === "session_meta" && value.payload !== undefined) return messages.contractUnknownCodexLog("");
  if (value.type !== undefined && value.sessionId !== undefined || value.type !== undefined && value.leafUuid !== undefined || value.type !== undefined && value.snapshot !== undefined) return messages.contractUnknownClaudeCodeLog("");
  if (value.type === "entry_appended") return messages.contractUnknownZiEntryEvent("");
  if (value.type === "session_event") return messages.contractUnknownZiFrame("");
  if (Array.isArray(value.outcomes)) return messages.contractUnknownZiPage("");
  if (isObject(value.result) && value.result.outcomes !== undefined) return messages.contractUnknownZiResponse("");
  if (isObject(value.outcome_analysis)) return messages.contractUnknownZimmerResponse("");
  if (value.schema === "outcome/1" || value.schema === "ax.outcome/1" || value.kind === "outcome/1" || value.kind === "ax.outcome/1") return messages.contractUnknownOldTag("");
  if (value.error !== undefined && Object.keys(value).length <= 1) return messages.contractUnknownBareError("");
  return messages.contractUnknownObject("");
}
