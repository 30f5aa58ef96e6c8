/** The rules of `outcome/1`: what each state must carry, and what it may not claim. */

import type { Finding, JsonObject } from "../findings.js";
import { type ActionOutcome, limits, words } from "../generated.js";
import * as messages from "../messages.js";
import { isText } from "../shape.js";

const HOLDS = "/postcondition/holds";
const TIMESTAMP = /* @__PURE__ */ (() => new RegExp(words.TIMESTAMP_PATTERN))();
/** Without the `u` flag, only ASCII letters match each other's case. */
const GENERIC = /* @__PURE__ */ (() =>
  new RegExp(`^\\s*(?:${words.GENERIC_AUDIENCES.join("|")})\\.?\\s*$`, "i"))();

export function checkAction(outcome: ActionOutcome): Finding[] {
  const found: Finding[] = [];
  const { state, receipt } = outcome;
  const { checked, holds } = outcome.postcondition;

  if (state === "done") {
    if (holds === false) found.push(messages.actionDoneNotHolding(HOLDS));
    if (outcome.error) found.push(messages.actionDoneWithError("/error"));
    if (!checked) found.push(messages.actionDoneUnchecked("/postcondition/checked"));
  } else if (state === "queued" || state === "uncertain") {
    if (!receipt) found.push(messages.actionNeedsReceipt("/receipt", state));
    if (!outcome.next.length) found.push(messages.actionNeedsNext("/next", state));
    if (state === "uncertain" && holds !== null) {
      found.push(messages.actionUncertainKnows(HOLDS, holds));
    }
  } else if (state === "refused" || state === "failed" || state === "planned") {
    if (holds) found.push(messages.actionCannotHold(HOLDS, state));
    if (state !== "planned") checkError(outcome, found);
  } else if (state === "needs-human" && !outcome.human) {
    found.push(messages.actionNeedsHuman("/human"));
  }

  if (outcome.effect === "others") checkSeenByOthers(outcome, found);
  if (receipt && !TIMESTAMP.test(receipt.at)) {
    found.push(messages.actionReceiptTime("/receipt/at", receipt.at));
  }
  return found;
}

/** Why an outcome is not checked further: another version, or too many steps. */
export function actionLimit({ ax, next }: JsonObject): Finding | undefined {
  if (ax !== undefined && ax !== words.ACTION_VERSION) {
    const say = ax === "ax.outcome/1" ? messages.actionVersionDraft : messages.actionVersionOther;
    return say("/ax", ax, words.ACTION_VERSION);
  }
  const tooMany = Array.isArray(next) && next.length > limits.MAX_NEXT_STEPS;
  return tooMany ? messages.actionTooManySteps("/next", next.length) : undefined;
}

/** Whether `who` names nobody in particular, as "everyone" does. */
export function isGenericAudience(who: string): boolean {
  return GENERIC.test(who);
}

function checkError({ state, error, next }: ActionOutcome, found: Finding[]): void {
  if (!error) {
    found.push(messages.actionNeedsError("/error", state));
  } else if (!next.length && !isText(error.fix ?? "")) {
    found.push({ ...messages.actionNoWayForward("/next"), restsOn: "/error/fix" });
  }
}

function checkSeenByOthers({ state, audience, receipt }: ActionOutcome, found: Finding[]): void {
  if (audience.only) {
    found.push(messages.actionAudienceOnlyYou("/audience/only"));
  } else if (isGenericAudience(audience.who)) {
    const generic = messages.actionAudienceGeneric("/audience/who", audience.who);
    found.push({ ...generic, restsOn: "/audience/only" });
  }

  const mayHappen = state === "done" || state === "queued" || state === "uncertain";
  if (!receipt && state === "done") {
    found.push(messages.actionNeedsWhyReceipt("/receipt"));
  } else if (receipt && mayHappen && !isText(receipt.why ?? "")) {
    found.push(messages.actionNeedsWhyReason("/receipt/why", receipt.why));
  }
}
