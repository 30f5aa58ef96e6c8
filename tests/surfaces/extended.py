"""`outcomes` with two more operations, each of them one declaration and one handler."""

import os
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from outcome_contract.actions import outcome
from outcome_contract.operations import Command, Operation, Route, Tool
from outcome_contract.operations.declarations import contract
from outcome_contract.surfaces.cli import main

COMMAND = [sys.executable, __file__]


def greet(arguments, caller):
    if arguments["name"] == "crash":
        raise KeyError("a secret")
    if arguments["name"] == "hold":
        Path(os.environ["SIGNALS"], "holding").touch()
        while not Path(os.environ["SIGNALS"], "release").exists():
            time.sleep(0.01)
    roots = caller.allowed_agent_roots
    seen = {"agent": caller.is_agent, "roots": None if roots is None else sorted(roots)}
    summary = f"Hello, {arguments['name']}."
    return outcome(action="greet", state="done", summary=summary, extra={"caller": seen})


@contextmanager
def background(surface):
    Path(os.environ["SIGNALS"], f"{surface}-started").touch()
    yield
    Path(os.environ["SIGNALS"], f"{surface}-stopped").touch()


GREET = Operation(
    name="greet",
    summary="Greet something.",
    input="schema-input",
    output="action-outcome",
    effect="private",
    handler=greet,
    commands=[
        Command("greet one", positional=["name!"]),
        Command("greet world", fixed={"name": "world"}),
        Command("greet file", file=True),
    ],
    routes=[
        Route("POST", "greetings", creates=True),
        Route("POST", "greetings/{name}"),
        Route("POST", "greetings/all", fixed={"name": "world"}),
    ],
    tool=Tool("greet", groups=["outcome_analyses"]),
    background=background,
)
ECHO = Operation(
    name="echo",
    summary="Show the arguments as they were typed.",
    input="validate-input",
    output="validate-input",
    effect="read",
    handler=lambda arguments, _: arguments,
    commands=[Command("echo")],
    routes=[Route("GET", "echo")],
    tool=Tool("echo", groups=["contract"]),
)

if __name__ == "__main__":
    contract.OPERATIONS += [GREET, ECHO]
    main()
