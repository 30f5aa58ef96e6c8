"""Checking the sessions that a caller supplies, and reading them from JSON or JSON Lines."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any

from msgspec.structs import replace

from outcome_contract import _json
from outcome_contract._json import lines
from outcome_contract._text import plural, show
from outcome_contract.analyses.sessions.names import MAX_NAME_LENGTH, name_fault
from outcome_contract.analyses.sessions.pages import utf8_length
from outcome_contract.analyses.sessions.threads import LIMITS, MAX_TEXT_BYTES
from outcome_contract.analyses.sessions.times import whole_seconds
from outcome_contract.checking import shape_problems
from outcome_contract.errors import Refused
from outcome_contract.findings import Finding
from outcome_contract.models import Problem
from outcome_contract_generated import codes

_MOST_PROBLEMS = 100


def check_record(record: Any) -> None:
    """Refuse a session that cannot be stored, naming each of its problems."""
    _refuse(_problems(record))


def is_json_lines(data: bytes) -> bool:
    """Whether the first line that is not blank is a whole value, and more follows."""
    first = [line for _, line in islice(_numbered(data), 2)]
    if len(first) < 2:
        return False
    try:
        _json.load(first[0])
    except _json.Unreadable:
        return False
    return True


def read_records(data: bytes) -> list[dict[str, Any]]:
    """The sessions in JSON Lines, or a refusal that gives the line of each problem."""
    records, problems = [], []
    for number, line in _numbered(data):
        try:
            records.append(_json.load(line))
        except _json.Unreadable as error:
            finding = error.finding
            problems.append(replace(finding.problem(), line=number, column=finding.offset + 1))
        else:
            problems += [replace(problem, line=number) for problem in _problems(records[-1])]
        if len(problems) > _MOST_PROBLEMS:
            break
    _refuse(problems)
    return records


def _numbered(data: bytes) -> Iterator[tuple[int, bytes]]:
    numbered = enumerate(BytesIO(data.removeprefix(BOM_UTF8)), 1)
    return ((number, line) for number, line in numbered if not lines.is_blank(line))


def _problems(record: Any) -> list[Problem]:
    problems = shape_problems(record, "session-input")
    if not isinstance(record, dict):
        return problems
    faulted = {problem.pointer for problem in problems}
    sound = {key: value for key, value in record.items() if f"/{key}" not in faulted}
    return problems + [finding.problem() for finding in _beyond_shape(sound)]


def _beyond_shape(record: dict[str, Any]) -> Iterator[Finding]:
    for key in ("slug", "agent_root", "model"):
        if fault := name_fault(record.get(key) or ""):
            yield Finding(codes.SCHEMA_PATTERN, f"/{key}", fault)
    yield from _in_transcript(record.get("transcript") or [])
    if (created_at := record.get("created_at")) and (fault := _time_fault(created_at)):
        yield Finding(codes.SCHEMA_RANGE, "/created_at", fault)


def _in_transcript(events: list[Any]) -> Iterator[Finding]:
    """An event of the wrong shape has a problem already, and is passed over."""
    text_bytes = 0
    for index, event in enumerate(events):
        given = event if isinstance(event, dict) else {}
        texts = {key: value for key, value in given.items() if isinstance(value, str)}
        text_bytes += utf8_length(texts.get("text", ""))
        for key in texts.keys() & {"tool", "model", "agent"}:
            if fault := name_fault(texts[key][:MAX_NAME_LENGTH]):
                yield Finding(codes.SCHEMA_PATTERN, f"/transcript/{index}/{key}", fault)
        if (at := texts.get("at", "")).startswith(("000", "9999")) and (fault := _time_fault(at)):
            yield Finding(codes.SCHEMA_RANGE, f"/transcript/{index}/at", fault)
    if text_bytes > MAX_TEXT_BYTES:
        message = f"found {text_bytes:,} bytes of text; expected at most {LIMITS}"
        yield Finding(codes.SCHEMA_RANGE, "/transcript", message)


def _time_fault(text: str) -> str | None:
    try:
        whole_seconds(text)
    except (ValueError, OverflowError):
        return f"found {show(text)}; expected a time in the years 1 to 9999, in UTC"
    return None


def _refuse(problems: list[Problem]) -> None:
    if problems:
        found = plural(min(len(problems), _MOST_PROBLEMS), "problem")
        over = "over " if len(problems) > _MOST_PROBLEMS else ""
        raise Refused(
            "invalid-input",
            "the input",
            f"it has {over}{found}, so no session was changed",
            "correct what is listed, and try again",
            problems=problems[:_MOST_PROBLEMS],
        )
