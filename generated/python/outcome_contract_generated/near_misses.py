"""Generated from schemas/ by `nox -s generate`. Do not edit."""

from typing import Any

from outcome_contract.findings import Finding
from outcome_contract_generated import messages


def wrapper(value: dict[str, Any]) -> Finding | None:
    if value.get("type") == "operation_outcome" and "outcome" in value and len(value) <= 2:
        return messages.contract_unknown_zi_outcome_event("")
    return None


def log(value: dict[str, Any]) -> Finding | None:
    if value.get("type") == "session_meta" and "payload" in value:
        return messages.contract_unknown_codex_log("")
    if "type" in value and "sessionId" in value or "type" in value and "leafUuid" in value or "type" in value and "snapshot" in value:
        return messages.contract_unknown_claude_code_log("")
    return None


def hint(value: dict[str, Any]) -> Finding | None:
    if value.get("type") == "session":
        return messages.contract_unknown_journal_header("")
    if value.get("type") == "entry_appended":
        return messages.contract_unknown_zi_entry_event("")
    if value.get("type") == "session_event":
        return messages.contract_unknown_zi_frame("")
    if isinstance(value.get("outcomes"), list):
        return messages.contract_unknown_zi_page("")
    if isinstance(value.get("result"), dict) and "outcomes" in value["result"]:
        return messages.contract_unknown_zi_response("")
    if isinstance(value.get("outcome_analysis"), dict):
        return messages.contract_unknown_zimmer_response("")
    if value.get("schema") == "outcome/1" or value.get("schema") == "ax.outcome/1" or value.get("kind") == "outcome/1" or value.get("kind") == "ax.outcome/1":
        return messages.contract_unknown_old_tag("")
    if "error" in value and len(value) <= 1:
        return messages.contract_unknown_bare_error("")
    return None
