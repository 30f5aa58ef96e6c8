/** Adding findings up to a verdict. */

import type { Code, Finding } from "./findings.js";
import { codes, type Problem, type Validation, words } from "./generated.js";

export interface Options {
  /** Warnings fail too. */
  strict?: boolean | undefined;
  /** Rule codes to leave out. */
  ignore?: readonly Code[] | undefined;
  /** How many problems to list (1,000); the verdict still covers everything. */
  maxProblems?: number | undefined;
}

const MAX_PROBLEMS = 1000;
const WARNINGS = new Set<Code>(words.WARNINGS);

/** The verdict so far on one document. */
export class Report {
  private readonly problems: Problem[] = [];
  private omitted = 0;
  private documents = 1;
  private failed = false;

  constructor(private readonly options: Options = {}) {}

  /** Record findings, which in a journal are those of one `line`. */
  add(findings: Finding[], line?: number): void {
    for (const { code, pointer, message, place } of findings) {
      if (this.options.ignore?.includes(code)) continue;
      const severity = WARNINGS.has(code) ? "warning" : "error";
      this.failed ||= severity === "error" || Boolean(this.options.strict);
      if (this.problems.length < (this.options.maxProblems ?? MAX_PROBLEMS)) {
        this.problems.push({ code, severity, pointer, message, ...place, ...(line && { line }) });
      } else {
        this.omitted++;
      }
    }
  }

  /** Record why the document was not checked. Ignoring that skips it, which is no pass. */
  stop(reason: Finding, line?: number): void {
    this.add([reason], line);
    if (!this.failed || reason.code === codes.JSON_EMPTY) this.documents = 0;
  }

  validation(): Validation {
    const { documents, failed, problems, omitted } = this;
    const invalid = failed ? documents : 0;
    return { ok: documents > invalid, documents, invalid, problems, omitted };
  }
}
