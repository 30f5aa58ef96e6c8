/** Checking one document, from its text or from memory, into a verdict. */

import { detect, nearMiss, wrapper } from "../../generated/typescript/detection.js";
import type { DocumentTypes } from "./document-type.js";
import { isObject, Unreadable } from "./findings.js";
import type { Contract } from "./generated.js";
import { checkJournal } from "./journals.js";
import { isBlank, isWide, linesOf, read, type Text, withoutBom } from "./text.js";
import { isSurelyJson, textOf } from "./values.js";
import type { Verdict } from "./verdict.js";

/** What a caller wants checked. With `keep`, a journal's lines are returned, and not dropped. */
export interface Job {
  contract: Contract | undefined;
  verdict: Verdict;
  keep: boolean;
  /** The package's own, or those with a team's rule for evidence. */
  types: DocumentTypes;
}

/** Check JSON text, and return the document. That is of use only if the verdict passes it. */
export function checkText(text: Text, job: Job): unknown {
  const body = withoutBom(text);
  if (job.contract === "journal" && !isBlank(body) && !isWide(text)) return journalOf(text, job);
  const value = read(body);
  if (!job.contract && startsWithHeader(body, value)) return journalOf(text, job);
  if (value instanceof Unreadable) return job.verdict.stop(value.finding);
  return checkJson(value, job, body);
}

/** Check a value as its JSON text would be, and return the document. */
export function checkValue(value: unknown, job: Job): unknown {
  const isJournal = (job.contract ?? detect(value)) === "journal";
  if (!isJournal && isSurelyJson(value)) return checkJson(value, job);
  const lines = (isJournal ? journalLines(value) : [value]).map(textOf);
  for (const [index, line] of lines.entries()) {
    if (line instanceof Unreadable) {
      return job.verdict.stop(line.finding, isJournal ? index + 1 : undefined);
    }
  }
  return checkText(lines.join("\n"), job);
}

function checkJson(value: unknown, { contract, verdict, types }: Job, source?: Text): unknown {
  const name = contract ?? detect(value);
  const wrapped = wrapper(value);
  if (wrapped || !name || name === "journal") return verdict.stop(wrapped ?? nearMiss(value));
  const { limit, check } = types[name];
  const pastLimit = isObject(value) && limit?.(value);
  if (pastLimit) verdict.stop(pastLimit);
  else verdict.add(check(value, source));
  return value;
}

/** Whether the first line is a journal's header. `whole` is what reading all the text gave. */
function startsWithHeader(body: Text, whole: unknown): boolean {
  if (!(whole instanceof Unreadable) && detect(whole) !== "journal") return false;
  const [first = ""] = linesOf(body).next().value ?? [];
  return detect(first.length === body.length ? whole : read(first)) === "journal";
}

function journalOf(text: Text, { verdict, keep, types }: Job): unknown {
  const values: unknown[] = [];
  checkJournal(text, types, verdict, keep ? values : undefined);
  return { header: values[0], entries: values.slice(1) };
}

/** The lines of a `JournalFile`, or of an array of a header and entries. */
function journalLines(value: unknown): unknown[] {
  if (Array.isArray(value)) return [...value];
  const isFile = isObject(value) && "header" in value && Array.isArray(value.entries);
  return isFile ? [value.header, ...(value.entries as unknown[])] : [value];
}
