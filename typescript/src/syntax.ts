/**
 * Saying where and why a text is not JSON, without quoting any of it.
 *
 * The errors of `JSON.parse` will not do: they differ by engine, and show the text near the fault.
 */

import type { Code, Finding } from "./findings.js";
import { codes } from "./generated.js";
import { codePoints } from "./wording.js";

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/y;
const PLAIN = /[^"\\\0-\x1f]*/y;
const ESCAPE = /\\(["\\/bfnrt]|u[\da-fA-F]{4})/y;

const CUT_SHORT = "the text ends before the JSON value does";
const LONE_BRACKET = "found only an opening bracket; in JSON Lines, a document must be on one line";
const TRAILING_COMMA = "found a comma before the closing bracket; JSON allows no trailing comma";
const EXTRA = "found more after the end of the document; expected one JSON value";
const CONTROL = "found a raw line break or control character in a string; escape it";
const BAD_ESCAPE = "found a backslash that starts no JSON escape; write \\\\ for a backslash";

/** What the text at the fault starts with, and what that means. */
const SIGNS: [RegExp, string][] = [
  [/^(\/[/*]|#)/, "found a comment; JSON has none"],
  [/^['‘’“”]/, 'found a single or curly quote; JSON strings take straight double quotes (")'],
  [/^(True|False|None|undefined)\b/, "found a word of another language; use true, false or null"],
  [/^NaN/, "found NaN, which is not a JSON number; use null or a string"],
  [/^-?Infinity/, "found Infinity, which is not a JSON number; use null or a string"],
  [/^```/, "found a Markdown code fence; expected the JSON inside it alone"],
  [/^(<{7}|={7}|>{7})/, "found a merge conflict marker; expected JSON"],
  [/^\ufeff/, "found a byte order mark that is not at the start, as when files are joined"],
  [/^[\xa0\u2000-\u200b\u3000]/, "found a non-ASCII space; expected a plain one"],
];

/** The finding for a text that `JSON.parse` has refused. */
export function explainSyntax(text: string): Finding {
  const scanner = new Scanner(text);
  const expectation = scanner.firstFault();
  const before = text.slice(0, scanner.offset);
  const rest = text.slice(scanner.offset);
  const fault = (sound: string, message: string) => faultAt(codes.JSON_SYNTAX, sound, message);

  if (/^[{[]\r?\n$/.test(text)) return fault(text.trimEnd(), LONE_BRACKET);
  if (!/[^ \t\r\n]/.test(rest)) return fault(text.trimEnd(), CUT_SHORT);
  if (/^[\]}]/.test(rest) && before.trimEnd().endsWith(",")) {
    return fault(before.trimEnd().slice(0, -1), TRAILING_COMMA);
  }
  if (expectation === EXTRA && /^\r+$/.test(before.slice(before.trimEnd().length))) {
    return fault(before.trimEnd(), "found a CR alone after a value; end each line with LF or CRLF");
  }
  return fault(before, SIGNS.find(([sign]) => sign.test(rest))?.[1] ?? expectation);
}

/** The finding for a fault that comes right after the text `sound`. */
export function faultAt(code: Code, sound: string, message: string): Finding {
  const lines = sound.split("\n");
  const place = { line: lines.length, column: codePoints(lines.at(-1) ?? "") + 1 };
  return { code, pointer: "", message, place };
}

class Scanner {
  offset = 0;

  constructor(private readonly text: string) {}

  /** Move to the first fault, and say what is wrong there. */
  firstFault(): string {
    const closers: string[] = [];
    do {
      const fault = (closers.at(-1) === "}" && this.key()) || this.opening(closers);
      if (fault) return fault;
    } while (closers.length);
    this.skip(SPACE);
    return EXTRA;
  }

  /** Pass a value, or just the bracket if it opens a container that has members. */
  private opening(closers: string[]): string | undefined {
    const closer = this.take("{") ? "}" : this.take("[") && "]";
    if (closer && !this.take(closer)) {
      closers.push(closer);
      return undefined;
    }
    return (!closer && this.scalar()) || this.closing(closers);
  }

  /** Pass the brackets that close after a value, and the comma before the next member. */
  private closing(closers: string[]): string | undefined {
    while (closers.length && !this.take(",")) {
      if (!this.take(closers.pop())) return "expected a comma or a closing bracket";
    }
    return undefined;
  }

  private key(): string | undefined {
    if (!this.take('"')) return "expected a key in double quotes";
    return this.restOfString() ?? (this.take(":") ? undefined : "expected a colon after the key");
  }

  private scalar(): string | undefined {
    if (this.take('"')) return this.restOfString();
    return this.skip(SCALAR) ? undefined : "expected a JSON value";
  }

  private restOfString(): string | undefined {
    do this.skip(PLAIN);
    while (this.skip(ESCAPE));
    const next = this.text[this.offset];
    if (next !== '"') return next === "\\" ? BAD_ESCAPE : CONTROL;
    this.offset++;
    return undefined;
  }

  private take(mark: string | undefined): boolean {
    this.skip(SPACE);
    const found = this.text[this.offset] === mark;
    if (found) this.offset++;
    return found;
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    const found = pattern.test(this.text);
    if (found) this.offset = pattern.lastIndex;
    return found;
  }
}
