"""A made-up session and its Segment tree, which are the same each time for one number."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

NOTES = "Made-up data. No agent did this work, and no model judged it."

Json = dict[str, Any]


class Story(NamedTuple):
    session: Json
    root: Json


class _Step(NamedTuple):
    goal: str
    success: str
    failure: str
    retry: str
    steps: Sequence["_Step"] = ()


_TASKS = [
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
_AGENTS = [
    ("demo_terminal", "demo-large", 0.08),
    ("demo_terminal", "demo-small", 0.2),
    ("demo_editor", "demo-large", 0.1),
    ("demo_editor", "demo-medium", 0.16),
    ("demo_headless", "demo-small", 0.27),
]


def _steps(outline: str) -> list[_Step]:
    """Steps from lines of `goal | success | failure | retry`, nested by their indentation."""
    levels: list[list[_Step]] = [[]]
    for line in outline.strip().splitlines():
        depth = (len(line) - len(line.lstrip())) // 2
        inner: list[_Step] = []
        goal, success, failure, retry = line.strip().split(" | ")
        levels[depth].append(_Step(goal, success, failure, retry, inner))
        levels[depth + 1 :] = [inner]
    return levels[0]


_WORK = _steps("""
Find the cause | Traced it to one function | Blamed the wrong module | Look again
  Read the report | The steps were clear | Missed the attached log | Read the log
  Reproduce the fault | Seen on every run | It never reproduced | Use the real data
    Seed a database | The fixtures loaded | A migration was missing | Migrate first
    Replay the request | Got the reported result | Got a 401 | Sign in first
  Trace the call | Found where state is lost | The trace ended at a mock | Trace without mocks
Make the change | The new test passes | The test stayed red | Try a simpler design
  Write a failing test | It fails for the right reason | It passed unfixed | Tighten the test
  Patch the handler | The logic is in one place | It broke two callers | Keep the signature
    Edit the code | The patch applied | It did not compile | Fix the import
    Update the callers | All four are updated | One was overlooked | Search for the rest
    Check types | No errors | A value may be None | Handle None
  Migrate old rows | Runs up and down | It locked the table | Migrate in batches
Verify | Every check is green | Two checks stayed red | Rerun on a clean tree
  Run the tests | All passed | Three tests timed out | Fix the timeouts
  Run the linter | Nothing to report | An import is unused | Remove the import
Open a pull request | Opened, with evidence | The push was rejected | Rebase and push
""")


def story(number: int) -> Story:
    """The session's record for the store, and the tree that describes it."""
    random = Random(number)
    agent_root, task = _TASKS[(number - 1) % len(_TASKS)]
    runtime, model, mishaps = random.choice(_AGENTS)
    whole = _Step(
        task, "Fixed, tested and sent for review", "Ended with work unfinished", "", _WORK
    )
    root = _segment("S0", whole, "New", random, mishaps)
    opening = {"id": "e0", "role": "user", "text": f"This is made-up session {number}. {task}."}
    session = {
        "slug": f"demo-{number}",
        "title": f"[Demo] {task}",
        "status": "archived",
        "agent_root": agent_root,
        "agent_runtime": runtime,
        "model": model,
        "transcript": [opening, *_events(root)],
        "goal_check": _goal_check(root["outcome"]["kind"] == "Success", random),
    }
    return Story(session, root)


def _segment(position: str, step: _Step, trigger: str, random: Random, mishaps: float) -> Json:
    children: list[Json] = []
    failed = not step.steps and random.random() < mishaps
    for inner in step.steps:
        for kind, attempt in (("New", inner), ("Correction", inner._replace(goal=inner.retry))):
            children.append(_segment(f"{position}.{len(children)}", attempt, kind, random, mishaps))
            if children[-1]["outcome"]["kind"] == "Success":
                break
            if random.random() < mishaps:  # It gave up without another try.
                failed = True
                break
        else:
            failed = True
    return {
        "id": position,
        "trigger": {"kind": trigger, "source": "user" if position == "S0" else "agent"},
        "goal": {"text": step.goal, "kind": "Plan" if position.startswith("S0.0") else "Action"},
        "outcome": {
            "kind": "Failure" if failed else "Success",
            "explanation": step.failure if failed else step.success,
        },
        "children": children,
    }


def _events(segment: Json) -> Iterator[Json]:
    for child in segment["children"]:
        yield from _events(child)
    text = f"{segment['goal']['text']}: {segment['outcome']['explanation']}."
    yield {"id": f"e-{segment['id']}", "role": "assistant", "text": text}


def _goal_check(succeeded: bool, random: Random) -> Json:
    statuses = ["met"] * 8 + ["pending", "unmet"] if succeeded else ["met", "unmet", "unknown"]
    goal, keys = random.choice(
        [
            ("demo-green-pull-request", ["pull_request_open", "ci_green"]),
            ("demo-ready-to-merge", ["ci_green", "verification_section", "ready_to_merge_label"]),
        ]
    )
    criteria = [{"key": key, "status": random.choice(statuses)} for key in keys]
    return {"goal_id": goal, "criteria": criteria}
