// Generated from schemas/ by `nox -s generate`. Do not edit.

import { codePoints } from "../../typescript/src/counting.js";
import { isObject } from "../../typescript/src/findings.js";
import { type Faults, fault, isText, type Keys, missingKeys, under, unknownKeys, wrongChoice, wrongType } from "../../typescript/src/shape.js";
import { characters, didYouMean, items, oneOf, show } from "../../typescript/src/wording.js";
import * as messages from "./messages.js";

const keysAudience: Keys = [
  { key: "only", standIn: false },
  { key: "who", standIn: "" },
];
export function checkAudience(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"only": false, "who": ""});
  let all: Faults;
  if (value.only === undefined || value.who === undefined) all = missingKeys(value, keysAudience);
  if (value.only !== undefined) {
    const some = checkBoolean_1(value.only);
    if (some) all = under("only", some, all);
  }
  if (value.who !== undefined) {
    const some = checkString_2(value.who);
    if (some) all = under("who", some, all);
  }
  return all;
}

const keysTarget: Keys = [
  { key: "kind", standIn: "" },
  { key: "id", standIn: "" },
  { key: "name" },
];
export function checkTarget(value: unknown): Faults {
  if (!(isObject(value) || value === null)) return wrongType(value, "an object or null", {"kind": "", "id": ""});
  let all: Faults;
  if (isObject(value)) {
    if (value.kind === undefined || value.id === undefined) all = missingKeys(value, keysTarget);
    if (value.kind !== undefined) {
      const some = checkString_2(value.kind);
      if (some) all = under("kind", some, all);
    }
    if (value.id !== undefined) {
      const some = checkString_2(value.id);
      if (some) all = under("id", some, all);
    }
    if (value.name !== undefined) {
      const some = checkString_3(value.name);
      if (some) all = under("name", some, all);
    }
  }
  return all;
}

const keysPostcondition: Keys = [
  { key: "checked", standIn: false },
  { key: "holds", standIn: false, nullable: true },
  { key: "how", standIn: "" },
];
export function checkPostcondition(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"checked": false, "holds": false, "how": ""});
  let all: Faults;
  if (value.checked === undefined || value.holds === undefined || value.how === undefined) all = missingKeys(value, keysPostcondition);
  if (value.checked !== undefined) {
    const some = checkBoolean_1(value.checked);
    if (some) all = under("checked", some, all);
  }
  if (value.holds !== undefined) {
    const some = checkBoolean_4(value.holds);
    if (some) all = under("holds", some, all);
  }
  if (value.how !== undefined) {
    const some = checkString_2(value.how);
    if (some) all = under("how", some, all);
  }
  return all;
}

const keysReceipt: Keys = [
  { key: "id", standIn: "" },
  { key: "at", standIn: "" },
  { key: "by", standIn: "" },
  { key: "why", standIn: "", nullable: true },
];
export function checkReceipt(value: unknown): Faults {
  if (!(isObject(value) || value === null)) return wrongType(value, "an object or null", {"id": "", "at": "", "by": "", "why": ""});
  let all: Faults;
  if (isObject(value)) {
    if (value.id === undefined || value.at === undefined || value.by === undefined || value.why === undefined) all = missingKeys(value, keysReceipt);
    if (value.id !== undefined) {
      const some = checkString_2(value.id);
      if (some) all = under("id", some, all);
    }
    if (value.at !== undefined) {
      const some = checkString_2(value.at);
      if (some) all = under("at", some, all);
    }
    if (value.by !== undefined) {
      const some = checkString_2(value.by);
      if (some) all = under("by", some, all);
    }
    if (value.why !== undefined) {
      const some = checkString_5(value.why);
      if (some) all = under("why", some, all);
    }
  }
  return all;
}

const keysNextStep: Keys = [
  { key: "command", standIn: "" },
  { key: "why", standIn: "" },
  { key: "sourceCheckout" },
];
export function checkNextStep(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"command": "", "why": ""});
  let all: Faults;
  if (value.command === undefined || value.why === undefined) all = missingKeys(value, keysNextStep);
  if (value.command !== undefined) {
    const some = checkString_2(value.command);
    if (some) all = under("command", some, all);
  }
  if (value.why !== undefined) {
    const some = checkString_2(value.why);
    if (some) all = under("why", some, all);
  }
  if (value.sourceCheckout !== undefined) {
    const some = checkBoolean_6(value.sourceCheckout);
    if (some) all = under("sourceCheckout", some, all);
  }
  return all;
}

const keysActionError: Keys = [
  { key: "code", standIn: "" },
  { key: "exit", standIn: 0 },
  { key: "thing", standIn: "" },
  { key: "problem", standIn: "" },
  { key: "fix", standIn: "", nullable: true },
  { key: "message", standIn: "" },
];
export function checkActionError(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"code": "", "exit": 0, "thing": "", "problem": "", "fix": "", "message": ""});
  let all: Faults;
  if (value.code === undefined || value.exit === undefined || value.thing === undefined || value.problem === undefined || value.fix === undefined || value.message === undefined) all = missingKeys(value, keysActionError);
  if (value.code !== undefined) {
    const some = checkString_2(value.code);
    if (some) all = under("code", some, all);
  }
  if (value.exit !== undefined) {
    const some = checkInteger_7(value.exit);
    if (some) all = under("exit", some, all);
  }
  if (value.thing !== undefined) {
    const some = checkString_3(value.thing);
    if (some) all = under("thing", some, all);
  }
  if (value.problem !== undefined) {
    const some = checkString_3(value.problem);
    if (some) all = under("problem", some, all);
  }
  if (value.fix !== undefined) {
    const some = checkString_5(value.fix);
    if (some) all = under("fix", some, all);
  }
  if (value.message !== undefined) {
    const some = checkString_2(value.message);
    if (some) all = under("message", some, all);
  }
  return all;
}

const keysHuman: Keys = [
  { key: "reason", standIn: "" },
  { key: "resume", standIn: {"command": "", "why": ""} },
];
export function checkHuman(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"reason": "", "resume": {"command": "", "why": ""}});
  let all: Faults;
  if (value.reason === undefined || value.resume === undefined) all = missingKeys(value, keysHuman);
  if (value.reason !== undefined) {
    const some = checkString_2(value.reason);
    if (some) all = under("reason", some, all);
  }
  if (value.resume !== undefined) {
    const some = checkNextStep(value.resume);
    if (some) all = under("resume", some, all);
  }
  return all;
}

const keysActionOutcome: Keys = [
  { key: "ax", standIn: "" },
  { key: "action", standIn: "" },
  { key: "effect", standIn: "" },
  { key: "audience", standIn: {"only": false, "who": ""} },
  { key: "target", standIn: {"kind": "", "id": ""}, nullable: true },
  { key: "state", standIn: "" },
  { key: "summary", standIn: "" },
  { key: "postcondition", standIn: {"checked": false, "holds": false, "how": ""} },
  { key: "receipt", standIn: {"id": "", "at": "", "by": "", "why": ""}, nullable: true },
  { key: "next", standIn: [] },
  { key: "error" },
  { key: "human" },
];
export function checkActionOutcome(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"ax": "", "action": "", "effect": "", "audience": {"only": false, "who": ""}, "target": {"kind": "", "id": ""}, "state": "", "summary": "", "postcondition": {"checked": false, "holds": false, "how": ""}, "receipt": {"id": "", "at": "", "by": "", "why": ""}, "next": []});
  let all: Faults;
  if (value.ax === undefined || value.action === undefined || value.effect === undefined || value.audience === undefined || value.target === undefined || value.state === undefined || value.summary === undefined || value.postcondition === undefined || value.receipt === undefined || value.next === undefined) all = missingKeys(value, keysActionOutcome);
  if (value.ax !== undefined) {
    const some = checkString_8(value.ax);
    if (some) all = under("ax", some, all);
  }
  if (value.action !== undefined) {
    const some = checkString_2(value.action);
    if (some) all = under("action", some, all);
  }
  if (value.effect !== undefined) {
    const some = checkString_9(value.effect);
    if (some) all = under("effect", some, all);
  }
  if (value.audience !== undefined) {
    const some = checkAudience(value.audience);
    if (some) all = under("audience", some, all);
  }
  if (value.target !== undefined) {
    const some = checkTarget(value.target);
    if (some) all = under("target", some, all);
  }
  if (value.state !== undefined) {
    const some = checkString_10(value.state);
    if (some) all = under("state", some, all);
  }
  if (value.summary !== undefined) {
    const some = checkString_2(value.summary);
    if (some) all = under("summary", some, all);
  }
  if (value.postcondition !== undefined) {
    const some = checkPostcondition(value.postcondition);
    if (some) all = under("postcondition", some, all);
  }
  if (value.receipt !== undefined) {
    const some = checkReceipt(value.receipt);
    if (some) all = under("receipt", some, all);
  }
  if (value.next !== undefined) {
    const some = checkArray_11(value.next);
    if (some) all = under("next", some, all);
  }
  if (value.error !== undefined) {
    const some = checkActionError(value.error);
    if (some) all = under("error", some, all);
  }
  if (value.human !== undefined) {
    const some = checkHuman(value.human);
    if (some) all = under("human", some, all);
  }
  return all;
}

const keysOperationOutcome: Keys = [
  { key: "type", standIn: "" },
  { key: "id", standIn: "" },
  { key: "parentId", standIn: "", nullable: true },
  { key: "timestamp", standIn: "" },
  { key: "operationId", standIn: "" },
  { key: "capability", standIn: "" },
  { key: "operation", standIn: "" },
  { key: "result", standIn: "" },
  { key: "durationMs", standIn: 0 },
  { key: "evidence", standIn: null },
];
export function checkOperationOutcome(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"type": "", "id": "", "parentId": "", "timestamp": "", "operationId": "", "capability": "", "operation": "", "result": "", "durationMs": 0, "evidence": null});
  let all: Faults;
  if (value.type === undefined || value.id === undefined || value.parentId === undefined || value.timestamp === undefined || value.operationId === undefined || value.capability === undefined || value.operation === undefined || value.result === undefined || value.durationMs === undefined || value.evidence === undefined) all = missingKeys(value, keysOperationOutcome);
  for (const key in value) {
    if (key !== "type" && key !== "id" && key !== "parentId" && key !== "timestamp" && key !== "operationId" && key !== "capability" && key !== "operation" && key !== "result" && key !== "durationMs" && key !== "evidence") {
      all = unknownKeys(value, keysOperationOutcome, all);
      break;
    }
  }
  if (value.type !== undefined) {
    const some = checkString_12(value.type);
    if (some) all = under("type", some, all);
  }
  if (value.id !== undefined) {
    const some = checkString_3(value.id);
    if (some) all = under("id", some, all);
  }
  if (value.parentId !== undefined) {
    const some = checkString_5(value.parentId);
    if (some) all = under("parentId", some, all);
  }
  if (value.timestamp !== undefined) {
    const some = checkString_13(value.timestamp);
    if (some) all = under("timestamp", some, all);
  }
  if (value.operationId !== undefined) {
    const some = checkString_14(value.operationId);
    if (some) all = under("operationId", some, all);
  }
  if (value.capability !== undefined) {
    const some = checkString_15(value.capability);
    if (some) all = under("capability", some, all);
  }
  if (value.operation !== undefined) {
    const some = checkString_15(value.operation);
    if (some) all = under("operation", some, all);
  }
  if (value.result !== undefined) {
    const some = checkString_16(value.result);
    if (some) all = under("result", some, all);
  }
  if (value.durationMs !== undefined) {
    const some = checkInteger_17(value.durationMs);
    if (some) all = under("durationMs", some, all);
  }
  return all;
}

const keysJournalHeader: Keys = [
  { key: "type", standIn: "" },
  { key: "version", standIn: 0 },
  { key: "id", standIn: "" },
  { key: "timestamp", standIn: "" },
  { key: "cwd", standIn: "" },
];
export function checkJournalHeader(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"type": "", "version": 0, "id": "", "timestamp": "", "cwd": ""});
  let all: Faults;
  if (value.type === undefined || value.version === undefined || value.id === undefined || value.timestamp === undefined || value.cwd === undefined) all = missingKeys(value, keysJournalHeader);
  if (value.type !== undefined) {
    const some = checkString_18(value.type);
    if (some) all = under("type", some, all);
  }
  if (value.version !== undefined) {
    const some = checkInteger_19(value.version);
    if (some) all = under("version", some, all);
  }
  if (value.id !== undefined) {
    const some = checkString_3(value.id);
    if (some) all = under("id", some, all);
  }
  if (value.timestamp !== undefined) {
    const some = checkString_13(value.timestamp);
    if (some) all = under("timestamp", some, all);
  }
  if (value.cwd !== undefined) {
    const some = checkString_3(value.cwd);
    if (some) all = under("cwd", some, all);
  }
  return all;
}

const keysJournalEntry: Keys = [
  { key: "type", standIn: "" },
  { key: "id", standIn: "" },
  { key: "parentId", standIn: "", nullable: true },
  { key: "timestamp", standIn: "" },
];
export function checkJournalEntry(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"type": "", "id": "", "parentId": "", "timestamp": ""});
  let all: Faults;
  if (value.type === undefined || value.id === undefined || value.parentId === undefined || value.timestamp === undefined) all = missingKeys(value, keysJournalEntry);
  if (value.type !== undefined) {
    const some = checkString_3(value.type);
    if (some) all = under("type", some, all);
  }
  if (value.id !== undefined) {
    const some = checkString_3(value.id);
    if (some) all = under("id", some, all);
  }
  if (value.parentId !== undefined) {
    const some = checkString_5(value.parentId);
    if (some) all = under("parentId", some, all);
  }
  if (value.timestamp !== undefined) {
    const some = checkString_13(value.timestamp);
    if (some) all = under("timestamp", some, all);
  }
  return all;
}

const keysTrigger: Keys = [
  { key: "kind", standIn: "" },
  { key: "source", standIn: "" },
];
export function checkTrigger(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"kind": "", "source": ""});
  let all: Faults;
  if (value.kind === undefined || value.source === undefined) all = missingKeys(value, keysTrigger);
  if (value.kind !== undefined) {
    const some = checkString_20(value.kind);
    if (some) all = under("kind", some, all);
  }
  if (value.source !== undefined) {
    const some = checkString_21(value.source);
    if (some) all = under("source", some, all);
  }
  return all;
}

const keysGoal: Keys = [
  { key: "text", standIn: "" },
  { key: "kind", standIn: "" },
];
export function checkGoal(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"text": "", "kind": ""});
  let all: Faults;
  if (value.text === undefined || value.kind === undefined) all = missingKeys(value, keysGoal);
  if (value.text !== undefined) {
    const some = checkString_22(value.text);
    if (some) all = under("text", some, all);
  }
  if (value.kind !== undefined) {
    const some = checkString_23(value.kind);
    if (some) all = under("kind", some, all);
  }
  return all;
}

const keysSegmentOutcome: Keys = [
  { key: "kind", standIn: "" },
  { key: "explanation", standIn: "" },
];
export function checkSegmentOutcome(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"kind": "", "explanation": ""});
  let all: Faults;
  if (value.kind === undefined || value.explanation === undefined) all = missingKeys(value, keysSegmentOutcome);
  if (value.kind !== undefined) {
    const some = checkString_24(value.kind);
    if (some) all = under("kind", some, all);
  }
  if (value.explanation !== undefined) {
    const some = checkString_25(value.explanation);
    if (some) all = under("explanation", some, all);
  }
  return all;
}

export function checkSegmentMeta(value: unknown): Faults {
  if (!(isObject(value) || value === null)) return wrongType(value, "an object or null", {});
  let all: Faults;
  if (isObject(value)) {
    if (value.event_range !== undefined) {
      const some = checkArray_26(value.event_range);
      if (some) all = under("event_range", some, all);
    }
    if (value.wall_clock_s !== undefined) {
      const some = checkNumber_27(value.wall_clock_s);
      if (some) all = under("wall_clock_s", some, all);
    }
    if (value.tokens_in !== undefined) {
      const some = checkInteger_28(value.tokens_in);
      if (some) all = under("tokens_in", some, all);
    }
    if (value.tokens_out !== undefined) {
      const some = checkInteger_28(value.tokens_out);
      if (some) all = under("tokens_out", some, all);
    }
    if (value.model !== undefined) {
      const some = checkString_5(value.model);
      if (some) all = under("model", some, all);
    }
  }
  return all;
}

const keysSegment: Keys = [
  { key: "id", standIn: "" },
  { key: "trigger", standIn: {"kind": "", "source": ""} },
  { key: "goal", standIn: {"text": "", "kind": ""} },
  { key: "outcome", standIn: {"kind": "", "explanation": ""} },
  { key: "meta" },
  { key: "children" },
];
export function checkSegment(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"id": "", "trigger": {"kind": "", "source": ""}, "goal": {"text": "", "kind": ""}, "outcome": {"kind": "", "explanation": ""}});
  let all: Faults;
  if (value.id === undefined || value.trigger === undefined || value.goal === undefined || value.outcome === undefined) all = missingKeys(value, keysSegment);
  if (value.id !== undefined) {
    const some = checkString_3(value.id);
    if (some) all = under("id", some, all);
  }
  if (value.trigger !== undefined) {
    const some = checkTrigger(value.trigger);
    if (some) all = under("trigger", some, all);
  }
  if (value.goal !== undefined) {
    const some = checkGoal(value.goal);
    if (some) all = under("goal", some, all);
  }
  if (value.outcome !== undefined) {
    const some = checkSegmentOutcome(value.outcome);
    if (some) all = under("outcome", some, all);
  }
  if (value.meta !== undefined) {
    const some = checkSegmentMeta(value.meta);
    if (some) all = under("meta", some, all);
  }
  if (value.children !== undefined) {
    const some = checkArray_29(value.children);
    if (some) all = under("children", some, all);
  }
  return all;
}

const keysAnalysis: Keys = [
  { key: "session_id", standIn: 0 },
  { key: "root", standIn: {"id": "", "trigger": {"kind": "", "source": ""}, "goal": {"text": "", "kind": ""}, "outcome": {"kind": "", "explanation": ""}} },
  { key: "analyzer_session_id" },
  { key: "schema_version" },
  { key: "notes" },
];
export function checkAnalysis(value: unknown): Faults {
  if (!(isObject(value))) return wrongType(value, "an object", {"session_id": 0, "root": {"id": "", "trigger": {"kind": "", "source": ""}, "goal": {"text": "", "kind": ""}, "outcome": {"kind": "", "explanation": ""}}});
  let all: Faults;
  if (value.session_id === undefined || value.root === undefined) all = missingKeys(value, keysAnalysis);
  if (value.session_id !== undefined) {
    const some = checkInteger_30(value.session_id);
    if (some) all = under("session_id", some, all);
  }
  if (value.root !== undefined) {
    const some = checkSegment(value.root);
    if (some) all = under("root", some, all);
  }
  if (value.analyzer_session_id !== undefined) {
    const some = checkInteger_28(value.analyzer_session_id);
    if (some) all = under("analyzer_session_id", some, all);
  }
  if (value.schema_version !== undefined) {
    const some = checkString_31(value.schema_version);
    if (some) all = under("schema_version", some, all);
  }
  if (value.notes !== undefined) {
    const some = checkString_5(value.notes);
    if (some) all = under("notes", some, all);
  }
  return all;
}

export function checkBoolean_1(value: unknown): Faults {
  if (!(typeof value === "boolean")) return wrongType(value, "a boolean", false);
  return undefined;
}

export function checkString_2(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongType(value, "a string", "");
  if (!isText(value)) return fault(value, messages.schemaBlank("", show(value), "text that is not blank"));
  return undefined;
}

export function checkString_3(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongType(value, "a string", "");
  return undefined;
}

export function checkBoolean_4(value: unknown): Faults {
  if (!(typeof value === "boolean" || value === null)) return wrongType(value, "a boolean or null", false);
  return undefined;
}

export function checkString_5(value: unknown): Faults {
  if (!(typeof value === "string" || value === null)) return wrongType(value, "a string or null", "");
  return undefined;
}

export function checkBoolean_6(value: unknown): Faults {
  if (!(typeof value === "boolean")) return wrongChoice(value, [true], false);
  if (value !== true) return fault(value, messages.schemaEnum("", show(value), oneOf([true]), didYouMean(value, [true])));
  return undefined;
}

export function checkInteger_7(value: unknown): Faults {
  if (!((typeof value === "number" && Number.isInteger(value)))) return wrongType(value, "an integer", 0);
  if (value < -9007199254740991) return fault(value, messages.schemaRangeMinimum("", show(value), "-9007199254740991"));
  if (value > 9007199254740991) return fault(value, messages.schemaRangeMaximum("", show(value), "9007199254740991"));
  return undefined;
}

export function checkString_8(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["outcome/1"], "");
  if (value !== "outcome/1") return fault(value, messages.schemaEnum("", show(value), oneOf(["outcome/1"]), didYouMean(value, ["outcome/1"])));
  return undefined;
}

export function checkString_9(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["private", "others"], "");
  if (value !== "private" && value !== "others") return fault(value, messages.schemaEnum("", show(value), oneOf(["private", "others"]), didYouMean(value, ["private", "others"])));
  return undefined;
}

export function checkString_10(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["done", "queued", "planned", "needs-human", "uncertain", "refused", "failed"], "");
  if (value !== "done" && value !== "queued" && value !== "planned" && value !== "needs-human" && value !== "uncertain" && value !== "refused" && value !== "failed") return fault(value, messages.schemaEnum("", show(value), oneOf(["done", "queued", "planned", "needs-human", "uncertain", "refused", "failed"]), didYouMean(value, ["done", "queued", "planned", "needs-human", "uncertain", "refused", "failed"])));
  return undefined;
}

export function checkArray_11(value: unknown): Faults {
  if (!(Array.isArray(value))) return wrongType(value, "an array", []);
  if (value.length > 1000) return fault(value, messages.schemaItemsMany("", items(value.length), 1000), []);
  let all: Faults;
  for (let index = 0; index < value.length; index++) {
    const some = checkNextStep(value[index]);
    if (some) all = under(index, some, all);
  }
  return all;
}

export function checkString_12(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["operation_outcome"], "");
  if (value !== "operation_outcome") return fault(value, messages.schemaEnum("", show(value), oneOf(["operation_outcome"]), didYouMean(value, ["operation_outcome"])));
  return undefined;
}

const patternString_13 = /* @__PURE__ */ new RegExp("^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$", "u");
export function checkString_13(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongType(value, "a string", "");
  if (!patternString_13.test(value)) return fault(value, messages.schemaPatternTitled("", show(value), "an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00"));
  return undefined;
}

const patternString_14 = /* @__PURE__ */ new RegExp("^[^\\x00]*$", "u");
export function checkString_14(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongType(value, "a string", "");
  if (value.length < 2 * 1 && codePoints(value) < 1) return fault(value, messages.schemaLengthShort("", characters(codePoints(value)), 1));
  if (!patternString_14.test(value)) return fault(value, messages.schemaPatternTitled("", show(value), "an id without NUL"));
  return undefined;
}

const patternString_15 = /* @__PURE__ */ new RegExp("^[a-z][a-z0-9_-]*$", "u");
export function checkString_15(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongType(value, "a string", "");
  if (value.length > 64 && codePoints(value) > 64) return fault(value, messages.schemaLengthLong("", characters(codePoints(value)), 64));
  if (!patternString_15.test(value)) return fault(value, messages.schemaPatternTitled("", show(value), "a lowercase name: a-z first, then a-z, 0-9, _ or -"));
  return undefined;
}

export function checkString_16(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["succeeded", "failed", "cancelled"], "");
  if (value !== "succeeded" && value !== "failed" && value !== "cancelled") return fault(value, messages.schemaEnum("", show(value), oneOf(["succeeded", "failed", "cancelled"]), didYouMean(value, ["succeeded", "failed", "cancelled"])));
  return undefined;
}

export function checkInteger_17(value: unknown): Faults {
  if (!((typeof value === "number" && Number.isInteger(value)))) return wrongType(value, "an integer", 0);
  if (value < 0) return fault(value, messages.schemaRangeMinimum("", show(value), "0"));
  if (value > 9007199254740991) return fault(value, messages.schemaRangeMaximum("", show(value), "9007199254740991"));
  return undefined;
}

export function checkString_18(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["session"], "");
  if (value !== "session") return fault(value, messages.schemaEnum("", show(value), oneOf(["session"]), didYouMean(value, ["session"])));
  return undefined;
}

export function checkInteger_19(value: unknown): Faults {
  if (!((typeof value === "number" && Number.isInteger(value)))) return wrongChoice(value, [1, 2], 0);
  if (value !== 1 && value !== 2) return fault(value, messages.schemaEnum("", show(value), oneOf([1, 2]), didYouMean(value, [1, 2])));
  return undefined;
}

export function checkString_20(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["New", "Correction"], "");
  if (value !== "New" && value !== "Correction") return fault(value, messages.schemaEnum("", show(value), oneOf(["New", "Correction"]), didYouMean(value, ["New", "Correction"])));
  return undefined;
}

export function checkString_21(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["user", "agent", "subagent"], "");
  if (value !== "user" && value !== "agent" && value !== "subagent") return fault(value, messages.schemaEnum("", show(value), oneOf(["user", "agent", "subagent"]), didYouMean(value, ["user", "agent", "subagent"])));
  return undefined;
}

export function checkString_22(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongType(value, "a string", "");
  if (!isText(value)) return fault(value, messages.schemaBlank("", show(value), "text that is not blank"));
  if (value.length > 500 && codePoints(value) > 500) return fault(value, messages.schemaLengthLong("", characters(codePoints(value)), 500));
  return undefined;
}

export function checkString_23(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["Plan", "Action"], "");
  if (value !== "Plan" && value !== "Action") return fault(value, messages.schemaEnum("", show(value), oneOf(["Plan", "Action"]), didYouMean(value, ["Plan", "Action"])));
  return undefined;
}

export function checkString_24(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["Success", "Failure"], "");
  if (value !== "Success" && value !== "Failure") return fault(value, messages.schemaEnum("", show(value), oneOf(["Success", "Failure"]), didYouMean(value, ["Success", "Failure"])));
  return undefined;
}

export function checkString_25(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongType(value, "a string", "");
  if (!isText(value)) return fault(value, messages.schemaBlank("", show(value), "text that is not blank"));
  if (value.length > 140 && codePoints(value) > 140) return fault(value, messages.schemaLengthLong("", characters(codePoints(value)), 140));
  return undefined;
}

export function checkArray_26(value: unknown): Faults {
  if (!(Array.isArray(value) || value === null)) return wrongType(value, "an array or null", ["", ""]);
  if (Array.isArray(value) && value.length < 2) return fault(value, messages.schemaItemsExact("", items(value.length), 2), ["", ""]);
  if (Array.isArray(value) && value.length > 2) return fault(value, messages.schemaItemsExact("", items(value.length), 2), ["", ""]);
  let all: Faults;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const some = checkString_3(value[index]);
      if (some) all = under(index, some, all);
    }
  }
  return all;
}

export function checkNumber_27(value: unknown): Faults {
  if (!(typeof value === "number" || value === null)) return wrongType(value, "a number or null", 0);
  if (typeof value === "number" && value < -1.7976931348623157e+308) return fault(value, messages.schemaRangeMinimum("", show(value), "-1.7976931348623157e+308"));
  if (typeof value === "number" && value > 1.7976931348623157e+308) return fault(value, messages.schemaRangeMaximum("", show(value), "1.7976931348623157e+308"));
  return undefined;
}

export function checkInteger_28(value: unknown): Faults {
  if (!((typeof value === "number" && Number.isInteger(value)) || value === null)) return wrongType(value, "an integer or null", 0);
  if (typeof value === "number" && value < -9007199254740991) return fault(value, messages.schemaRangeMinimum("", show(value), "-9007199254740991"));
  if (typeof value === "number" && value > 9007199254740991) return fault(value, messages.schemaRangeMaximum("", show(value), "9007199254740991"));
  return undefined;
}

export function checkArray_29(value: unknown): Faults {
  if (!(Array.isArray(value) || value === null)) return wrongType(value, "an array or null", []);
  let all: Faults;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const some = checkSegment(value[index]);
      if (some) all = under(index, some, all);
    }
  }
  return all;
}

export function checkInteger_30(value: unknown): Faults {
  if (!((typeof value === "number" && Number.isInteger(value)) || typeof value === "string")) return wrongType(value, "an integer or a string", 0);
  if (typeof value === "string" && !isText(value)) return fault(value, messages.schemaBlank("", show(value), "text that is not blank"));
  if (typeof value === "number" && value < 1) return fault(value, messages.schemaRangeMinimum("", show(value), "1"));
  if (typeof value === "number" && value > 9007199254740991) return fault(value, messages.schemaRangeMaximum("", show(value), "9007199254740991"));
  return undefined;
}

export function checkString_31(value: unknown): Faults {
  if (!(typeof value === "string")) return wrongChoice(value, ["1"], "");
  if (value !== "1") return fault(value, messages.schemaEnum("", show(value), oneOf(["1"]), didYouMean(value, ["1"])));
  return undefined;
}
