/** The exit code that an outcome gives. */

import type { ActionOutcome, State } from "../generated.js";
import { errorOf } from "./text.js";

/** The name of each state's exit code. */
export type OutcomeExits = Readonly<Record<State, string>>;
/** A tool's exit codes, by name. */
export type ExitTable = Readonly<Record<string, number>>;

export const DEFAULT_OUTCOME_EXITS: OutcomeExits = /* @__PURE__ */ Object.freeze({
  done: "ok",
  queued: "ok",
  planned: "ok",
  "needs-human": "ok",
  uncertain: "error",
  refused: "usage",
  failed: "error",
});

const FIXED_EXITS: ExitTable = { ok: 0, error: 1, usage: 2 };

/**
 * A refusal's or failure's own `error.exit`, or else the code of its state's name.
 *
 * `exits` adds a tool's own codes to `ok`, `error` and `usage`; `names` gives states other names.
 *
 * @throws RangeError if the state's name has no code.
 */
export function outcomeExit(
  o: ActionOutcome,
  exits: ExitTable = {},
  names: Partial<OutcomeExits> = {},
): number {
  const own = errorOf(o)?.exit;
  if (own !== undefined && Number.isInteger(own)) return own;
  const name = names[o.state] ?? DEFAULT_OUTCOME_EXITS[o.state];
  const code = { ...exits, ...FIXED_EXITS }[name];
  if (typeof code === "number") return code;
  throw new RangeError(`the state ${o.state} exits as "${name}"; add that name to \`exits\``);
}
