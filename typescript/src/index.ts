/** One checked contract for what really happened when an agent did something. */

export * from "../../generated/typescript/standard.js";
export type * from "../../generated/typescript/types.js";
export type { JsonText } from "./checking.js";
export { assertValid, parse, parseJson, validate, validateJson } from "./checking.js";
export type { EvidenceChecker } from "./evidence/checker.js";
export { evidenceRuntime } from "./evidence/runtime.js";
export type { Code } from "./findings.js";
export type {
  ActionOutcome as Outcome,
  Contract,
  Documents,
  Human as OutcomeHuman,
  State as OutcomeState,
  Target as AxRef,
} from "./generated.js";
export { CONTRACTS, codes, limits } from "./generated.js";
export { InvalidDocument } from "./invalid-document.js";
export type { OutcomeFields } from "./kit/building.js";
export { nextStep, OUTCOME_STATES, OUTCOME_VERSION, outcome } from "./kit/building.js";
export * from "./kit/exits.js";
export { outcomeText } from "./kit/text.js";
export * from "./kit/verdicts.js";
export type { ActionOutcome, JournalFile, WithExtra } from "./models.js";
export { isOperationOutcome } from "./models.js";
export { isGenericAudience } from "./rules/action.js";
export type { ContractSchema, Issue } from "./standard.js";
export type { Options } from "./verdict.js";
