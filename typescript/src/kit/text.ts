/** An outcome as text for a person, character for character as Ouro writes it. */

import type { ActionError, ActionOutcome } from "../generated.js";

export const NOT_CHECKED = "not checked";

/** The summary, what was checked and what to do next; or the one line of an error. */
export function outcomeText(o: ActionOutcome, tool: string): string {
  const error = errorOf(o);
  return error ? onOneLine(`${tool}: ${recomputed(error)}`) : [...lines(o)].join("\n");
}

/** The error of a refusal or a failure. In any other state, an error has no say. */
export function errorOf({ state, error }: ActionOutcome): ActionError | undefined {
  return state === "refused" || state === "failed" ? error : undefined;
}

/** An error's `message`, from its parts. */
export function errorMessage(thing: string, problem: string, fix: string | null): string {
  const message = `${thing}: ${withoutStop(problem.trim())}.`;
  return fix === null ? message : `${message} Fix: ${withoutStop(fix.trim())}.`;
}

/** Ouro itself asks only for `code` and `message`, so the parts may be missing or junk. */
function recomputed({ thing, problem, fix = null, message }: ActionError): string {
  const hasParts = [thing, problem, fix ?? ""].every((part) => typeof part === "string");
  return hasParts ? errorMessage(thing, problem, fix) : message;
}

function* lines({ summary, postcondition, receipt, human, next }: ActionOutcome) {
  yield summary;
  const how = withoutStop(postcondition.how);
  if (postcondition.checked && postcondition.holds !== null) {
    yield postcondition.holds ? `Checked: ${how}.` : `Checked: ${how} (it does not hold).`;
  } else if (how !== NOT_CHECKED) {
    yield `Not checked yet: ${how}.`;
  }
  if (receipt) yield `Receipt: ${receipt.id}`;
  // Outside `needs-human`, Ouro does not check it.
  if (typeof human?.reason === "string" && typeof human.resume?.command === "string") {
    yield `Needs the person: ${withoutStop(human.reason)}. Then: ${human.resume.command}`;
  }
  for (const { command, why } of next) yield `Next: ${command}  (${why})`;
}

/** A loop, since a regex anchored only at the end takes quadratic time on a long run of dots. */
function withoutStop(text: string): string {
  let end = text.length;
  while (/[.\s]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function onOneLine(text: string): string {
  return text.replace(/\s+/g, (run) => (/[\r\n]/.test(run) ? " " : run));
}
