/** How one JSON value is checked against one shape and its rules. */

import { type Finding, inOrder, isObject, type JsonObject } from "./findings.js";
import { phrases, type Shapes } from "./generated.js";
import * as messages from "./messages.js";
import { RULES, type Rules } from "./rules/index.js";
import { type Faults, fault, withStandIns } from "./shape.js";
import type { Text } from "./text.js";
import { kindOf } from "./wording.js";

export interface DocumentType {
  /** Names a fault past which nothing else is checked. It comes before `check`. */
  limit: ((value: JsonObject) => Finding | undefined) | undefined;
  /** Every finding of shape and meaning, in the order of the document. */
  check(value: unknown, source?: Text): Finding[];
}

export type DocumentTypes = Record<keyof Shapes, DocumentType>;

export function documentType(name: keyof Shapes, shape: (value: unknown) => Faults): DocumentType {
  const { limit, check: rules = () => [] } = (RULES[name] ?? {}) as Rules<unknown>;

  function check(value: unknown, source?: Text): Finding[] {
    if (!isObject(value)) {
      // A whole document that is a bare scalar could be anyone's payload, so it is not shown.
      return fault(value, messages.schemaTypeOther("", kindOf(value), phrases.object()));
    }
    const faults = shape(value);
    if (!faults) return inOrder(rules(value, source), value);
    return inOrder([...faults, ...unaffected(rules(withStandIns(value, faults)), faults)], value);
  }

  return { limit, check };
}

/** The findings that do not depend on a field at or below a fault. */
function unaffected(findings: Finding[], faults: Finding[]): Finding[] {
  if (!findings.length) return findings;
  const faulted = new Set(faults.map(({ pointer }) => pointer));
  const isSound = (pointer = ""): boolean =>
    !pointer || (!faulted.has(pointer) && isSound(pointer.slice(0, pointer.lastIndexOf("/"))));
  return findings.filter(({ pointer, restsOn }) => isSound(pointer) && isSound(restsOn));
}
