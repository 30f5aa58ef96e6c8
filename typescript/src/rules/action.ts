/** The rules of `outcome/1`: what each state must carry, and what it may not claim. */

import { type Finding, finding, type JsonObject } from "../findings.js";
import { type ActionOutcome, codes, limits, words } from "../generated.js";
import { figure, show } from "../wording.js";

const HOLDS = "/postcondition/holds";
const NOT_BLANK = new RegExp(words.NOT_BLANK_PATTERN);
const TIMESTAMP = new RegExp(words.TIMESTAMP_PATTERN);
/** Without the `u` flag, only ASCII letters match each other's case. */
const GENERIC = new RegExp(`^\\s*(?:${words.GENERIC_AUDIENCES.join("|")})\\.?\\s*$`, "i");

export function checkAction(outcome: ActionOutcome): Finding[] {
  const found: Finding[] = [];
  const { state, receipt } = outcome;
  const { checked, holds } = outcome.postcondition;

  if (state === "done") {
    if (holds === false) {
      const message = 'found false, but a "done" action\'s effect holds or is not yet known';
      found.push(finding(codes.ACTION_DONE_NOT_HOLDING, HOLDS, message));
    }
    if (outcome.error) {
      const message = 'found an error, but the state is "done"';
      found.push(finding(codes.ACTION_DONE_WITH_ERROR, "/error", message));
    }
    if (!checked) {
      const message = 'the state is "done", but the effect was not checked';
      found.push(finding(codes.ACTION_DONE_UNCHECKED, "/postcondition/checked", message));
    }
  } else if (state === "queued" || state === "uncertain") {
    if (!receipt) {
      const message = `found null; the state "${state}" needs a receipt`;
      found.push(finding(codes.ACTION_NEEDS_RECEIPT, "/receipt", message));
    }
    if (!outcome.next.length) {
      const message = `found no steps; the state "${state}" needs at least one`;
      found.push(finding(codes.ACTION_NEEDS_NEXT, "/next", message));
    }
    if (state === "uncertain" && holds !== null) {
      const message = `found ${holds}; the state "uncertain" needs null`;
      found.push(finding(codes.ACTION_UNCERTAIN_KNOWS, HOLDS, message));
    }
  } else if (state === "refused" || state === "failed" || state === "planned") {
    if (holds) {
      const message = `found true, but nothing happened in the state "${state}"`;
      found.push(finding(codes.ACTION_CANNOT_HOLD, HOLDS, message));
    }
    if (state !== "planned") checkError(outcome, found);
  } else if (state === "needs-human" && !outcome.human) {
    const message = 'the key "human" is missing; the state "needs-human" needs it';
    found.push(finding(codes.ACTION_NEEDS_HUMAN, "/human", message));
  }

  if (outcome.effect === "others") checkSeenByOthers(outcome, found);
  if (receipt && !TIMESTAMP.test(receipt.at)) {
    const message = `found ${show(receipt.at)}; expected an RFC 3339 time`;
    found.push(finding(codes.ACTION_RECEIPT_TIME, "/receipt/at", message));
  }
  return found;
}

/** Why an outcome is not checked further: another version, or too many steps. */
export function actionLimit({ ax, next }: JsonObject): Finding | undefined {
  if (ax !== undefined && ax !== words.ACTION_VERSION) {
    const draft = ax === "ax.outcome/1" ? ", the tag of an older draft" : "";
    const message = `found ${show(ax)}${draft}; expected "${words.ACTION_VERSION}"`;
    return finding(codes.ACTION_VERSION, "/ax", message);
  }
  if (Array.isArray(next) && next.length > limits.MAX_NEXT_STEPS) {
    const most = figure(limits.MAX_NEXT_STEPS);
    const message = `found ${figure(next.length)} steps; expected at most ${most}`;
    return finding(codes.ACTION_TOO_MANY_STEPS, "/next", message);
  }
  return undefined;
}

/** Whether `who` names nobody in particular, as "everyone" does. */
export function isGenericAudience(who: string): boolean {
  return GENERIC.test(who);
}

function checkError({ state, error, next }: ActionOutcome, found: Finding[]): void {
  if (!error) {
    const message = `the key "error" is missing; the state "${state}" needs it`;
    found.push(finding(codes.ACTION_NEEDS_ERROR, "/error", message));
  } else if (!next.length && !isText(error.fix)) {
    const message = "found no steps, and the error has no fix";
    found.push({
      ...finding(codes.ACTION_NO_WAY_FORWARD, "/next", message),
      restsOn: "/error/fix",
    });
  }
}

function checkSeenByOthers({ state, audience, receipt }: ActionOutcome, found: Finding[]): void {
  if (audience.only) {
    const message = 'found true, but the effect is "others"';
    found.push(finding(codes.ACTION_AUDIENCE_ONLY_YOU, "/audience/only", message));
  } else if (isGenericAudience(audience.who)) {
    const message = `found ${show(audience.who)}, which names nobody in particular`;
    const generic = finding(codes.ACTION_AUDIENCE_GENERIC, "/audience/who", message);
    found.push({ ...generic, restsOn: "/audience/only" });
  }

  const mayHappen = state === "done" || state === "queued" || state === "uncertain";
  if (!receipt && state === "done") {
    const message = "found null; an effect that others see needs a receipt that says why";
    found.push(finding(codes.ACTION_NEEDS_WHY, "/receipt", message));
  } else if (receipt && mayHappen && !isText(receipt.why)) {
    const message = `found ${show(receipt.why)}; an effect that others see needs a reason`;
    found.push(finding(codes.ACTION_NEEDS_WHY, "/receipt/why", message));
  }
}

function isText(value: string | null): boolean {
  return value !== null && NOT_BLANK.test(value);
}
