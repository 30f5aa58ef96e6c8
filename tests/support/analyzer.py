"""A real analyzer process that follows a script, and the record of what it was given."""

import json
import shlex
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from outcome_contract.analyses.batches import leave_all
from tests.support.waiting import assert_ended, eventually


class ScriptedAnalyzer:
    """Set `OUTCOMES_ANALYZER` to `.command()`, or use the `analyzer` fixture, which does.

    A run follows the steps in its transcript (see `script`), or else the command's own:
    `ok`, `fenced`, `invalid`, `fixed` (invalid, then valid on the retry), `junk`, `crash`,
    `flood`, `hang`, `sleep=SECONDS`, `wait` (until `.release()`), `child`, `daemon`, `detach`,
    `mcp`, `leak`, `cite=FIRST,LAST` (give the tree that range), `recite=FIRST,LAST` (the same, on
    the retry alone), `no-id`, and `cli` (save the tree with `outcomes analysis save`).
    """

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(exist_ok=True)

    def command(self, steps="ok"):
        flags = [] if "mcp" in steps else ["-S"]  # Starting without site-packages is faster.
        program = Path(__file__).with_name("analyzer_script.py")
        return shlex.join([sys.executable, "-I", *flags, str(program), str(self.folder), steps])

    def release(self, session_id=None):
        """Let the runs at a `wait` step go on: all of them, or one session's."""
        (self.folder / ("go" if session_id is None else f"go-{session_id}")).touch()

    def close(self):
        """End every wait, and let our runners finish while their database still exists."""
        (self.folder / "test-over").touch()
        runners = set()
        for child in psutil.Process().children():
            with suppress(psutil.Error):
                if "OUTCOMES_RUNNER" in child.environ():
                    runners.add(child.pid)
        assert_ended(runners)

    def events(self, kind=None):
        log = self.folder / "log.jsonl"
        whole_lines = log.read_text().split("\n")[:-1] if log.exists() else []
        return [event for event in map(json.loads, whole_lines) if kind in (None, event["event"])]

    def started(self, count=0):
        """The sessions of the runs started so far, in order, once there are `count` of them."""
        eventually(lambda: len(self.events("start")) >= count)
        return [event["target"] for event in self.events("start")]

    def most_at_once(self):
        most = running = 0
        for event in self.events():
            running += {"start": 1, "end": -1}.get(event["event"], 0)
            most = max(most, running)
        return most


def script(steps):
    """A transcript that makes the analyzer follow `steps`."""
    return [{"id": "e1", "role": "user", "text": f"script: {steps}"}]


@pytest.fixture
def analyzer(tmp_path, monkeypatch):
    scripted = ScriptedAnalyzer(tmp_path / "analyzer")
    monkeypatch.setenv("OUTCOMES_ANALYZER", scripted.command())
    yield scripted
    leave_all()
    scripted.close()
