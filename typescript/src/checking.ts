/** The library's ways to get a verdict, or a typed document. */

import { CONTRACTS, type Contract, type Documents } from "./contracts.js";
import { checkText, checkValue, type Job } from "./documents.js";
import { codes, type Problem, type Validation, words } from "./generated.js";
import { type Options, Report } from "./report.js";
import type { Text } from "./text.js";
import { didYouMean, either, kindOf, plural, show } from "./wording.js";

/** JSON text, as a string or as UTF-8 bytes. */
export type JsonText = string | Uint8Array | ArrayBuffer;

const CODES = Object.values(codes);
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

/**
 * Check the JSON text of exactly one document, or of one whole journal.
 *
 * Without `contract`, it is detected. Bad JSON gives problems and never throws.
 *
 * @throws RangeError for an unknown contract or rule code.
 */
export function validateJson(text: JsonText, contract?: Contract, options?: Options): Validation {
  const job = jobFor(contract, false, options);
  checkText(asText(text), job);
  return job.report.validation();
}

/**
 * Check a value, with the verdict that its JSON text would get.
 *
 * What JSON cannot hold, such as NaN, a Map or a Date, is the problem `json.not-json`. With the
 * contract "journal", the value is a `JournalFile`, or an array of the header and the entries.
 *
 * @throws RangeError for an unknown contract or rule code.
 */
export function validate(value: unknown, contract?: Contract, options?: Options): Validation {
  const job = jobFor(contract, false, options);
  checkValue(value, job);
  return job.report.validation();
}

/**
 * The typed document in some JSON text. Warnings do not stop it.
 *
 * @throws InvalidDocument with every problem.
 */
export function parseJson<C extends Contract>(text: JsonText, contract?: C): Documents[C] {
  return parsed((job) => checkText(asText(text), job), contract) as Documents[C];
}

/**
 * A value as a typed document, which may be the same object. Warnings do not stop it.
 *
 * @throws InvalidDocument with every problem.
 */
export function parse<C extends Contract>(value: unknown, contract?: C): Documents[C] {
  return parsed((job) => checkValue(value, job), contract) as Documents[C];
}

function parsed(check: (job: Job) => unknown, contract?: Contract, options?: Options): unknown {
  const job = jobFor(contract, true, options);
  const document = check(job);
  const validation = job.report.validation();
  if (validation.ok) return document;
  if (validation.omitted && validation.problems.some(({ severity }) => severity === "warning")) {
    return parsed(check, contract, { ignore: words.WARNINGS }); // They may crowd out an error.
  }
  throw new InvalidDocument(validation);
}

function jobFor(contract: Contract | null | undefined, keep: boolean, options?: Options): Job {
  if (contract !== undefined && contract !== null && !CONTRACTS.includes(contract)) {
    const hint = didYouMean(contract, CONTRACTS);
    throw new RangeError(`${show(contract)} is not a contract${hint}; use ${either(CONTRACTS)}`);
  }
  if (options?.ignore) checkCodes(options.ignore);
  return { contract: contract ?? undefined, report: new Report(options), keep };
}

function checkCodes(ignored: Options["ignore"]): void {
  if (!Array.isArray(ignored)) {
    throw new TypeError(`ignore is ${kindOf(ignored)}; expected an array of rule codes`);
  }
  for (const code of ignored) {
    if (!CODES.includes(code)) {
      throw new RangeError(`${show(code)} is not a rule's code${didYouMean(code, CODES)}`);
    }
  }
}

function asText(text: JsonText): Text {
  if (typeof text === "string" || text instanceof Uint8Array) return text;
  if (text instanceof ArrayBuffer) return new Uint8Array(text);
  const view: unknown = text; // Another realm's bytes are no instance of this one's.
  if (ArrayBuffer.isView(view))
    return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  throw new TypeError(
    `expected JSON text as a string or bytes, not ${kindOf(text)}; ` +
      "for a value, use validate() or parse()",
  );
}

function summary({ problems, omitted }: Validation): string {
  const errors = problems.filter(({ severity }) => severity === "error");
  const count = plural(errors.length, "error") + (omitted ? " or more" : "");
  const lines = errors.slice(0, LISTED).map(({ line, pointer, message, code }) => {
    // A key may hold control characters, which must not reach a terminal.
    const where = JSON.stringify(pointer).slice(1, -1) || "the document";
    return `  ${line ? `line ${line}, ` : ""}${where}: ${message} [${code}]`;
  });
  return [`The document is invalid; it has ${count}:`, ...lines].join("\n");
}
