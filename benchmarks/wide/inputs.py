"""The inputs. Their shapes are unlike the other benchmarks', and change with the seed."""

import json
import os
import random
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from benchmarks.analyses import fill
from benchmarks.conformance import producer_file
from benchmarks.measure import scaled
from benchmarks.pages import conversation
from outcome_contract.store import Store
from tests.support import analyses, documents, transcripts
from tests.support.documents import operation, sentence


@dataclass(frozen=True)
class Given:
    """One input at one size. The inputs of a size share a data folder."""

    home: Path
    path: Path
    size: int

    @property
    def text(self):
        return self.path.read_bytes().decode()

    @property
    def value(self):
        return json.loads(self.text)

    @property
    def env(self):
        return os.environ | {"OUTCOMES_HOME": str(self.home), "OUTCOMES_DATABASE_URL": ""}

    def store(self):
        return Store(f"sqlite:///{self.home}/outcomes.db")


@dataclass(frozen=True)
class Input:
    """`make(given, rng)` returns the text of the file, or else writes what it needs itself."""

    file: str
    unit: str
    small: int
    large: int
    make: Callable

    @property
    def sizes(self):
        large = scaled(self.large, least=self.small + 1)
        return self.small, large, 10 * large

    def made(self, home, size, seed):
        given = Given(home, home / self.file, size)
        given.path.parent.mkdir(parents=True, exist_ok=True)
        if not given.path.exists():
            text = self.make(given, random.Random(f"{seed} {self.file} {size}"))
            if text is not None:
                given.path.write_bytes(text.encode())
        return given


def _shuffled(value, rng):
    """Writers do not agree on the order of keys."""
    if isinstance(value, dict):
        return {key: _shuffled(value[key], rng) for key in rng.sample(list(value), len(value))}
    return [_shuffled(item, rng) for item in value] if isinstance(value, list) else value


def _lines(values):
    return "".join(f"{json.dumps(value)}\r\n" for value in values)


def _segments(root):
    yield root
    for child in root["children"]:
        yield from _segments(child)


def _tree(given, rng, **goal):
    root = documents.segment(rng, given.size)
    for segment in _segments(root):
        segment["goal"] |= {"text": sentence(rng, 2, 40), **goal}
    return json.dumps(_shuffled(root, rng), indent=1)


def _action(given, rng):
    rows = [{"name": sentence(rng), "score": rng.random()} for _ in range(given.size)]
    return json.dumps(documents.action(rng) | {"rows": rows})


def _outcomes(given, rng, **changes):
    some = [_shuffled(operation(rng) | changes, rng) for _ in range(min(given.size, 1000))]
    return _lines(rng.choices(some, k=given.size))


def _journal(given, rng):
    lines = documents.journal(rng, given.size, messages=0)
    return _lines([next(lines) | {"outcomeContract": 1}, *lines])


def _session(given, rng):
    events = [
        {"id": f"e{n}", "role": rng.choice(["user", "assistant"]), "text": sentence(rng, 1, 120)}
        for n in range(given.size)
    ]
    with closing(given.store()) as store:
        analyses.add(store, "talk", transcript=events)
    return json.dumps({"slug": "talk", "status": "archived", "transcript": events})


def _analysis(given, rng):
    root = json.loads(_tree(given, rng))
    with closing(given.store()) as store:
        analyses.add(store, "drawn")
        analyses.save(store, "drawn", root)
    return json.dumps({"session_id": "drawn", "root": root})


def _store(given, _):
    with closing(given.store()) as store:
        fill(store, given.size)
    return ""


def _transcripts(given, rng):
    for number in range(given.size):
        transcripts.claude_code(given.path, number, conversation(rng.randint(5, 40)))


def _producer(given, _):
    producer_file(given.path.parent, given.size)


TREE = Input("tree.json", "Segments", 5, 500, _tree)
BAD_TREE = Input("bad.json", "bad Segments", 5, 500, lambda *given: _tree(*given, kind="plan"))
ACTION = Input("action.json", "rows", 1, 5000, _action)
LINES = Input("lines.jsonl", "lines", 10, 5000, _outcomes)
EVIDENCE = Input("evidence.jsonl", "lines, most faulty", 10, 200, _outcomes)
BAD_LINES = Input("bad.jsonl", "bad lines", 10, 1000, lambda *given: _outcomes(*given, result="ok"))
JOURNAL = Input("journals/work.jsonl", "records", 10, 5000, _journal)
SESSION = Input("session.json", "events", 10, 2000, _session)
ANALYSIS = Input("analysis.json", "Segments", 5, 500, _analysis)
STORE = Input("filled", "analyses", 20, 5000, _store)
TRANSCRIPTS = Input("transcripts", "files", 1, 40, _transcripts)
CASES = Input("cases", "cases", 5, 200, lambda *_: "")
PRODUCER = Input("cases.json", "cases", 2, 20, _producer)
