/** Which contract a document means to follow, and what it is if it follows none. */

import type { Contract } from "./contracts.js";
import { type Finding, finding, isObject, type JsonObject } from "./findings.js";
import { codes } from "./generated.js";
import { kindOf } from "./wording.js";

export function detect(value: unknown): Contract | undefined {
  if (!isObject(value)) return undefined;
  if (value.ax !== undefined) return "action-outcome";
  if (value.type === "operation_outcome") return "operation-outcome";
  if (value.type === "session") return "journal";
  if (isObject(value.root)) return "analysis";
  return isObject(value.trigger) || isObject(value.goal) ? "segment" : undefined;
}

/** Zi's event has the same `type` as the outcome inside it, so detection takes it for one. */
export function isZiEvent(value: JsonObject): boolean {
  return (
    value.type === "operation_outcome" && "outcome" in value && Object.keys(value).length === 2
  );
}

/** The one finding for a value that follows no contract. It shows none of the value. */
export function nearMiss(value: unknown): Finding {
  return finding(codes.CONTRACT_UNKNOWN, "", describe(value));
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return "found an array; check each of its items";
  if (!isObject(value)) return `found ${kindOf(value)}; expected an object`;
  const { type, result } = value;
  if (isZiEvent(value)) return "this is a Zi event; check the .outcome inside it";
  if (type === "session") {
    return "found a journal's header, which must be the whole first line of its own file";
  }
  if (type === "session_meta" && "payload" in value) return foreignLog("Codex");
  if ("type" in value && ["sessionId", "leafUuid", "snapshot"].some((key) => key in value)) {
    return foreignLog("Claude Code");
  }
  if (type === "entry_appended") return "this is a Zi event; check the .entry inside it";
  if (type === "session_event") return "this is a Zi RPC frame; check its .event.outcome";
  if (Array.isArray(value.outcomes)) return "this is a page from Zi; check each of its .outcomes";
  if (isObject(result) && "outcomes" in result) {
    return "this is a Zi RPC response; check each of its .result.outcomes";
  }
  if (isObject(value.outcome_analysis)) {
    return "this is a Zimmer response; check its .outcome_analysis";
  }
  if ([value.schema, value.kind].some((tag) => tag === "outcome/1" || tag === "ax.outcome/1")) {
    return 'this has an outcome tag of an older draft or another project; expected an "ax" key';
  }
  if ("error" in value && Object.keys(value).length === 1) {
    return "this is a bare error; expected it inside a refused or failed outcome/1";
  }
  return (
    'found an object of no known contract; expected an "ax" key, "type": "operation_outcome", ' +
    'or a "root", "trigger" or "goal" object'
  );
}

function foreignLog(tool: string): string {
  return `this is a session log of ${tool}; \`outcomes sessions import\` reads those`;
}
