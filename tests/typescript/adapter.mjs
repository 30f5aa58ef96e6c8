// The package as a conformance adapter: a case on each line in, its verdict on each line out.

import { createInterface } from "node:readline";
import { validateJson } from "outcome-contract";

for await (const line of createInterface({ input: process.stdin })) {
  const { id, contract, text } = JSON.parse(line);
  const { ok, problems } = validateJson(text, contract);
  console.log(JSON.stringify({ id, ok, problems }));
}
