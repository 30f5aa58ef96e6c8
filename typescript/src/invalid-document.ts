/** The error for a document that was wanted typed, and is not valid. */

import { type Problem, phrases, type Validation } from "./generated.js";
import { counted } from "./wording.js";

/** How many problems the message lists. */
const LISTED = 10;

/** A document breaks its contract. `problems` lists how, and `validation` is the verdict. */
export class InvalidDocument extends Error {
  override readonly name = "InvalidDocument";
  readonly problems: Problem[];

  constructor(readonly validation: Validation) {
    super(summary(validation));
    this.problems = validation.problems;
  }
}

function summary({ problems, omitted }: Validation): string {
  const errors = problems.filter(({ severity }) => severity === "error");
  // With `strict`, warnings alone can fail it.
  const [failing, count] = errors.length
    ? [errors, counted(errors.length, phrases.oneError, phrases.errors)]
    : [problems, counted(problems.length, phrases.oneWarning, phrases.warnings)];
  // While a warning is listed beside errors, no error has been left out.
  const isCut = omitted > 0 && failing.length === problems.length;
  const head = phrases.invalidDocument(isCut ? phrases.orMore(count) : count);
  return [head, ...failing.slice(0, LISTED).map(lineOf)].join("\n");
}

function lineOf({ line, pointer, message, code }: Problem): string {
  // A key may hold control characters, which must not reach a terminal.
  const where = JSON.stringify(pointer).slice(1, -1) || phrases.wholeDocument();
  return `  ${line ? phrases.onLine(String(line), where) : where}: ${message} [${code}]`;
}
