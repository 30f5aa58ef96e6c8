// Compiled against the packed declarations. A line under @ts-expect-error must not compile.

import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as contract from "outcome-contract";

export function usage(text: string, value: unknown) {
  const tree = contract.parseJson(text, "segment");
  const range: [string, string] | null | undefined = tree.meta?.event_range;
  const verdict: "Success" | "Failure" | undefined = tree.children?.[0]?.outcome.kind;
  // @ts-expect-error an event range is a pair
  tree.meta = { event_range: ["a"] };
  // @ts-expect-error a tree is not an analysis
  tree.root;

  const action = contract.parse(value, "action-outcome");
  const result: unknown = action.position;
  // @ts-expect-error a receipt may be null
  action.receipt.id;
  if (action.state === "queued") action.receipt.id;
  if (action.state === "needs-human") action.human.resume;
  if (action.state === "failed" || action.state === "refused") action.error.exit;
  const planned: contract.ActionOutcome = contract.outcome({ action: "a", state: "planned", summary: "s" });
  const unchecked: contract.Outcome = contract.outcome({ ...planned, state: "queued", receipt: null });
  // @ts-expect-error one that is queued needs its receipt
  const queued: contract.ActionOutcome = contract.outcome({ action: "a", state: "queued", summary: "s" });
  // @ts-expect-error its shape alone does not promise a receipt
  if (contract.isOutcome(value) && value.state === "queued") value.receipt.id;
  // @ts-expect-error there is no such state
  contract.outcome({ action: "a", state: "sent", summary: "s" });
  if (contract.isOutcome(value)) contract.outcomeText(value, "tool");

  // @ts-expect-error there is no such contract
  contract.validate(value, "segments");
  // @ts-expect-error there is no such rule
  contract.validate(value, undefined, { ignore: ["segment.ids"] });
  // @ts-expect-error without a contract, the document may be of any
  contract.parse(value).ax;

  const schema: StandardSchemaV1<contract.Segment> = contract.segmentSchema;
  const inferred: StandardSchemaV1.InferOutput<typeof contract.segmentSchema> = tree;
  return [range, verdict, result, schema, inferred, unchecked, queued];
}
