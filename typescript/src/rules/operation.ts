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

const { MAX_EVIDENCE_BYTES, MAX_EVIDENCE_DEPTH, MAX_EVIDENCE_VALUES } = limits;

/** `source` is the text that the outcome was read from, if any. It only makes the check quicker. */
export function checkOperation(outcome: OperationOutcome, source?: Text): Finding[] {
  const found = [];
  if (isOver(outcome.operationId, limits.MAX_OPERATION_ID_BYTES)) {
    found.push(messages.operationIdTooLong("/operationId", byteLength(outcome.operationId)));
  }
  const broken = brokenBound(outcome.evidence, source);
  if (broken) found.push(broken);
  return found;
}

/** The finding for the first bound that the evidence breaks. */
function brokenBound(evidence: unknown, source?: Text): Finding | undefined {
  const census = new Census(evidence);
  if (census.values > MAX_EVIDENCE_VALUES) return messages.operationEvidenceValues("/evidence");
  if (census.depth > MAX_EVIDENCE_DEPTH) {
    return messages.operationEvidenceDepth("/evidence", census.depth);
  }
  if (census.overflows) return messages.jsonNumberRange("/evidence");
  if (source && isShort(source, MAX_EVIDENCE_BYTES - MOST_NUMBER_BYTES * census.numbers)) {
    return undefined;
  }
  const text = JSON.stringify(evidence ?? null);
  if (!isOver(text, MAX_EVIDENCE_BYTES)) return undefined;
  return messages.operationEvidenceBytes("/evidence", byteLength(text));
}

/** What a value holds, counted a level at a time: recursion would overflow a worker's stack. */
class Census {
  values = 0;
  depth = 1;
  numbers = 0;
  overflows = false;
  private containers: object[] = [];

  constructor(root: unknown) {
    this.add(root);
    while (this.containers.length && this.values <= MAX_EVIDENCE_VALUES) {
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
      this.numbers++;
      this.overflows ||= !Number.isFinite(value);
    } else if (typeof value === "object" && value !== null) {
      this.containers.push(value);
    }
  }
}

/** Whether the source, but for its numbers, surely fits `limit` once JSON.stringify rewrites it. */
function isShort(source: Text, limit: number): boolean {
  if (source.length > limit) return false;
  if (typeof source !== "string" || MOST_UNIT_BYTES * source.length <= limit) return true;
  const notAscii = source.replace(/[\0-\x7f]+/g, "");
  return source.length + MOST_UNIT_BYTES * notAscii.length <= limit;
}
