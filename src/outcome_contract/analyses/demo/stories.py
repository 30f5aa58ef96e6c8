"""A made-up session and its Segment tree, which are the same each time for one number."""

from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from outcome_contract.analyses.demo.transcript import Transcript
from outcome_contract.analyses.demo.work import TASKS, WORK, Step

NOTES = "Made-up data. No agent did this work, and no model judged it."

Json = dict[str, Any]

_APART = timedelta(hours=13)
_DELEGATED = "Reproduce the fault"
_SEARCH_BROKE_AT = 36  # Sessions with a lower number, which are newer, find `docs_search` failing.
#: A harness, its model, and how often a step goes wrong.
_AGENTS = [
    ("demo_terminal", "demo-large", 0.08),
    ("demo_terminal", "demo-small", 0.2),
    ("demo_editor", "demo-large", 0.1),
    ("demo_editor", "demo-medium", 0.16),
    ("demo_headless", "demo-small", 0.27),
] * 3 + [("demo_headless", "demo-local", 0.2)]


class Story(NamedTuple):
    session: Json
    root: Json


def story(number: int, now: datetime | None = None) -> Story:
    """The session's record for the store, and the tree that describes it. Number 1 is newest."""
    random = Random(number)
    agent_root, task = TASKS[(number - 1) % len(TASKS)]
    runtime, model, mishaps = random.choice(_AGENTS)
    start = (now or datetime.now(UTC)) - _APART * (number - random.uniform(0.5, 0.9))
    transcript = Transcript(model, start, random)
    transcript.prompt(f"This is made-up session {number}. {task}.")
    if number < _SEARCH_BROKE_AT and random.random() < 2 / 3:
        transcript.call("docs_search", task, "HTTP 503: the index is being rebuilt", "failed")
    else:
        transcript.call("docs_search", task, "3 pages match")
    whole = Step(task, "Fixed, tested and sent for review", "Ended with work unfinished", "")
    root = _Teller(transcript, random, mishaps).segment("S0", whole._replace(steps=WORK))
    root["meta"]["event_range"][0] = transcript.events[0]["id"]
    ended = transcript.events[-1]["at"]
    session = {
        "slug": f"demo-{number}",
        "title": f"[Demo] {task}",
        "status": "archived",
        "agent_root": agent_root if number % 19 else None,
        "agent_runtime": runtime,
        "model": model,
        "created_at": start,
        "transcript": transcript.events,
        "goal_check": _goal_check(root["outcome"]["kind"] == "Success", ended, random),
    }
    return Story(session, root)


class _Teller(NamedTuple):
    """Acts out steps in the transcript, and gives the Segments that cite what happened."""

    transcript: Transcript
    random: Random
    mishaps: float

    def segment(self, position: str, step: Step, trigger: str = "New") -> Json:
        transcript, first = self.transcript, self.transcript.next_id
        source = "user" if position == "S0" else "agent"
        if trigger == "Correction" and "." not in position[3:] and self._goes_wrong():
            source = "user"
            transcript.prompt(f"That did not work. {step.goal}.")
        children: list[Json] = []
        with transcript.subagent(step.goal) if step.goal == _DELEGATED else nullcontext():
            failed = self._call(step) if step.call else self._work(position, step, children)
            explanation = step.failure if failed else step.success
            transcript.say(f"{step.goal}: {explanation}.")
        return {
            "id": position,
            "trigger": {"kind": trigger, "source": source},
            "goal": {
                "text": step.goal,
                "kind": "Plan" if position.startswith("S0.0") else "Action",
            },
            "outcome": {"kind": "Failure" if failed else "Success", "explanation": explanation},
            "meta": {"event_range": [first, transcript.events[-1]["id"]]},
            "children": children,
        }

    def _call(self, step: Step) -> bool:
        """Make the step's call. Gives whether it failed."""
        tool, given, output, error = step.call
        if (
            tool == "shell"
            and not self.transcript.is_delegated
            and self._goes_wrong()
            and self._goes_wrong()
        ):
            self.transcript.call(tool, f"sudo {given}", "The user refused this.", "cancelled")
        failed = self._goes_wrong()
        ending = (error, "failed") if failed else (output, "succeeded")
        self.transcript.call(tool, given, *ending)
        return failed

    def _work(self, position: str, step: Step, children: list[Json]) -> bool:
        """Take each inner step, and retry most that fail. Gives whether one stayed failed."""
        failed = False
        for inner in step.steps:
            children.append(self.segment(f"{position}.{len(children)}", inner))
            if children[-1]["outcome"]["kind"] == "Failure" and not self._goes_wrong():
                again = inner._replace(goal=inner.retry)
                children.append(self.segment(f"{position}.{len(children)}", again, "Correction"))
            failed |= children[-1]["outcome"]["kind"] == "Failure"
        return failed

    def _goes_wrong(self) -> bool:
        return self.random.random() < self.mishaps


def _goal_check(succeeded: bool, at: str, random: Random) -> Json:
    statuses = ["met"] * 8 + ["pending", "unmet"] if succeeded else ["met", "unmet", "unknown"]
    goal, keys = random.choice(
        [
            ("demo-green-pull-request", ["pull_request_open", "ci_green"]),
            ("demo-ready-to-merge", ["ci_green", "verification_section", "ready_to_merge_label"]),
        ]
    )
    criteria = [{"key": key, "status": random.choice(statuses)} for key in keys]
    is_pending = any(criterion["status"] == "pending" for criterion in criteria)
    note = "Some checks had not finished when the session ended." if is_pending else None
    return {"goal_id": goal, "criteria": criteria, "observed_at": at, "note": note}
