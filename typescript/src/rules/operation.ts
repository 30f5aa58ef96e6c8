/**
 * An operation outcome's rules: the id's bytes and the bounds on evidence.
 *
 * No message here shows any part of the evidence.
 */

import { type Code, type Finding, finding } from "../findings.js";
import { codes, limits, type OperationOutcome } from "../generated.js";
import { byteLength, isOver } from "../text.js";
import { LEAST_VALUE_BYTES, surelyFits } from "../values.js";
import { figure } from "../wording.js";

const { MAX_EVIDENCE_BYTES, MAX_EVIDENCE_DEPTH, MAX_EVIDENCE_VALUES } = limits;
/** Evidence that surely fits this cannot have too many values either. */
const SAFE_BYTES = Math.min(MAX_EVIDENCE_BYTES, LEAST_VALUE_BYTES * MAX_EVIDENCE_VALUES);

export function checkOperation({ operationId, evidence }: OperationOutcome): Finding[] {
  const found = [];
  if (isOver(operationId, limits.MAX_OPERATION_ID_BYTES)) {
    const size = figure(byteLength(operationId));
    const message = `found ${size} bytes; expected at most ${limits.MAX_OPERATION_ID_BYTES}`;
    found.push(finding(codes.OPERATION_ID_TOO_LONG, "/operationId", message));
  }
  const broken = !surelyFits(evidence, SAFE_BYTES, MAX_EVIDENCE_DEPTH) && brokenBound(evidence);
  if (broken) found.push(finding(broken[0], "/evidence", broken[1]));
  return found;
}

/** The code and message of the first bound that the evidence breaks. */
function brokenBound(evidence: unknown): [Code, string] | undefined {
  let depth = 0;
  let count = 0;
  let overflows = false;
  for (let level = [evidence]; level.length; depth++) {
    count += level.length;
    if (count > MAX_EVIDENCE_VALUES) {
      const message = `found more than the ${figure(MAX_EVIDENCE_VALUES)} values allowed`;
      return [codes.OPERATION_EVIDENCE_VALUES, message];
    }
    overflows ||= level.includes(Infinity) || level.includes(-Infinity);
    level = level.flatMap((value) =>
      value && typeof value === "object" ? Object.values(value) : [],
    );
  }

  if (depth > MAX_EVIDENCE_DEPTH) {
    const message = `found ${depth} levels; expected at most ${MAX_EVIDENCE_DEPTH}`;
    return [codes.OPERATION_EVIDENCE_DEPTH, message];
  }
  if (overflows) return [codes.JSON_NUMBER_RANGE, "found a number too large for a double"];
  const text = JSON.stringify(evidence ?? null);
  if (!isOver(text, MAX_EVIDENCE_BYTES)) return undefined;
  const [size, most] = [byteLength(text), MAX_EVIDENCE_BYTES].map(figure);
  const message = `found ${size} bytes as compact JSON; expected at most ${most}`;
  return [codes.OPERATION_EVIDENCE_BYTES, message];
}
