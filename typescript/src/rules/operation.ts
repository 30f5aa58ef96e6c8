/**
 * An operation outcome's rules: the id's bytes and the bounds on evidence.
 *
 * No message here shows any part of the evidence.
 */

import type { Finding, JsonObject } from "../findings.js";
import { limits, type OperationOutcome } from "../generated.js";
import * as messages from "../messages.js";
import { byteLength, isOver, type Text } from "../text.js";
import { MOST_NUMBER_BYTES, MOST_UNIT_BYTES } from "../values.js";

/** `source` is the text that the outcome was read from, if any. It only makes the check quicker. */
export function checkOperation(outcome: OperationOutcome, source?: Text): Finding[] {
  const found = [];
  if (isOver(outcome.operationId, limits.MAX_OPERATION_ID_BYTES)) {
    found.push(messages.operationIdTooLong("/operationId", byteLength(outcome.operationId)));
  }
  if (source && isSurelyWithin(outcome.evidence, source)) return found;
  const broken = brokenBound(outcome.evidence);
  if (broken) found.push(broken);
  return found;
}

/** The finding for the first bound that the evidence breaks. */
function brokenBound(evidence: unknown): Finding | undefined {
  const census = new Census(evidence);
  if (census.values > limits.MAX_EVIDENCE_VALUES) {
    return messages.operationEvidenceValues("/evidence");
  }
  if (census.depth > limits.MAX_EVIDENCE_DEPTH) {
    return messages.operationEvidenceDepth("/evidence", census.depth);
  }
  if (census.overflows) return messages.jsonNumberRange("/evidence");
  const text = JSON.stringify(evidence ?? null);
  if (!isOver(text, limits.MAX_EVIDENCE_BYTES)) return undefined;
  return messages.operationEvidenceBytes("/evidence", byteLength(text));
}

/** What a value holds, counted a level at a time: recursion would overflow a worker's stack. */
class Census {
  values = 0;
  depth = 1;
  overflows = false;
  private containers: object[] = [];

  constructor(root: unknown) {
    this.add(root);
    while (this.containers.length && this.values <= limits.MAX_EVIDENCE_VALUES) {
      const { containers, values } = this;
      this.containers = [];
      for (const container of containers) {
        if (Array.isArray(container)) for (const item of container) this.add(item);
        else for (const key in container) this.add((container as JsonObject)[key]);
      }
      if (this.values > values) this.depth++;
    }
  }

  private add(value: unknown): void {
    this.values++;
    if (typeof value === "number") {
      this.overflows ||= !Number.isFinite(value);
    } else if (typeof value === "object" && value !== null) {
      this.containers.push(value);
    }
  }
}

/** Whether the source shows that evidence is within every bound, as nearly all is. */
function isSurelyWithin(evidence: unknown, source: Text): boolean {
  // With its comma, a value takes two characters at least.
  if (source.length > Math.min(limits.MAX_EVIDENCE_BYTES, 2 * limits.MAX_EVIDENCE_VALUES))
    return false;
  const room = limits.MAX_EVIDENCE_BYTES - growth(evidence, limits.MAX_EVIDENCE_DEPTH);
  if (typeof source !== "string") return source.length <= room;
  if (MOST_UNIT_BYTES * source.length <= room) return true;
  // A lone surrogate takes three bytes here, and six as an escape.
  return source.length + 2.5 * (byteLength(source) - source.length) <= room;
}

/** The most bytes that JSON.stringify adds in respelling numbers; infinite past another bound. */
function growth(value: unknown, levels: number): number {
  if (typeof value === "object") return value === null ? 0 : growthInside(value, levels - 1);
  if (typeof value !== "number") return 0;
  const size = Math.abs(value);
  if (size < 1000 && (size >= 0.01 || !size)) return 0; // 1e3 and 1e-3 are the first to grow.
  return size === Infinity ? Infinity : MOST_NUMBER_BYTES;
}

/** Kept apart so that an engine can inline `growth`, and makes no call for a scalar. */
function growthInside(container: object, levels: number): number {
  if (levels < 1) return Infinity;
  let sum = 0;
  if (Array.isArray(container)) {
    for (let index = 0; index < container.length; index++) sum += growth(container[index], levels);
  } else {
    for (const key in container) sum += growth((container as JsonObject)[key], levels);
  }
  return sum;
}
