"""The rules of `outcome/1`: what each state must carry, and what it may not claim."""

from typing import Any

from outcome_contract._text import show
from outcome_contract.findings import Finding
from outcome_contract_generated import codes
from outcome_contract_generated.limits import MAX_NEXT_STEPS
from outcome_contract_generated.models import ActionOutcome
from outcome_contract_generated.strings import BLANKS, SPACES, match_timestamp
from outcome_contract_generated.words import ACTION_VERSION, GENERIC_AUDIENCES

_HOLDS = "/postcondition/holds"


def check_action(outcome: ActionOutcome) -> list[Finding]:
    found = []
    state, receipt, holds = outcome.state, outcome.receipt, outcome.postcondition.holds

    if state == "done":
        if holds is False:
            message = 'found false, but a "done" action\'s effect holds or is not yet known'
            found.append(Finding(codes.ACTION_DONE_NOT_HOLDING, _HOLDS, message))
        if outcome.error:
            message = 'found an error, but the state is "done"'
            found.append(Finding(codes.ACTION_DONE_WITH_ERROR, "/error", message))
        if not outcome.postcondition.checked:
            message = 'the state is "done", but the effect was not checked'
            found.append(Finding(codes.ACTION_DONE_UNCHECKED, "/postcondition/checked", message))
    elif state in {"queued", "uncertain"}:
        if not receipt:
            message = f'found null; the state "{state}" needs a receipt'
            found.append(Finding(codes.ACTION_NEEDS_RECEIPT, "/receipt", message))
        if not outcome.next:
            message = f'found no steps; the state "{state}" needs at least one'
            found.append(Finding(codes.ACTION_NEEDS_NEXT, "/next", message))
        if state == "uncertain" and holds is not None:
            message = f'found {show(holds)}; the state "uncertain" needs null'
            found.append(Finding(codes.ACTION_UNCERTAIN_KNOWS, _HOLDS, message))
    elif state in {"refused", "failed", "planned"}:
        if holds:
            message = f'found true, but nothing happened in the state "{state}"'
            found.append(Finding(codes.ACTION_CANNOT_HOLD, _HOLDS, message))
        if state != "planned":
            found += _check_error(outcome)
    elif state == "needs-human" and not outcome.human:
        message = 'the key "human" is missing; the state "needs-human" needs it'
        found.append(Finding(codes.ACTION_NEEDS_HUMAN, "/human", message))

    if outcome.effect == "others":
        found += _check_seen_by_others(outcome)
    if receipt and not match_timestamp(receipt.at):
        message = f"found {show(receipt.at)}; expected an RFC 3339 time"
        found.append(Finding(codes.ACTION_RECEIPT_TIME, "/receipt/at", message))
    return found


def action_limit(value: dict[str, Any]) -> Finding | None:
    """Why an outcome is not checked further: another version, or too many steps."""
    if value.get("ax", ACTION_VERSION) != ACTION_VERSION:
        draft = ", the tag of an older draft" if value["ax"] == "ax.outcome/1" else ""
        message = f'found {show(value["ax"])}{draft}; expected "{ACTION_VERSION}"'
        return Finding(codes.ACTION_VERSION, "/ax", message)
    if isinstance(steps := value.get("next"), list) and len(steps) > MAX_NEXT_STEPS:
        message = f"found {len(steps):,} steps; expected at most {MAX_NEXT_STEPS:,}"
        return Finding(codes.ACTION_TOO_MANY_STEPS, "/next", message)
    return None


def is_generic_audience(who: str) -> bool:
    """Whether `who` names nobody in particular, as "everyone" does."""
    words = who.strip(SPACES).removesuffix(".")
    return words.isascii() and words.lower() in GENERIC_AUDIENCES


def _check_error(outcome: ActionOutcome) -> list[Finding]:
    if not outcome.error:
        message = f'the key "error" is missing; the state "{outcome.state}" needs it'
        return [Finding(codes.ACTION_NEEDS_ERROR, "/error", message)]
    if not outcome.next and not _is_text(outcome.error.fix):
        message = "found no steps, and the error has no fix"
        return [Finding(codes.ACTION_NO_WAY_FORWARD, "/next", message, rests_on=("/error/fix",))]
    return []


def _check_seen_by_others(outcome: ActionOutcome) -> list[Finding]:
    found = []
    audience, receipt = outcome.audience, outcome.receipt
    if audience.only:
        message = 'found true, but the effect is "others"'
        found.append(Finding(codes.ACTION_AUDIENCE_ONLY_YOU, "/audience/only", message))
    elif is_generic_audience(audience.who):
        message = f"found {show(audience.who)}, which names nobody in particular"
        only = ("/audience/only",)
        found.append(Finding(codes.ACTION_AUDIENCE_GENERIC, "/audience/who", message, only))

    if not receipt:
        if outcome.state == "done":
            message = "found null; an effect that others see needs a receipt that says why"
            found.append(Finding(codes.ACTION_NEEDS_WHY, "/receipt", message))
    elif outcome.state in {"done", "queued", "uncertain"} and not _is_text(receipt.why):
        message = f"found {show(receipt.why)}; an effect that others see needs a reason"
        found.append(Finding(codes.ACTION_NEEDS_WHY, "/receipt/why", message))
    return found


def _is_text(value: str | None) -> bool:
    return bool(value and value.strip(BLANKS))
