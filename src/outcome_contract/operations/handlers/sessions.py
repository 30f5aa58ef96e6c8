"""Adding, archiving, showing and deleting sessions, and reading their transcripts."""

from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from outcome_contract import _json
from outcome_contract._text import plural
from outcome_contract.analyses.sessions import (
    archive_session,
    check_record,
    count_analyses,
    delete_session,
    is_json_lines,
    read_records,
    require_reachable,
    session_journal,
    show_session,
    transcript_page,
    upsert_session,
    upsert_sessions,
)
from outcome_contract.errors import Refused
from outcome_contract.models import ActionOutcome
from outcome_contract.operations.arguments import from_json
from outcome_contract.operations.handlers.committing import committed
from outcome_contract.operations.operation import Caller, Json
from outcome_contract.store import open_store


def add(arguments: Json, caller: Caller) -> ActionOutcome:
    """Create or update one session."""
    check_record(arguments)
    session, result = upsert_session(open_store(), arguments)
    verb = {"created": "Added", "updated": "Updated"}.get(result.change, "Nothing changed in")
    summary = f"{verb} {_named(session)}; its status is {session['status']}."
    if result.stale:
        summary += " Its transcript changed, so its analysis is stale."
    summary += _masked(result.secrets)
    extra = {"session": session, "created": result.change == "created", "secrets": result.secrets}
    return committed("sessions.add", summary, result.id, extra)


def add_from_file(_: Json, caller: Caller) -> ActionOutcome:
    """Add the session in the command line's `file`, or each one if it holds JSON Lines."""
    data: bytes = caller.local["file"]
    if is_json_lines(data):
        return _add_all(read_records(data))
    if data.removeprefix(BOM_UTF8).lstrip().startswith(b"["):
        fix = "give one session on each line, as `jq -c '.[]' FILE` prints them"
        raise Refused("invalid-input", "the input", "it is a JSON array", fix)
    return add(from_json(data), caller)


def _add_all(records: Sequence[Json]) -> ActionOutcome:
    """Every record is stored, or none."""
    results = upsert_sessions(open_store(), records)
    changes = Counter(result.change for result in results)
    counts = {change: changes[change] for change in ("created", "updated", "unchanged")}
    listed = ", ".join(f"{count:,} {change}" for change, count in counts.items() if count)
    summary = f"Read {plural(len(results), 'session')}: {listed}."
    if stale := sum(result.stale for result in results):
        summary += f" Analyses now stale: {stale:,}."
    secrets = sum(result.secrets for result in results)
    summary += _masked(secrets)
    extra = {
        "counts": counts,
        "secrets": secrets,
        "sessions": [result._asdict() for result in results],
    }
    return committed("sessions.add", summary, None, extra)


def archive(arguments: Json, caller: Caller) -> ActionOutcome:
    """Mark a session as finished."""
    session, changed = archive_session(open_store(), arguments["session_id"])
    summary = f"{'Archived' if changed else 'Already archived:'} {_named(session)}."
    return committed("sessions.archive", summary, session["id"], {"session": session})


def delete(arguments: Json, caller: Caller) -> ActionOutcome:
    """Delete a session, and with `with_analyses` its analyses too."""
    ref, with_analyses = arguments["session_id"], arguments["with_analyses"]
    session, count = delete_session(open_store(), ref, with_analyses=with_analyses)
    summary = f"Deleted {_named(session)}" + (f" and {count_analyses(count)}." if count else ".")
    extra = {"session": session, "deleted_analyses": count}
    return committed("sessions.delete", summary, session["id"], extra)


def show(arguments: Json, caller: Caller) -> Json:
    """One session, without its transcript."""
    return {"session": show_session(open_store(), arguments["session_id"])}


def transcript(arguments: Json, caller: Caller) -> Json:
    """One page of a session's transcript."""
    store = open_store()
    require_reachable(store, arguments["session_id"], caller.only_session)
    return transcript_page(
        store,
        arguments["session_id"],
        arguments["page"],
        arguments.get("from_event"),
        arguments.get("to_event"),
    )


def journal(ref: str, on_left_out: Callable[[int], object]) -> Iterator[bytes]:
    """The lines of a journal of a session's tool calls."""
    return (
        _json.encode(entry) + b"\n" for entry in session_journal(open_store(), ref, on_left_out)
    )


def _masked(secrets: int) -> str:
    return f" Secrets masked: {secrets:,}." if secrets else ""


def _named(session: Json) -> str:
    return f"session {session['id']} ({session['slug']})"
