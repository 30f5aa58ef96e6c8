/** Ouro's checks of an outcome, answered by the one checker. */

import { validate } from "../checking.js";
import { type ActionOutcome, codes, type Severity } from "../generated.js";

/** What makes an outcome untrustworthy is an error; an honest gap is a warning. */
export interface OutcomeValidation {
  ok: boolean;
  errors: string[];
  warnings: string[];
}

/** With one of these, the shape was not even looked at. */
const UNCHECKED: string[] = [codes.ACTION_VERSION, codes.ACTION_TOO_MANY_STEPS];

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
  return problems.every(({ code }) => code.startsWith("action.") && !UNCHECKED.includes(code));
}
