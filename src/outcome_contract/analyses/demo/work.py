"""What the made-up agents are asked to do, and the steps that they take."""

from collections.abc import Sequence
from typing import NamedTuple


class Step(NamedTuple):
    """A goal, how it can end, and the goal of a second try. One with no `steps` makes a `call`."""

    goal: str
    success: str
    failure: str
    retry: str
    call: Sequence[str] = ()  # The tool, its input, its output, and its output on a failure.
    steps: Sequence["Step"] = ()


TASKS = [
    ("demo-shop", "Fix the double charge when checkout is retried"),
    ("demo-api", "Page the audit log instead of loading all of it"),
    ("demo-shop", "Keep the basket when a sign-in expires"),
    ("demo-search", "Stop stale results after a product is renamed"),
    ("demo-api", "Return 409 for a duplicate webhook"),
    ("demo-search", "Rank exact matches above prefixes"),
    ("demo-shop", "Round tax once per order, not per line"),
    ("demo-api", "Close connections when a client hangs up"),
    ("demo-search", "Make accents optional in queries"),
    ("demo-shop", "Show delivery dates in the buyer's time zone"),
    ("demo-api", "Reject uploads past the size limit early"),
]


def _steps(outline: str) -> list[Step]:
    """Steps from lines of their fields, nested by indentation. A line with `$` is a call."""
    levels: list[list[Step]] = [[]]
    for line in outline.strip().replace("\n$", " |").splitlines():
        depth = (len(line) - len(line.lstrip())) // 2
        inner: list[Step] = []
        goal, success, failure, retry, *call = line.strip().split(" | ")
        levels[depth].append(Step(goal, success, failure, retry, call, inner))
        levels[depth + 1 :] = [inner]
    return levels[0]


WORK = _steps("""
Find the cause | Traced it to one function | Blamed the wrong module | Look again
  Read the report | The steps were clear | Missed the attached log | Read the log
$ read_file | issues/412.md | Steps: sign in, then submit twice | No such file: issues/412.log
  Reproduce the fault | Seen on every run | It never reproduced | Use the real data
    Seed a database | The fixtures loaded | A migration was missing | Migrate first
$ shell | make seed | Loaded 214 rows | ERROR: relation "orders" does not exist
    Replay the request | Got the reported result | Got a 401 | Sign in first
$ shell | make replay | HTTP 200, with the wrong body | HTTP 401 Unauthorized
  Trace the call | Found where state is lost | The trace ended at a mock | Trace without mocks
$ grep | def handle | app/handler.py:88: def handle(request): | No match outside tests/mocks.py
Make the change | The new test passes | The test stayed red | Try a simpler design
  Write a failing test | It fails for the right reason | It passed unfixed | Tighten the test
$ shell | make expect-red | 1 failed, as it should | Expected a failure, but 1 passed
  Patch the handler | The logic is in one place | It broke two callers | Keep the signature
    Edit the code | The patch applied | It did not compile | Fix the import
$ edit_file | app/handler.py | Changed 14 lines | NameError: name 'lock' is not defined
    Update the callers | All four are updated | One was overlooked | Search for the rest
$ edit_file | app/routes.py | Changed 4 lines | The text to replace was not found
    Check types | No errors | A value may be None | Handle None
$ shell | mypy app | Success: no issues found | app/handler.py:91: "None" has no attribute "id"
  Migrate old rows | Runs up and down | It locked the table | Migrate in batches
$ shell | make migrate | Migrated 52,110 rows | ERROR: canceling statement due to lock timeout
Verify | Every check is green | Two checks stayed red | Rerun on a clean tree
  Run the tests | All passed | Three tests timed out | Fix the timeouts
$ shell | pytest -q | 418 passed | 3 failed, 415 passed: Timeout after 30 s
  Run the linter | Nothing to report | An import is unused | Remove the import
$ shell | ruff check | All checks passed! | app/handler.py:3: F401 `time` imported but unused
Open a pull request | Opened, with evidence | The push was rejected | Rebase and push
$ shell | git push | Opened pull request 97 | ! [rejected] fix -> fix (fetch first)
""")
