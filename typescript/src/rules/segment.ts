/**
 * The rules of a Segment tree, and of the analysis around one.
 *
 * Each Segment's outcome is its own: no rule compares a child's with its parent's.
 */

import { type Code, type Finding, finding, isObject, type JsonObject } from "../findings.js";
import { type Analysis, codes, limits, type Segment, type SegmentMeta } from "../generated.js";
import { codePoints, figure, show } from "../wording.js";

const { MAX_META_CHARS, MAX_NOTES_CHARS, MAX_SEGMENT_DEPTH, MAX_SEGMENTS } = limits;

export function checkAnalysis({ root, notes }: Analysis): Finding[] {
  const found = checkTree(root, "/root");
  const cut = cutByZimmer(notes, MAX_NOTES_CHARS);
  if (cut) found.push(finding(codes.SEGMENT_LONG_NOTES, "/notes", cut));
  return found;
}

/** The findings of a tree that is within its limits, and whose root is at the pointer `base`. */
export function checkTree(root: Segment, base = ""): Finding[] {
  const found: Finding[] = [];
  // S0.1.2 is at /children/1/children/2.
  const flag: Flag = (code, position, field, message) => {
    const pointer = base + position.slice("S0".length).replaceAll(".", "/children/");
    found.push(finding(code, `${pointer}/${field}`, message));
  };
  checkSiblings([root], "S", flag);
  return found;
}

/** The ceiling that a tree breaks, judged before its shape is known to be sound. */
export function treeLimit(root: unknown, base = ""): Finding | undefined {
  const census = { count: 0, tooDeep: false };
  takeCensus([root], 1, census);
  if (census.count > MAX_SEGMENTS) {
    const message = `found more than the ${figure(MAX_SEGMENTS)} Segments allowed in a tree`;
    return finding(codes.SEGMENT_TOO_MANY, base, message);
  }
  if (!census.tooDeep) return undefined;
  const message = `found Segments nested deeper than the ${MAX_SEGMENT_DEPTH} levels allowed`;
  return finding(codes.SEGMENT_TOO_DEEP, base, message);
}

export function analysisLimit({ root }: JsonObject): Finding | undefined {
  return treeLimit(root, "/root");
}

type Flag = (code: Code, position: string, field: string, message: string) => void;

/** Check a run of siblings, whose ids start with `prefix`, and all below them. */
function checkSiblings(siblings: Segment[], prefix: string, flag: Flag): void {
  for (let index = 0; index < siblings.length; index++) {
    const { id, trigger, meta, children } = siblings[index] as Segment;
    const position = prefix + index;
    if (id !== position) {
      const message = `found ${show(id)}; expected ${show(position)}, its position`;
      flag(codes.SEGMENT_ID, position, "id", message);
    }
    if (trigger.kind === "Correction" && index === 0) {
      const role = position === "S0" ? "the root" : "a first child";
      const message = `found "Correction" on ${position}, which is ${role}; expected "New"`;
      flag(codes.SEGMENT_CORRECTION_FIRST, position, "trigger/kind", message);
    } else if (trigger.kind === "Correction" && siblings[index - 1]?.outcome.kind === "Success") {
      const message = `${position} is a Correction, but ${prefix}${index - 1} before it is a Success`;
      flag(codes.SEGMENT_CORRECTION_AFTER_SUCCESS, position, "trigger/kind", message);
    }
    if (meta) checkMeta(meta, position, flag);
    if (children?.length) checkSiblings(children, `${position}.`, flag);
  }
}

function checkMeta({ event_range: range, model }: SegmentMeta, position: string, flag: Flag): void {
  const together = (model?.length ?? 0) + (range ? range[0].length + range[1].length : 0);
  if (together <= MAX_META_CHARS) return;
  const strings = { "event_range/0": range?.[0], "event_range/1": range?.[1], model };
  for (const [key, text] of Object.entries(strings)) {
    const cut = cutByZimmer(text, MAX_META_CHARS);
    if (cut) flag(codes.SEGMENT_LONG_META, position, `meta/${key}`, cut);
  }
}

/** The message for a string that is longer than Zimmer keeps. */
function cutByZimmer(text: string | null | undefined, limit: number): string | undefined {
  const length = text && text.length > limit ? codePoints(text) : 0;
  if (length <= limit) return undefined;
  return `found ${figure(length)} characters, of which Zimmer would keep ${figure(limit)}`;
}

/** Count every item of a `children` array, down to the depth limit. */
function takeCensus(nodes: unknown[], depth: number, census: { count: number; tooDeep: boolean }) {
  census.count += nodes.length;
  for (const node of nodes) {
    const children = isObject(node) && node.children;
    if (!Array.isArray(children) || !children.length) continue;
    if (depth < MAX_SEGMENT_DEPTH) takeCensus(children, depth + 1, census);
    else census.tooDeep = true;
  }
}
