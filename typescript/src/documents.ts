/** Checking one document, from its text or from memory, into a verdict. */

import { detect, nearMiss, wrapper } from "../../generated/typescript/detection.js";
import { isObject, Unreadable } from "./findings.js";
import type { Job } from "./job.js";
import { checkJournal } from "./journals.js";
import { firstLine, isBlank, isWide, read, type Text, withoutBom } from "./text.js";
import { isSurelyJson, textOf } from "./values.js";

/** Check JSON text, and return the document. That is of use only if the verdict passes it. */
export function checkText(text: Text, job: Job): unknown {
  const body = withoutBom(text);
  if (job.contract === "journal" && !isBlank(body) && !isWide(text)) return checkJournal(text, job);
  // A journal is known by its first line, so that the rest of it is not read twice.
  const first = job.contract ? body : firstLine(body);
  const isWhole = first.length === body.length;
  const head = isWhole || mayBeObject(first) ? read(first) : undefined;
  if (!job.contract && detect(head) === "journal") return checkJournal(text, job);
  const value = isWhole ? head : read(body);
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

/** Spares an indented document a failed reading of its first line, which is slow. */
function mayBeObject(line: Text): boolean {
  return typeof line === "string" ? line.includes("}") : line.includes("}".charCodeAt(0));
}

/** The lines of a `JournalFile`, or of an array of a header and entries. */
function journalLines(value: unknown): unknown[] {
  if (Array.isArray(value)) return [...value];
  const isFile = isObject(value) && "header" in value && Array.isArray(value.entries);
  return isFile ? [value.header, ...(value.entries as unknown[])] : [value];
}
