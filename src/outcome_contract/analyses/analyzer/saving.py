"""Saving an answer to our prompt, whether it was printed or came through a tool or a command."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, Row, select, update

from outcome_contract._text import show
from outcome_contract.analyses.analyzer.labels import Labels, cites_labels, fill_ids
from outcome_contract.analyses.analyzer.output import Rejected
from outcome_contract.analyses.sessions.session import LIVE_STATUSES, lookup_session
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.trees import INVALID_TREE, Saved, save_analysis
from outcome_contract.errors import Refused
from outcome_contract.models import Problem
from outcome_contract.store import Store
from outcome_contract.store.tables import OPEN, runs


def save_answer(
    store: Store,
    payload: Mapping[str, Any],
    run_id: int | None = None,
    also: Callable[[Connection], object] | None = None,
) -> Saved:
    """`save_analysis`, for a tree that may cite the prompt's labels.

    `run_id` is the run that the caller is part of. Its tree may leave out ids, and must cite only
    real events. If it is refused, the run keeps the reasons, for its retry.
    """
    if run_id is not None:
        payload = {**payload, "analyzer_session_id": run_id}
    if payload.get("analyzer_session_id") is not None:
        with store.read() as db:
            if run_id is not None:
                _require_in_flight(db, run_id)
            run = _saving_run(db, payload)
        if run is not None:
            return _save_for_run(store, run, payload, also)
    return save_analysis(store, _with_labels_resolved(store, payload), also=also)


def _save_for_run(
    store: Store,
    run: Row[Any],
    payload: Mapping[str, Any],
    also: Callable[[Connection], object] | None,
) -> Saved:
    root = deepcopy(payload.get("root"))
    fill_ids(root)
    labels = Labels(run.event_ids or []).resolve(root)
    resolved = _with_note({**payload, "root": root}, run.cuts)
    try:
        return save_analysis(
            store, resolved, read_version=run.read_version, grounded=True, also=also
        )
    except Refused as error:
        if error.code == INVALID_TREE:
            error.problems = _as_cited(error.problems, labels)
            rejection = Rejected.of({"root": payload.get("root")}, error.problems)
            with store.write(runs=True) as db:
                db.execute(update(runs).where(runs.c.id == run.id, OPEN), {"rejection": rejection})
        raise


def _require_in_flight(db: Connection, run_id: int) -> None:
    own = lookup_session(db, run_id)
    if own is None or own.status not in LIVE_STATUSES:
        fix = "start another with `outcomes analysis analyze SESSION`"
        problem = "it has ended, so nothing was saved"
        raise Refused("run-ended", f"run {run_id}", problem, fix, status=409)


def _saving_run(db: Connection, payload: Mapping[str, Any]) -> Row[Any] | None:
    """The open run, on the payload's session, that the payload names as its analyzer."""
    analyzer = lookup_session(db, payload["analyzer_session_id"])
    target = lookup_session(db, payload.get("session_id", ""))
    if analyzer is None or target is None or analyzer.analysis_target_id != target.id:
        return None
    return db.execute(select(runs).where(runs.c.id == analyzer.id, OPEN)).first()


def _with_labels_resolved(store: Store, payload: Mapping[str, Any]) -> Mapping[str, Any]:
    """Outside a run, someone may have given the output of `analysis prompt` to a model by hand."""
    if not cites_labels(payload.get("root")):
        return payload
    with store.read() as db:
        target = lookup_session(db, payload.get("session_id", ""))
        events = load_transcript(db, target.id) if target else []
    root = deepcopy(payload["root"])
    Labels([event["id"] for event in events]).resolve(root)
    return {**payload, "root": root}


def _as_cited(problems: list[Problem], labels: Mapping[str, str]) -> list[Problem]:
    """The same problems, naming each event as the analyzer did."""
    shown = {show(event_id): show(label) for event_id, label in labels.items()}

    def relabel(message: str) -> str:
        return re.sub(r'"(?:[^"\\]|\\.)*"', lambda quoted: shown.get(quoted[0], quoted[0]), message)

    return [replace(each, message=relabel(each.message)) for each in problems]


def _with_note(payload: Mapping[str, Any], cuts: str | None) -> Mapping[str, Any]:
    notes = payload.get("notes")
    if not cuts or not isinstance(notes, str | None):
        return payload
    return {**payload, "notes": f"{notes}\n{cuts}" if notes else cuts}
