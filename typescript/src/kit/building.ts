/** Building an outcome, with defaults that claim nothing. */

import { type ActionError, type ActionOutcome, type NextStep, words } from "../generated.js";
import type { ByState, ActionOutcome as Complete } from "../models.js";
import { errorMessage, NOT_CHECKED } from "./text.js";

export const OUTCOME_VERSION = /* @__PURE__ */ (() => words.ACTION_VERSION)();
export const OUTCOME_STATES = /* @__PURE__ */ (() => Object.freeze(words.ACTION_STATES))();

type Needed = "action" | "state" | "summary";

/** What `outcome` takes: the action, its state and summary, and whatever else is known. */
export type OutcomeFields = Pick<ActionOutcome, Needed> &
  Partial<Omit<ActionOutcome, Needed | "ax" | "error">> & { error?: Omit<ActionError, "message"> };

/**
 * An outcome that is private, seen only by you and not checked, unless you say otherwise.
 *
 * An error's `message` is written from its parts. Nothing is validated here: pass what is known,
 * and `validateOutcome` says what is missing.
 */
export function outcome(fields: OutcomeFields & ByState<object>): Complete;
export function outcome(fields: OutcomeFields): ActionOutcome;
export function outcome(fields: OutcomeFields): ActionOutcome | Complete {
  const { error, human } = fields;
  return {
    ax: OUTCOME_VERSION,
    action: fields.action,
    effect: fields.effect ?? "private",
    audience: fields.audience ?? { only: true, who: "only you" },
    target: fields.target ?? null,
    state: fields.state,
    summary: fields.summary,
    postcondition: fields.postcondition ?? { checked: false, holds: null, how: NOT_CHECKED },
    receipt: fields.receipt ?? null,
    next: fields.next ?? [],
    ...(error && { error: withMessage(error) }),
    ...(human && { human }),
  };
}

/** An exact command that is worth running next, and why. */
export function nextStep(command: string, why: string): NextStep {
  return { command, why };
}

function withMessage({ code, exit, thing, problem, fix = null }: Omit<ActionError, "message">) {
  return { code, exit, thing, problem, fix, message: errorMessage(thing, problem, fix) };
}
