"""A listener is told when the journal that it follows, or resumes, is another one."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

OUTCOME = {"capability": "shell", "operation": "run", "result": "failed", "durationMs": 1}


class Followed:
    """A journal of three outcomes on the server."""

    def __init__(self, server, name):
        self.http, self.url = server.http, f"/api/v1/journals/{name}"
        self.path = Path(server.env["OUTCOMES_HOME"], "journals", f"{name}.jsonl")
        self.append("a", "b", "c")

    def append(self, *ids):
        for id in ids:
            sent = self.http.post(f"{self.url}/outcomes", json=OUTCOME | {"operationId": id})
            sent.raise_for_status()

    @contextmanager
    def listening(self, after=None):
        """Gives a function that reads so many frames, each as its fields."""
        headers = {"Last-Event-ID": after} if after else {}
        with self.http.stream("GET", f"{self.url}/events?start=0", headers=headers) as response:
            lines = response.raise_for_status().iter_lines()

            def frame():
                return dict(line.split(": ", 1) for line in iter(lambda: next(lines), ""))

            yield lambda count: [frame() for _ in range(count)]

    def ids(self):
        with self.listening() as take:
            return [frame["id"] for frame in take(7)]

    def refusal(self, after):
        headers = {"Last-Event-ID": after}
        with self.http.stream("GET", f"{self.url}/events", headers=headers) as response:
            return response.status_code == 409 and json.loads(response.read())["error"]["code"]


@pytest.fixture
def journal(server, request):
    return Followed(server, request.function.__name__[:40])


def test_any_id_resumes_with_no_gap_and_no_repeat(journal):
    ids = journal.ids()
    assert [id.partition("-")[0] for id in ids] == list("0123456")
    for position, id in enumerate(ids):
        with journal.listening(id) as take:
            assert [frame["id"] for frame in take(7 - position)] == ids[position:]


@pytest.mark.parametrize("length", [1, 5])
def test_no_id_resumes_in_a_new_journal_of_that_name(server, tmp_path, length):
    journal = Followed(server, f"moved-{length}")
    ids = journal.ids()
    journal.path.rename(tmp_path / "moved")
    journal.append(*"abcde"[:length])
    assert {journal.refusal(id) for id in ids} == {"journal-replaced"}


def test_a_copy_that_has_diverged_is_another_journal_from_there_on(journal, server, tmp_path):
    shared = journal.ids()[-1]
    copy = Followed(server, "diverged")
    Path(shutil.copy(journal.path, tmp_path)).replace(copy.path)
    copy.append("x", "y")
    journal.append("d")
    with journal.listening(shared) as take:
        _, *own = take(3)
        copy.path.replace(journal.path)
        [last] = take(1)
    assert last["event"] == "error"
    assert json.loads(last["data"])["error"]["code"] == "journal-replaced"
    assert [journal.refusal(frame["id"]) for frame in own] == ["journal-replaced"] * 2
    with journal.listening(shared) as take:
        assert json.loads(take(2)[1]["data"])["entry"]["operationId"] == "x"
