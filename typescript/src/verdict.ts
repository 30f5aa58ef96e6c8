/** Adding findings up to a verdict. */

import type { Code, Finding } from "./findings.js";
import { codes, type Problem, type Validation, words } from "./generated.js";

export interface Options {
  /** Warnings fail too. */
  strict?: boolean | undefined;
  /** Rule codes to leave out. */
  ignore?: readonly Code[] | undefined;
  /** How many problems to list (1,000), errors first; the verdict still covers everything. */
  maxProblems?: number | undefined;
}

const MAX_PROBLEMS = 1000;

/**
 * The verdict so far on one document.
 *
 * It lists the earliest errors, and the earliest warnings in any room that those leave.
 */
export class Verdict {
  private readonly kept: Problem[] = [];
  private errors = 0;
  private warnings = 0;
  private documents = 1;
  private ignored = 0;
  private skipped = 0;

  constructor(private readonly options: Options = {}) {}

  /** Record findings, which in a journal are those of one `line`. */
  add(findings: Finding[], line?: number): void {
    for (const { code, pointer, message, place } of findings) {
      if (this.options.ignore?.includes(code)) {
        this.ignored++;
        continue;
      }
      const severity = (words.WARNINGS as readonly Code[]).includes(code) ? "warning" : "error";
      const count = severity === "error" ? ++this.errors : ++this.warnings;
      if (count > this.most) continue;
      this.kept.push({ code, severity, pointer, message, ...place, ...(line && { line }) });
    }
  }

  /** Record why the document was not checked. Ignoring that skips it, which is no pass. */
  stop(reason: Finding, line?: number): void {
    if (this.options.ignore?.includes(reason.code)) this.skipped++;
    else this.add([reason], line);
    if (!this.errors || reason.code === codes.JSON_EMPTY) this.documents = 0;
  }

  validation(): Validation {
    const { documents, errors, warnings, kept } = this;
    let room = this.most - errors;
    const problems = warnings ? kept.filter((p) => p.severity === "error" || room-- >= 1) : kept;
    const invalid = errors || (warnings && this.options.strict) ? documents : 0;
    const omitted = errors + warnings - problems.length;
    const validation: Validation = {
      ok: documents > invalid,
      documents,
      invalid,
      problems,
      omitted,
    };
    if (this.skipped) validation.skipped = this.skipped;
    if (this.ignored) validation.ignored = this.ignored;
    return validation;
  }

  private get most(): number {
    return this.options.maxProblems ?? MAX_PROBLEMS;
  }
}
