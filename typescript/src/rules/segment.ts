/**
 * The rules of a Segment tree, and of the analysis around one.
 *
 * Each Segment's outcome is its own: no rule compares a child's with its parent's.
 */

import { codePoints } from "../counting.js";
import { type Finding, isObject, type JsonObject } from "../findings.js";
import { type Analysis, limits, type Segment, type SegmentMeta } from "../generated.js";
import * as messages from "../messages.js";

const { MAX_META_CHARS, MAX_NOTES_CHARS, MAX_SEGMENT_DEPTH, MAX_SEGMENTS } = limits;
const KIND = "/trigger/kind";

export function checkAnalysis({ root, notes }: Analysis): Finding[] {
  const found = checkTree(root, "/root");
  const length = lengthOver(notes, MAX_NOTES_CHARS);
  if (length) found.push(messages.segmentLongNotes("/notes", length));
  return found;
}

/** The findings of a tree that is within its limits, and whose root is at the pointer `base`. */
export function checkTree(root: Segment, base = ""): Finding[] {
  const found: Finding[] = [];
  // S0.1.2 is at /children/1/children/2.
  const flag: Flag = (position, finding) => {
    const segment = base + position.slice("S0".length).replaceAll(".", "/children/");
    finding.pointer = segment + finding.pointer;
    found.push(finding);
  };
  checkSiblings([root], "S", flag);
  return found;
}

/** The ceiling that a tree breaks, judged before its shape is known to be sound. */
export function treeLimit(root: unknown, base = ""): Finding | undefined {
  const census = { count: 0, tooDeep: false };
  takeCensus([root], 1, census);
  if (census.count > MAX_SEGMENTS) return messages.segmentTooMany(base);
  return census.tooDeep ? messages.segmentTooDeep(base) : undefined;
}

export function analysisLimit({ root }: JsonObject): Finding | undefined {
  return treeLimit(root, "/root");
}

/** Record a finding whose pointer starts at the Segment in that position. */
type Flag = (position: string, finding: Finding) => void;

/** Check a run of siblings, whose ids start with `prefix`, and all below them. */
function checkSiblings(siblings: Segment[], prefix: string, flag: Flag): void {
  for (let index = 0; index < siblings.length; index++) {
    const { id, trigger, meta, children } = siblings[index] as Segment;
    const position = prefix + index;
    if (id !== position) flag(position, messages.segmentId("/id", id, position));
    if (trigger.kind === "Correction") {
      if (position === "S0") {
        flag(position, messages.segmentCorrectionFirstRoot(KIND));
      } else if (index === 0) {
        flag(position, messages.segmentCorrectionFirstChild(KIND, position));
      } else if (siblings[index - 1]?.outcome.kind === "Success") {
        flag(
          position,
          messages.segmentCorrectionAfterSuccess(KIND, position, prefix + (index - 1)),
        );
      }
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
    const length = lengthOver(text, MAX_META_CHARS);
    if (length) flag(position, messages.segmentLongMeta(`/meta/${key}`, length));
  }
}

/** A string's length if it is over the limit, and otherwise 0. */
function lengthOver(text: string | null | undefined, limit: number): number {
  const length = text && text.length > limit ? codePoints(text) : 0;
  return length > limit ? length : 0;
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
