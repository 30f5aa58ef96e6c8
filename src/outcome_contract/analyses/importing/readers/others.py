"""Formats that are known but not read, so that a file in one is named for what it is."""

from outcome_contract.analyses.importing.content import Record

_INSTEAD = "which import does not read; convert it for `outcomes sessions add`"


def of_opening(data: bytes) -> str | None:
    """Why a file that begins so is not read."""
    if not data.startswith(b"SQLite format 3\0"):
        return None
    return f"it is an SQLite database, such as OpenCode keeps, {_INSTEAD}"


def of_record(record: Record) -> str | None:
    """Why a file with this record is not read."""
    match record:
        case {"role": str(), "message": dict()} | {"type": "turn_ended"}:
            name = "a Cursor transcript"
        case {"trajectory": list()}:
            name = "a SWE-agent trajectory"
        case {"resourceSpans": list()} | {"resourceLogs": list()}:
            name = "an OpenTelemetry export"
        case {"info": dict(), "messages": [{"parts": list()}, *_]}:
            name = "an OpenCode export"
        case _:
            return None
    return f"it is {name}, {_INSTEAD}"
