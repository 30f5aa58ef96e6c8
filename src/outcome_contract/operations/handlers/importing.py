"""Importing agents' transcript files. Only the command line may, since it names paths."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any

from outcome_contract._json.values import to_json_value
from outcome_contract._text import plural
from outcome_contract.actions import next_step, outcome
from outcome_contract.analyses.importing import (
    NAMES,
    Imported,
    import_transcripts,
    transcript_files,
)
from outcome_contract.errors import Refused
from outcome_contract.models import ActionOutcome, Postcondition
from outcome_contract.store import open_store

#: Given the number of files, it opens a display of progress, and yields what to call after each.
Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]


def import_paths(paths: Sequence[str], progress: Progress) -> Imported:
    """Store the transcripts at or beneath `paths`."""
    files = transcript_files(paths)
    with progress(len(files)) as advance:
        return import_transcripts(open_store(), files, advance)


def outcome_of(imported: Imported, paths: Sequence[str]) -> ActionOutcome:
    """What an import answers. One that found no session is refused."""
    sessions = imported.sessions
    if not sessions:
        raise Refused(
            "no-transcripts",
            paths[0] if len(paths) == 1 else "the paths",
            "every file was skipped" if imported.skipped else "no transcript is there",
            f"name {NAMES} transcripts, or a folder that holds some",
            data=_lists(imported),
        )
    changes = Counter(session.change for session in sessions)
    counts = {
        **{change: changes[change] for change in ("created", "updated", "unchanged", "shorter")},
        "active": sum(not session.idle for session in sessions),
        "stale": sum(session.stale for session in sessions),
        "skipped": len(imported.skipped),
        "secrets": imported.secrets,
        "unknown_records": imported.unknown_records,
    }
    listed = ", ".join(f"{count:,} {change}" for change, count in sorted(changes.items()))
    summary = f"Read {plural(len(sessions), 'session')}: {listed}."
    for key, sentence in {
        "active": "Active in the last 30 minutes, so not archived by this import: {:,}.",
        "stale": "Analyses now stale: {:,}.",
        "skipped": "Files skipped: {:,}.",
        "unknown_records": "Records of an unknown type, left out: {:,}.",
        "secrets": "Secrets masked: {:,}.",
    }.items():
        if counts[key]:
            summary += " " + sentence.format(counts[key])
    if imported.cost_usd:
        summary += f" Estimated cost of those stored, at list prices: ${imported.cost_usd:,.2f}"
        unpriced = f", without the replies that have no price ({imported.unpriced:,})"
        summary += f"{unpriced * bool(imported.unpriced)}."
    return outcome(
        action="sessions.import",
        state="done",
        summary=summary,
        postcondition=Postcondition(checked=True, holds=True, how="the database committed them"),
        next=[
            next_step("outcomes analysis ledger", "list the archived sessions"),
            next_step("outcomes analysis tools", "see which tools fail"),
        ],
        extra={"counts": counts, **_lists(imported)},
    )


def _lists(imported: Imported) -> dict[str, Any]:
    whole = to_json_value(imported)
    return {key: whole[key] for key in ("sessions", "skipped", "warnings")}
