// Prints the seconds that the package and bare Ajv each take for one of the texts on stdin.

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { Ajv } from "ajv";

// Many short rounds, so that some of them run undisturbed.
const SECONDS = Number(process.argv[3]);

const { validateJson } = await import(process.argv[2]);
const { contract, texts, schemas, evidence } = await json(process.stdin);

const ajv = new Ajv({ strict: false });
const shapes = Object.fromEntries(
  Object.entries(schemas).map(([name, schema]) => [name, ajv.compile(schema)]),
);
const evidenceShapes = new Map(
  Object.entries(evidence).map(([name, schema]) => [name, ajv.compile(schema)]),
);
const hasShape = evidenceShapes.size ? hasShapeAndEvidence : shapes[contract];
const lineShapes = {
  session: shapes["journal-header"],
  operation_outcome: shapes["operation-outcome"],
};

function hasShapeAndEvidence(value) {
  const name = `${value.capability}/${value.operation}`;
  return shapes[contract](value) && evidenceShapes.get(name)(value.evidence);
}

function peerJournal(text) {
  return text.split("\n").every((line) => {
    const value = line && JSON.parse(line);
    return !line || (lineShapes[value.type] ?? shapes["journal-entry"])(value);
  });
}

const contenders = [
  (text) => validateJson(text, contract).ok,
  hasShape ? (text) => hasShape(JSON.parse(text)) : peerJournal,
];
const best = contenders.map(() => Infinity);
for (const end = performance.now() + 1000 * SECONDS; performance.now() < end; ) {
  for (const [index, passes] of contenders.entries()) {
    const start = performance.now();
    assert(texts.every(passes));
    best[index] = Math.min(best[index], (performance.now() - start) / 1000 / texts.length);
  }
}
console.log(JSON.stringify(best));
