"""What a row of the table is made of: a feature, its input, and how each interface is asked."""

import json
import os
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from benchmarks.measure import scaled
from outcome_contract.store import Store

API = "/api/v1"


@dataclass(frozen=True)
class Given:
    """One input at one size. `home` is both the data folder and the working folder."""

    home: Path
    path: Path
    size: int
    database_url: str

    @property
    def text(self):
        return self.path.read_bytes().decode()

    @property
    def value(self):
        return json.loads(self.text)

    @property
    def config(self):
        return self.home / "outcomes.toml"

    @property
    def env(self):
        own = {"OUTCOMES_HOME": str(self.home), "OUTCOMES_DATABASE_URL": self.database_url}
        return os.environ | own

    def store(self):
        return Store(f"sqlite:///{self.home}/outcomes.db")


@dataclass(frozen=True)
class Input:
    """`make(given, rng)` returns the text of the file, or else writes what it needs itself.

    Its shape is unlike the other benchmarks', and changes with the seed. The inputs of a size that
    name one `home` share that folder, and its servers.
    """

    file: str
    unit: str
    small: int
    large: int
    make: Callable
    home: str = "shared"
    postgres: bool = False

    @property
    def sizes(self):
        large = scaled(self.large, least=self.small + 1)
        return self.small, large, 10 * large

    def made(self, folder, size, seed, database_url):
        given = Given(folder / self.home, folder / self.home / self.file, size, database_url)
        given.path.parent.mkdir(parents=True, exist_ok=True)
        if not given.path.exists():
            text = self.make(given, random.Random(f"{seed} {self.file} {size}"))
            if text is not None:
                given.path.write_bytes(text.encode())
        return given


class Feature:
    """Each of `calls` is named after an interface. `exit` is the command's exit code.

    From a `Given`, `Python` makes the function to time, `CLI` the arguments, `HTTP` a path and a
    body, and `MCP` a tool and its arguments. A body that must differ each time is a function.
    `Page` is a path. `TypeScript` and `Go` are expressions of `text` that must be true; in a
    project they also see its generated module, as `team`.
    """

    def __init__(self, name, input, *, exit=0, **calls):
        self.name, self.input, self.exit, self.calls = name, input, exit, calls


def shuffled(value, rng):
    """Writers do not agree on the order of keys."""
    if isinstance(value, dict):
        return {key: shuffled(value[key], rng) for key in rng.sample(list(value), len(value))}
    return [shuffled(item, rng) for item in value] if isinstance(value, list) else value


def lines(values):
    return "".join(f"{json.dumps(value)}\r\n" for value in values)
