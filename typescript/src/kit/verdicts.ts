/** Ouro's checks of an outcome, answered by the one checker. */

import { validate } from "../checking.js";
import { type ActionOutcome, type Severity, words } from "../generated.js";

/** What makes an outcome untrustworthy is an error; an honest gap is a warning. */
export interface OutcomeValidation {
  ok: boolean;
  errors: string[];
  warnings: string[];
}

/** Check an outcome's shape and its meaning. */
export function validateOutcome(value: unknown): OutcomeValidation {
  const { ok, problems } = validate(value, "action-outcome");
  const messages = (wanted: Severity) =>
    problems
      .filter(({ severity }) => severity === wanted)
      .map(({ pointer, message }) => (pointer ? `${pointer}: ${message}` : message));
  return { ok, errors: messages("error"), warnings: messages("warning") };
}

/** Whether a value has the shape of an outcome; `validateOutcome` also checks its meaning. */
export function isOutcome(value: unknown): value is ActionOutcome {
  const { problems } = validate(value, "action-outcome");
  const stops: readonly string[] = words.STOPS; // With one of these, the shape was not looked at.
  return problems.every(({ code }) => code.startsWith("action.") && !stops.includes(code));
}
