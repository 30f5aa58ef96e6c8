/**
 * Saying where and why a text is not JSON, without quoting any of it.
 *
 * The errors of `JSON.parse` will not do: they differ by engine, and show the text near the fault.
 */

import { codePoints } from "./counting.js";
import type { Finding } from "./findings.js";
import * as messages from "./messages.js";

type Message = (pointer: string) => Finding;

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/y;
const PLAIN = /[^"\\\0-\x1f]*/y;
/** An escape, or as much of one as there is before the text ends. */
const ESCAPE = /\\(["\\/bfnrt]|u[\da-fA-F]{4}|(u[\da-fA-F]{0,3})?$)/y;

/** The finding for a text that `JSON.parse` has refused. */
export function explainSyntax(text: string): Finding {
  const [offset, expected] = firstFault(text);
  const [before, rest] = [text.slice(0, offset), text.slice(offset)];
  const sound = withoutSpace(before);
  const after = (start: string, message: Message) => placed(message(""), start);

  if (/^[{[]\r?\n$/.test(text)) return after(sound, messages.jsonSyntaxLoneBracket);
  if (!withoutSpace(rest)) return after(sound, messages.jsonSyntaxCutShort);
  if (/^[\]}]/.test(rest) && sound.endsWith(",")) {
    return after(sound.slice(0, -1), messages.jsonSyntaxTrailingComma);
  }
  if (expected === messages.jsonSyntaxExtra && /^\r+$/.test(before.slice(sound.length))) {
    return after(sound, messages.jsonSyntaxLoneCr);
  }
  const sign = messages.SYNTAX_SIGNS.find(([pattern]) => new RegExp(pattern, "y").test(rest));
  return after(before, sign?.[1] ?? expected);
}

/** A finding, placed right after the text `sound`. */
export function placed(found: Finding, sound: string): Finding {
  const lines = sound.split("\n");
  return { ...found, place: { line: lines.length, column: codePoints(lines.at(-1) ?? "") + 1 } };
}

/** Where the text stops being JSON, and what was expected there. */
function firstFault(text: string): [number, Message] {
  let at = 0;
  function skip(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    const found = pattern.test(text);
    if (found) at = pattern.lastIndex;
    return found;
  }
  /** Pass the next mark, if it is this one. */
  function take(mark?: string): boolean {
    skip(SPACE);
    if (text[at] !== mark) return false;
    at++;
    return true;
  }

  // Each of these passes what it names, or says what is wrong with it.
  function restOfString(): Message | undefined {
    do skip(PLAIN);
    while (skip(ESCAPE));
    if (text[at] === "\\") return messages.jsonSyntaxBadEscape;
    return skip(/"/y) ? undefined : messages.jsonSyntaxControl;
  }
  function key(): Message | undefined {
    if (!take('"')) return messages.jsonSyntaxNoKey;
    return restOfString() ?? (take(":") ? undefined : messages.jsonSyntaxNoColon);
  }
  function scalar(): Message | undefined {
    if (take('"')) return restOfString();
    return skip(SCALAR) ? undefined : messages.jsonSyntaxNoValue;
  }

  // Each turn passes one member, or only its bracket if it has members of its own.
  const closers: string[] = [];
  do {
    const badKey = closers.at(-1) === "}" && key();
    if (badKey) return [at, badKey];
    const closer = take("{") ? "}" : take("[") && "]";
    if (closer && !take(closer)) {
      closers.push(closer);
      continue;
    }
    const badScalar = !closer && scalar();
    if (badScalar) return [at, badScalar];
    while (closers.length && !take(",")) {
      if (!take(closers.pop())) return [at, messages.jsonSyntaxNoComma];
    }
  } while (closers.length);
  skip(SPACE);
  return [at, messages.jsonSyntaxExtra];
}

/** The text without JSON's white space at its end. `trimEnd` would take other spaces too. */
function withoutSpace(text: string): string {
  let end = text.length;
  while (end && " \t\r\n".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
