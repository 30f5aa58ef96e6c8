"""Saving an answer to our prompt, whether it was printed or came through a tool or a command."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, Row, select, update

from outcome_contract._text import plural, show
from outcome_contract.analyses.analyzer.labels import Labels, cites_labels, fill_ids
from outcome_contract.analyses.analyzer.output import Rejected
from outcome_contract.analyses.sessions.session import LIVE_STATUSES, find_session, lookup_session
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.trees import Saved, grounding_problems, save_analysis
from outcome_contract.checking import validate
from outcome_contract.errors import Refused
from outcome_contract.models import Problem
from outcome_contract.store import Store
from outcome_contract.store.tables import OPEN, runs

#: The code of a refusal that a better tree would avoid.
INVALID_TREE = "invalid-segment-tree"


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
    elif payload.get("analyzer_session_id") is None and not cites_labels(payload.get("root")):
        return save_analysis(store, payload, also=also)
    with store.read() as db:
        if run_id is not None:
            _require_in_flight(db, run_id)
        run = _saving_run(db, payload)
        if run is None:
            payload = _resolved_outside_a_run(db, payload)
    if run is None:
        return save_analysis(store, payload, also=also)
    try:
        grounded = _with_note(_grounded(store, run, payload), run.cuts)
        return save_analysis(store, grounded, read_version=run.read_version, also=also)
    except Refused as error:
        if error.code == INVALID_TREE:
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
    named = payload.get("analyzer_session_id")
    analyzer = None if named is None else lookup_session(db, named)
    target = lookup_session(db, payload.get("session_id", ""))
    if analyzer is None or target is None or analyzer.analysis_target_id != target.id:
        return None
    return db.execute(select(runs).where(runs.c.id == analyzer.id, OPEN)).first()


def _resolved_outside_a_run(db: Connection, payload: Mapping[str, Any]) -> Mapping[str, Any]:
    """Someone may have given the output of `analysis prompt` to a model by hand."""
    root = payload.get("root")
    if not (cites_labels(root) and (target := lookup_session(db, payload.get("session_id", "")))):
        return payload
    Labels([event["id"] for event in load_transcript(db, target.id)]).resolve(
        root := deepcopy(root)
    )
    return {**payload, "root": root}


def _grounded(store: Store, run: Row[Any], payload: Mapping[str, Any]) -> Mapping[str, Any]:
    """A run's payload with its ids filled in and its labels resolved, unless it is ungrounded."""
    root: Any = deepcopy(payload.get("root"))
    fill_ids(root)
    cited = Labels(run.event_ids or []).resolve(root)
    payload = {**payload, "root": root}
    if not validate(payload, "analysis").ok:
        return payload  # The save says why.
    with store.read() as db:
        problems = grounding_problems(db, find_session(db, payload["session_id"]).id, root)
    if problems:
        raise Refused(
            INVALID_TREE,
            "the analysis",
            f"it has {plural(len(problems), 'problem')} with the events that it cites, "
            "so nothing was saved",
            "cite events of this transcript, in order and inside the parent's range; save again",
            problems=_as_cited(problems, cited),
        )
    return payload


def _as_cited(problems: list[Problem], labels: Mapping[str, str]) -> list[Problem]:
    """The same problems as errors, naming each event as the analyzer did."""
    shown = {show(event_id): show(label) for event_id, label in labels.items()}

    def relabel(message: str) -> str:
        return re.sub(r'"(?:[^"\\]|\\.)*"', lambda quoted: shown.get(quoted[0], quoted[0]), message)

    return [replace(each, severity="error", message=relabel(each.message)) for each in problems]


def _with_note(payload: Mapping[str, Any], cuts: str | None) -> Mapping[str, Any]:
    notes = payload.get("notes")
    if not cuts or not isinstance(notes, str | None):
        return payload
    return {**payload, "notes": f"{notes}\n{cuts}" if notes else cuts}
