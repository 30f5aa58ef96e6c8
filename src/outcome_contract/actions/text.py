"""An outcome as text for a person, character for character as Ouro writes it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from outcome_contract.actions.envelope import ERROR_STATES, AnyOutcome, as_json
from outcome_contract_generated.strings import SPACES

NOT_CHECKED = "not checked"


def outcome_text(o: AnyOutcome, tool: str) -> str:
    """The summary, what was checked and what to do next; or the one line of an error."""
    envelope = as_json(o)
    if envelope["state"] in ERROR_STATES and envelope.get("error"):
        return _on_one_line(f"{tool}: {_recomputed(envelope['error'])}")
    return "\n".join(_lines(envelope))


def error_message(thing: str, problem: str, fix: str | None) -> str:
    """An error's `message`, from its parts."""
    message = f"{thing}: {_clause(problem)}."
    return message if fix is None else f"{message} Fix: {_clause(fix)}."


def _recomputed(error: Mapping[str, Any]) -> str:
    """Ouro itself asks only for `code` and `message`, so the parts may be missing or junk."""
    match error.get("thing"), error.get("problem"), error.get("fix"):
        case str(thing), str(problem), (str() | None) as fix:
            return error_message(thing, problem, fix)
    return str(error["message"])


def _lines(envelope: Mapping[str, Any]) -> Iterator[str]:
    yield envelope["summary"]
    check = envelope["postcondition"]
    how = _without_stop(check["how"])
    if check["checked"] and check["holds"] is not None:
        yield f"Checked: {how}." if check["holds"] else f"Checked: {how} (it does not hold)."
    elif how != NOT_CHECKED:
        yield f"Not checked yet: {how}."
    if envelope["receipt"]:
        yield f"Receipt: {envelope['receipt']['id']}"
    match envelope.get("human"):  # Outside `needs-human` nothing checks it.
        case {"reason": str(reason), "resume": {"command": str(command)}}:
            yield f"Needs the person: {_without_stop(reason)}. Then: {command}"
    for step in envelope["next"]:
        yield f"Next: {step['command']}  ({step['why']})"


def _without_stop(text: str) -> str:
    return text.rstrip("." + SPACES)


def _clause(text: str) -> str:
    return _without_stop(text.lstrip(SPACES))


def _on_one_line(text: str) -> str:
    def joined(run: re.Match[str]) -> str:
        return " " if "\n" in run[0] or "\r" in run[0] else run[0]

    return re.sub(f"[{SPACES}]+", joined, text)
