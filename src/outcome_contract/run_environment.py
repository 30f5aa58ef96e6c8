"""The environment of an analyzer's run, which confines `outcomes mcp` to the run's target."""

import os
from contextlib import suppress

from outcome_contract.settings import home

_TARGET = "OUTCOMES_RUN_TARGET"
_SESSION = "OUTCOMES_RUN_SESSION"
_HOME = "OUTCOMES_HOME"
_DATABASE = "OUTCOMES_DATABASE_URL"

# A transcript is untrusted text, so its reader can neither call our API nor start analyses.
_WITHHELD = ("OUTCOMES_API_KEY", "OUTCOMES_ANALYZER")


def for_run(run_id: int, target_id: int, database_url: str) -> dict[str, str]:
    """The environment in which the analyzer of one run starts."""
    inherited = {name: value for name, value in os.environ.items() if name not in _WITHHELD}
    return inherited | {
        _TARGET: str(target_id),
        _SESSION: str(run_id),
        _HOME: str(home()),
        _DATABASE: database_url,
    }


def adopt() -> None:
    """Take on the variables of the run that this process descends from, if there is one.

    MCP hosts start their servers with a scrubbed environment, which would otherwise leave a
    server inside a run unconfined.
    """
    if _TARGET in os.environ:
        return
    try:
        import psutil
    except ModuleNotFoundError:  # Without the analyses extra there are no runs.
        return
    with suppress(psutil.Error):
        for ancestor in psutil.Process().parents():
            with suppress(psutil.Error):
                theirs = ancestor.environ()
                if _TARGET in theirs:
                    names = (_TARGET, _SESSION, _HOME, _DATABASE)
                    os.environ.update({name: theirs[name] for name in names if name in theirs})
                    return
