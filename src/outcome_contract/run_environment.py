"""The environment of an analyzer's run, which confines our commands to the run's target."""

import os
from contextlib import suppress
from typing import TypedDict

from outcome_contract.errors import Refused
from outcome_contract.settings import home

_TARGET = "OUTCOMES_RUN_TARGET"
_SESSION = "OUTCOMES_RUN_SESSION"
_HOME = "OUTCOMES_HOME"
_DATABASE = "OUTCOMES_DATABASE_URL"
_IS_RUNNER = "OUTCOMES_RUNNER"


class Confinement(TypedDict):
    """The fields of a `Caller` that a run sets. Outside a run, both are None."""

    only_session: int | None
    analyzer_session: int | None


def for_runner(database_url: str) -> dict[str, str]:
    """The environment of the process that supervises runs, and the source of theirs.

    A transcript is untrusted text, so its reader can neither call our API nor start analyses.
    """
    inherited = _without("OUTCOMES_API_KEY", "OUTCOMES_ANALYZER", _TARGET)
    return inherited | {_HOME: str(home()), _DATABASE: database_url, _IS_RUNNER: "1"}


def for_run(run_id: int, target_id: int, url_without_password: str) -> dict[str, str]:
    """The environment in which a runner starts an analyzer."""
    run = {_TARGET: str(target_id), _SESSION: str(run_id), _DATABASE: url_without_password}
    return _without(_IS_RUNNER, "PGPASSWORD") | run


def confinement() -> Confinement:
    """`adopt` the run that this process is part of, if any, and say what it may reach."""
    adopt()
    return {"only_session": _session_id(_TARGET), "analyzer_session": _session_id(_SESSION)}


def adopt() -> None:
    """Take on the run that this process descends from, if there is one, and its database.

    MCP hosts start their servers with a scrubbed environment, which would otherwise leave a
    server inside a run unconfined.
    """
    try:
        import psutil
    except ModuleNotFoundError:  # Without the analyses extra there are no runs.
        return
    with suppress(psutil.Error):
        for ancestor in psutil.Process().parents():
            with suppress(psutil.Error):
                theirs = ancestor.environ()
                if _IS_RUNNER in theirs:
                    _copy(theirs, _DATABASE, *(name for name in theirs if name.startswith("PG")))
                    return
                if _TARGET in theirs:
                    _copy(theirs, _TARGET, _SESSION, _HOME, _DATABASE)


def _session_id(variable: str) -> int | None:
    try:
        return int(os.environ[variable]) if variable in os.environ else None
    except ValueError:
        fix = "unset it; an analyzer run sets it itself"
        raise Refused("bad-setting", variable, "it is not a session's id", fix) from None


def _without(*names: str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in names}


def _copy(environment: dict[str, str], *names: str) -> None:
    os.environ.update({name: environment[name] for name in names if name in environment})
