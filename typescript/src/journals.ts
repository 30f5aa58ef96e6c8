/** Checking a journal, a line at a time. */

import { type Finding, finding, isObject, type JsonObject, Unreadable } from "./findings.js";
import { ENTRY, FORMS, HEADER } from "./forms.js";
import { codes, limits } from "./generated.js";
import type { Report } from "./report.js";
import { Chain, headerLimit } from "./rules/journal.js";
import { byteLength, isOver, lineEnding, linesOf, read, type Text, withoutBom } from "./text.js";
import { figure } from "./wording.js";

const TORN = finding(codes.JOURNAL_TORN_LINE, "", "the last line is cut short, and was skipped");
const NO_HEADER = finding(codes.JOURNAL_HEADER, "", 'expected a header, with "type": "session"');
const SECOND_HEADER = finding(codes.JOURNAL_HEADER, "", "found a second header; expected an entry");
const TEARS: string[] = [codes.JSON_SYNTAX, codes.JSON_ENCODING];

/** Check a whole journal. The value of each readable line is added to `values`, if that is given. */
export function checkJournal(text: Text, report: Report, values?: unknown[]): void {
  let chain: Chain | undefined;
  for (const [line, number] of linesOf(withoutBom(text))) {
    const value = read(line);
    if (!(value instanceof Unreadable)) values?.push(value);
    if (chain) {
      report.add(checkEntry(value, line, chain), number);
      continue;
    }
    const foreign = isHeader(value) && headerLimit(value);
    if (foreign) {
      report.stop(foreign, number);
      return;
    }
    const findings = checkHeader(value);
    report.add(findings, number);
    chain = new Chain(findings.length ? undefined : null);
  }
  if (isOver(text, limits.MAX_ZI_JOURNAL_BYTES)) {
    const most = figure(limits.MAX_ZI_JOURNAL_BYTES);
    const message = `found ${figure(byteLength(text))} bytes; Zi reads at most ${most}`;
    report.add([finding(codes.JOURNAL_TOO_LARGE, "", message)], 1);
  }
}

function isHeader(value: unknown): value is JsonObject {
  return isObject(value) && value.type === "session";
}

function checkHeader(value: unknown): Finding[] {
  if (value instanceof Unreadable) return [value.finding];
  return isHeader(value) ? HEADER.check(value) : [NO_HEADER];
}

function checkEntry(value: unknown, line: Text, chain: Chain): Finding[] {
  if (value instanceof Unreadable) {
    const torn = TEARS.includes(value.finding.code) && !lineEnding(line);
    return [torn ? TORN : value.finding, ...chain.link()];
  }
  if (isHeader(value)) return [SECOND_HEADER, ...chain.link()];
  if (!isObject(value)) return [...ENTRY.check(value), ...chain.link()];

  const isOutcome = value.type === "operation_outcome";
  const findings = (isOutcome ? FORMS["operation-outcome"] : ENTRY).check(value, line);
  const misplaced = chain.link(
    sound<string>(value.id, "/id", findings),
    sound<string | null>(value.parentId, "/parentId", findings),
    isOutcome ? sound<string>(value.operationId, "/operationId", findings) : undefined,
  );
  return misplaced.length ? misplaced.concat(findings) : findings;
}

/** A field's value, unless it has the wrong shape. */
function sound<Field>(value: unknown, pointer: string, findings: Finding[]): Field | undefined {
  for (const found of findings) {
    if (found.pointer === pointer && /^(json|schema)\./.test(found.code)) return undefined;
  }
  return value as Field;
}
