/**
 * An operation outcome's rules: the id's bytes and the bounds on evidence.
 *
 * No message here shows any part of the evidence.
 */

import { type Code, type Finding, finding, type JsonObject } from "../findings.js";
import { codes, limits, type OperationOutcome } from "../generated.js";
import { byteLength, isOver, type Text } from "../text.js";
import { MOST_NUMBER_BYTES, MOST_UNIT_BYTES } from "../values.js";
import { figure } from "../wording.js";

const { MAX_EVIDENCE_BYTES, MAX_EVIDENCE_DEPTH, MAX_EVIDENCE_VALUES } = limits;

/** `source` is the text that the outcome was read from, if any. It only makes the check quicker. */
export function checkOperation(outcome: OperationOutcome, source?: Text): Finding[] {
  const found = [];
  if (isOver(outcome.operationId, limits.MAX_OPERATION_ID_BYTES)) {
    const size = figure(byteLength(outcome.operationId));
    const message = `found ${size} bytes; expected at most ${limits.MAX_OPERATION_ID_BYTES}`;
    found.push(finding(codes.OPERATION_ID_TOO_LONG, "/operationId", message));
  }
  const broken = brokenBound(outcome.evidence, source);
  if (broken) found.push(finding(broken[0], "/evidence", broken[1]));
  return found;
}

/** The code and message of the first bound that the evidence breaks. */
function brokenBound(evidence: unknown, source?: Text): [Code, string] | undefined {
  const census = new Census(evidence);
  if (census.values > MAX_EVIDENCE_VALUES) {
    const message = `found more than the ${figure(MAX_EVIDENCE_VALUES)} values allowed`;
    return [codes.OPERATION_EVIDENCE_VALUES, message];
  }
  if (census.depth > MAX_EVIDENCE_DEPTH) {
    const message = `found ${census.depth} levels; expected at most ${MAX_EVIDENCE_DEPTH}`;
    return [codes.OPERATION_EVIDENCE_DEPTH, message];
  }
  if (census.overflows) return [codes.JSON_NUMBER_RANGE, "found a number too large for a double"];
  if (source && isShort(source, MAX_EVIDENCE_BYTES - MOST_NUMBER_BYTES * census.numbers)) {
    return undefined;
  }
  const text = JSON.stringify(evidence ?? null);
  if (!isOver(text, MAX_EVIDENCE_BYTES)) return undefined;
  const most = figure(MAX_EVIDENCE_BYTES);
  const message = `found ${figure(byteLength(text))} bytes as compact JSON; expected at most ${most}`;
  return [codes.OPERATION_EVIDENCE_BYTES, message];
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
