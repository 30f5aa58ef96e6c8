"""The rules of `outcome/1`: what each state must carry, and what it may not claim."""

from typing import Any

from outcome_contract.findings import Finding
from outcome_contract_generated import messages
from outcome_contract_generated.limits import MAX_NEXT_STEPS
from outcome_contract_generated.models import ActionOutcome
from outcome_contract_generated.strings import BLANKS, SPACES, match_timestamp
from outcome_contract_generated.words import ACTION_VERSION, GENERIC_AUDIENCES

_HOLDS = "/postcondition/holds"


def check_action(outcome: ActionOutcome) -> list[Finding]:
    found: list[Finding] = []
    state, receipt, holds = outcome.state, outcome.receipt, outcome.postcondition.holds

    if state == "done":
        if holds is False:
            found.append(messages.action_done_not_holding(_HOLDS))
        if outcome.error:
            found.append(messages.action_done_with_error("/error"))
        if not outcome.postcondition.checked:
            found.append(messages.action_done_unchecked("/postcondition/checked"))
    elif state in {"queued", "uncertain"}:
        if not receipt:
            found.append(messages.action_needs_receipt("/receipt", state))
        if not outcome.next:
            found.append(messages.action_needs_next("/next", state))
        if state == "uncertain" and holds is not None:
            found.append(messages.action_uncertain_knows(_HOLDS, holds))
    elif state in {"refused", "failed", "planned"}:
        if holds:
            found.append(messages.action_cannot_hold(_HOLDS, state))
        if state != "planned":
            _check_error(outcome, found)
    elif state == "needs-human" and not outcome.human:
        found.append(messages.action_needs_human("/human"))

    if outcome.effect == "others":
        _check_seen_by_others(outcome, found)
    if receipt and not match_timestamp(receipt.at):
        found.append(messages.action_receipt_time("/receipt/at", receipt.at))
    return found


def action_limit(value: dict[str, Any]) -> Finding | None:
    """Why an outcome is not checked further: another version, or too many steps."""
    if (tag := value.get("ax", ACTION_VERSION)) != ACTION_VERSION:
        if tag == "ax.outcome/1":
            return messages.action_version_draft("/ax", tag, ACTION_VERSION)
        return messages.action_version_other("/ax", tag, ACTION_VERSION)
    if isinstance(steps := value.get("next"), list) and len(steps) > MAX_NEXT_STEPS:
        return messages.action_too_many_steps("/next", len(steps))
    return None


def is_generic_audience(who: str) -> bool:
    """Whether `who` names nobody in particular, as "everyone" does."""
    words = who.strip(SPACES).removesuffix(".")
    return words.lower() in GENERIC_AUDIENCES and words.isascii()


def _check_error(outcome: ActionOutcome, found: list[Finding]) -> None:
    if not outcome.error:
        found.append(messages.action_needs_error("/error", outcome.state))
    elif not outcome.next and not (outcome.error.fix or "").strip(BLANKS):
        found.append(messages.action_no_way_forward("/next").resting_on("/error/fix"))


def _check_seen_by_others(outcome: ActionOutcome, found: list[Finding]) -> None:
    audience, receipt = outcome.audience, outcome.receipt
    if audience.only:
        found.append(messages.action_audience_only_you("/audience/only"))
    elif is_generic_audience(audience.who):
        generic = messages.action_audience_generic("/audience/who", audience.who)
        found.append(generic.resting_on("/audience/only"))

    if not receipt:
        if outcome.state == "done":
            found.append(messages.action_needs_why_receipt("/receipt"))
    elif outcome.state in {"done", "queued", "uncertain"} and not (receipt.why or "").strip(BLANKS):
        found.append(messages.action_needs_why_reason("/receipt/why", receipt.why))
