/** The JSON profile: which text is a value, and where a journal's lines are. */

import { Unreadable } from "./findings.js";
import { limits } from "./generated.js";
import * as messages from "./messages.js";
import { explainSyntax, placed } from "./syntax.js";

/** JSON text, as a string or as UTF-8. */
export type Text = string | Uint8Array;

const LF = 0x0a;
const CR = 0x0d;
const BOM = [0xef, 0xbb, 0xbf];
/** A UTF-16 or UTF-32 byte order mark, or the NULs that pad an ASCII character in them. */
const WIDE = /^(\xff\xfe|\xfe\xff|\0{1,3}[^\0]|[^\0]\0)/;

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
/** Text is measured by encoding it into this, which is quicker than any scan. */
const scratch = /* @__PURE__ */ new Uint8Array(32_768);

/** The one value in the text, or an `Unreadable`. */
export function read(text: Text): unknown {
  const most = limits.MAX_DOCUMENT_BYTES;
  if (isOver(text, most) && isOver(text, most + lineEnding(text))) {
    return new Unreadable(messages.jsonTooLarge(""));
  }
  let decoded = text;
  try {
    decoded = typeof text === "string" ? text : decoder.decode(text);
    return JSON.parse(decoded);
  } catch {
    if (isWide(text)) return new Unreadable(messages.jsonEncodingWide(""));
    if (typeof decoded !== "string") return new Unreadable(notUtf8(decoded));
    return new Unreadable(isBlank(decoded) ? messages.jsonEmpty("") : explainSyntax(decoded));
  }
}

/** The text without the one byte order mark that it may start with. */
export function withoutBom(text: Text): Text {
  if (typeof text === "string") return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
  return BOM.every((byte, index) => text[index] === byte) ? text.subarray(BOM.length) : text;
}

/** The lines that are not blank, each with its ending and its number from 1. Only LF ends one. */
export function* linesOf(text: Text): Generator<[Text, number], undefined> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const feed = typeof text === "string" ? text.indexOf("\n", start) : text.indexOf(LF, start);
    const end = feed + 1 || text.length;
    const line = typeof text === "string" ? text.slice(start, end) : text.subarray(start, end);
    if (!isBlank(line)) yield [line, number];
    start = end;
  }
}

/** The first line that is not blank, or else the whole text. */
export function firstLine(text: Text): Text {
  return linesOf(text).next().value?.[0] ?? text;
}

/** How many characters the line ending at the end of the text has. */
export function lineEnding(text: Text): number {
  const last = text.length - 1;
  if (unitAt(text, last) !== LF) return 0;
  return unitAt(text, last - 1) === CR ? 2 : 1;
}

export function isBlank(text: Text): boolean {
  for (let index = 0; index < text.length; index++) {
    const unit = unitAt(text, index);
    if (unit !== 0x20 && unit !== 0x09 && unit !== LF && unit !== CR) return false;
  }
  return true;
}

/** Whether the text is in UTF-16 or UTF-32, so that not even its lines can be found. */
export function isWide(text: Text): boolean {
  const start = typeof text === "string" ? encoder.encode(text.slice(0, 4)) : text.subarray(0, 4);
  return WIDE.test(String.fromCharCode(...start));
}

/** The size in UTF-8, where a lone surrogate counts three. */
export function byteLength(text: Text): number {
  if (typeof text !== "string") return text.length;
  let bytes = 0;
  for (let rest = text; rest; ) {
    const { read, written } = encoder.encodeInto(rest, scratch);
    bytes += written;
    rest = rest.slice(read);
  }
  return bytes;
}

/** Whether the text takes more than `limit` bytes. It is encoded only in a close case. */
export function isOver(text: Text, limit: number): boolean {
  return text.length > limit || (3 * text.length > limit && byteLength(text) > limit);
}

function unitAt(text: Text, index: number): number | undefined {
  return typeof text === "string" ? text.charCodeAt(index) : text[index];
}

function notUtf8(bytes: Uint8Array) {
  const lenient = () => new TextDecoder("utf-8", { ignoreBOM: true });
  // The decoder does not say where it failed, but a round trip differs in that character.
  const differs = encoder.encode(lenient().decode(bytes)).findIndex((b, at) => b !== bytes[at]);
  const sound = lenient().decode(bytes.subarray(0, differs), { stream: true });
  const isCut = lenient().decode(bytes, { stream: true }) === sound;
  const byte = (bytes[byteLength(sound)] ?? 0).toString(16).toUpperCase();
  return placed(
    isCut ? messages.jsonEncodingCutShort("") : messages.jsonEncodingByte("", byte),
    sound,
  );
}
