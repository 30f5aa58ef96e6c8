"""Saving an analysis: the one implementation behind the CLI, REST, MCP and the analyzer."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, Row, bindparam, insert, select, update

from outcome_contract._text import plural
from outcome_contract.analyses.search import index_sessions
from outcome_contract.analyses.sessions.session import (
    command_on,
    find_session,
    lookup_session,
    require_analyzable,
)
from outcome_contract.analyses.sessions.transcript import load_timeline
from outcome_contract.analyses.trees.analysis import describe_analysis
from outcome_contract.analyses.trees.grounding import Grounding
from outcome_contract.analyses.trees.recording import costs, record_failures, tree_terms
from outcome_contract.analyses.trees.segments import Node, is_failure, masked, stored_form, walk
from outcome_contract.checking import validate
from outcome_contract.errors import Refused
from outcome_contract.models import Problem
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions, trees
from outcome_contract.store.tables.dialects import week_of
from outcome_contract_generated.strings import BLANKS

#: The code of a refusal that a better tree would avoid.
INVALID_TREE = "invalid-segment-tree"

_THIS_SESSION = sessions.c.id == bindparam("session")
_SUPERSEDE = update(analyses).where(CURRENT, analyses.c.session_id == bindparam("session"))
_WEEK = select(week_of(sessions.c.created_at)).where(_THIS_SESSION).scalar_subquery()
_ADD = insert(analyses).values(session_week=_WEEK).returning(analyses)
_ADD_TREE = insert(trees)
_UPDATE_SESSION = update(sessions).where(_THIS_SESSION)


class Saved(NamedTuple):
    """The new current analysis with its tree, and the warnings that did not stop it."""

    analysis: dict[str, Any]
    superseded_previous: bool
    warnings: list[Problem]


def save_analysis(
    store: Store,
    payload: Mapping[str, Any],
    *,
    read_version: int | None = None,
    grounded: bool = False,
    also: Callable[[Connection], object] | None = None,
) -> Saved:
    """Check `payload`, then make it the session's current analysis, keeping the one before.

    A range of events that the transcript does not bear out is a warning, or a refusal if the tree
    must be `grounded`. `read_version` is the version of the transcript that was read: if that has
    changed since, the analysis is stale from the start. `also` runs last in the same transaction.
    """
    warnings = _check(store, payload)
    root = masked(stored_form(payload["root"]))
    notes = payload.get("notes") or ""
    values = _count(root) | {"schema_version": "1", "notes": notes if notes.strip(BLANKS) else None}
    terms, ref = tree_terms(root), _ref(payload)
    with store.write(command_on("analysis show", ref), sessions=[ref], runs=bool(also)) as db:
        session = _target(db, payload)
        grounding = Grounding(root, load_timeline(db, session.id))
        if grounded and grounding.problems:
            raise _ungrounded(grounding.problems)
        analyzer_id = payload.get("analyzer_session_id")
        analyzer = None if analyzer_id is None else lookup_session(db, int(analyzer_id))
        now, this = store.now(), {"session": session.id}
        superseded = db.execute(_SUPERSEDE, this | {"superseded_at": now}).rowcount > 0
        values |= costs(grounding) | {
            "session_id": session.id,
            "analyzer_session_id": analyzer and analyzer.id,
            "agent_root": session.agent_root,
            "agent_runtime": session.agent_runtime,
            "model": session.model,
            "session_created_at": session.created_at,
            "analyzed_at": now,
            "stale": read_version not in (None, session.transcript_version),
        }
        saved = db.execute(_ADD, this | values).one()
        db.execute(_ADD_TREE, {"analysis_id": saved.id, "root": root, "masked": True})
        db.execute(_UPDATE_SESSION, this | {"root_outcome": saved.root_outcome})
        record_failures(db, session.id, grounding)
        index_sessions(db, {session.id: {"tree_terms": terms}})
        if also:
            also(db)
    analysis = describe_analysis(saved) | {"root": root}
    return Saved(analysis, superseded, warnings + grounding.problems)


def _check(store: Store, payload: Mapping[str, Any]) -> list[Problem]:
    """Give the warnings of a valid payload. As in Zimmer, a wrong session outranks a wrong tree."""
    validation = validate(payload, "analysis")
    problems = list(validation.problems)
    if validation.ok:
        return problems
    errors = [problem for problem in problems if problem.severity == "error"]
    omitted = validation.omitted
    if omitted and len(errors) < len(problems):  # Errors are kept first, so only warnings were cut.
        problems, omitted = errors, 0
    if payload.get("session_id") in (None, ""):
        raise Refused(
            "session-not-found",
            "the analysis",
            "it names no session",
            'give the tree as {"session_id": ID or SLUG, "root": TREE}, or use --session',
            status=404,
            problems=problems,
        )
    if all(problem.pointer != "/session_id" for problem in problems):
        with store.read() as db:
            _target(db, payload)
    raise Refused(
        INVALID_TREE,
        "the analysis",
        f"it has {plural(len(problems) + omitted, 'problem')}, so nothing was saved",
        "correct what is listed and save again",
        problems=problems,
    )


def _ungrounded(problems: list[Problem]) -> Refused:
    return Refused(
        INVALID_TREE,
        "the analysis",
        f"it has {plural(len(problems), 'problem')} with the events that it cites, "
        "so nothing was saved",
        "cite events of this transcript, in order and inside the parent's range; save again",
        problems=[replace(problem, severity="error") for problem in problems],
    )


def _ref(payload: Mapping[str, Any]) -> int | str:
    ref: int | float | str = payload["session_id"]
    return int(ref) if isinstance(ref, float) else ref


def _target(db: Connection, payload: Mapping[str, Any]) -> Row[Any]:
    session = find_session(db, _ref(payload))
    require_analyzable(session)
    return session


def _count(root: Node) -> dict[str, Any]:
    """The figures that lists and stats use, so that they never have to read a tree."""
    segments = list(walk(root))
    return {
        "root_outcome": root["outcome"]["kind"],
        "segment_count": len(segments),
        "failure_segment_count": sum(is_failure(segment) for segment, _ in segments),
        "max_depth": 1 + max(depth for _, depth in segments),
    }
