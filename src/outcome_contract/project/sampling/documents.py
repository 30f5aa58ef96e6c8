"""A maker for each contract. What they make is valid, and has no warning."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from outcome_contract.checking.evidence.names import RESULTS
from outcome_contract.project.words import identifier, sentence, timestamp, word
from outcome_contract_generated.words import ACTION_STATES, ACTION_VERSION

Json = dict[str, Any]
#: Gives an operation as CAPABILITY/OPERATION, a result, and evidence for them.
Work = Callable[[Random], tuple[str, str, Any]]

#: Success comes up twice as often as each other result.
WEIGHTED_RESULTS = ("succeeded", *RESULTS)
STATES = sorted(ACTION_STATES)


def any_work(random: Random) -> tuple[str, str, Any]:
    """Operations of no team in particular, with evidence of the usual sizes."""
    result, roll = random.choice(WEIGHTED_RESULTS), random.random()
    if roll < 0.5:
        task = {"taskId": identifier(random), "origin": "requested", "exitCode": 0}
        return "worker/run_task", result, task | {"exitCode": int(result != "succeeded")}
    if roll < 0.7:
        return "reviewer/comment", result, {"workCycle": 2, "preview": sentence(random, 3, 12)}
    if roll < 0.9:
        return "reviewer/start", result, {"source": "host", "name": word(random), "bytes": 512}
    if roll < 0.95:
        steps = [{"name": sentence(random), "s": 1.5} for _ in range(random.randint(1, 8))]
        return "build/compile", result, {"steps": steps}
    return "cache/evict", result, None


def operation(random: Random, work: Work = any_work) -> Json:
    name, result, evidence = work(random)
    capability, _, what = name.partition("/")
    return {
        "type": "operation_outcome",
        "id": identifier(random),
        "parentId": identifier(random),
        "timestamp": timestamp(random),
        "operationId": f"{name}/{identifier(random)}",
        "capability": capability,
        "operation": what,
        "result": result,
        "durationMs": random.randrange(100_000),
        "evidence": evidence,
    }


def action(random: Random, state: str | None = None, public: bool | None = None) -> Json:
    state = state or random.choice(STATES)
    public = random.random() < 0.4 if public is None else public
    target = {"kind": "thread", "id": identifier(random), "name": "Release"}
    document: Json = {
        "ax": ACTION_VERSION,
        "action": f"{word(random)}.{word(random)}",
        "effect": "others" if public else "private",
        "audience": {"only": not public, "who": "the release channel" if public else "only you"},
        "target": random.choice([None, target]),
        "state": state,
        "summary": sentence(random),
        "postcondition": {
            "checked": state == "done",
            "holds": True if state == "done" else None,
            "how": sentence(random),
        },
        "receipt": _receipt(random) if state in ("done", "queued", "uncertain") else None,
        "next": [_step(random) for _ in range(random.randint(1, 2))],
    }
    if state in ("refused", "failed"):
        document["error"] = error(random, 2 if state == "refused" else 1)
    if state == "needs-human":
        document["human"] = {"reason": sentence(random), "resume": _step(random)}
    return document


def error(random: Random, exit_code: int) -> Json:
    thing, problem, fix = "the request", sentence(random), sentence(random)
    said = {"thing": thing, "problem": problem, "fix": fix}
    message = f"{thing}: {problem}. Fix: {fix}."
    return {"code": "bad-value", "exit": exit_code, **said, "message": message}


def _receipt(random: Random) -> Json:
    when, why = timestamp(random), sentence(random)
    return {"id": identifier(random), "at": when, "by": "agent", "why": why}


def _step(random: Random) -> Json:
    return {"command": f"tool {word(random)} --id {random.randrange(999)}", "why": sentence(random)}


def segment(random: Random, size: int = 30) -> Json:
    """A tree of `size` Segments. Thirty take about 10 KB."""
    nodes = [leaf(random, "S0")]
    while len(nodes) < size:
        parent = random.choice(nodes[: len(nodes) // 3 + 1])
        siblings = parent["children"]
        corrects = siblings and siblings[-1]["outcome"]["kind"] == "Failure"
        position = f"{parent['id']}.{len(siblings)}"
        siblings.append(leaf(random, position, "Correction" if corrects else "New"))
        nodes.append(siblings[-1])
    return nodes[0]


def leaf(random: Random, position: str, trigger: str = "New") -> Json:
    first = random.randrange(900)
    return {
        "id": position,
        "trigger": {"kind": trigger, "source": random.choice(["user", "agent", "subagent"])},
        "goal": {"text": sentence(random), "kind": random.choice(["Plan", "Action"])},
        "outcome": {
            "kind": "Failure" if random.random() < 0.25 else "Success",
            "explanation": sentence(random),
        },
        "meta": {
            "event_range": random.choice([None, [f"e{first}", f"e{first + 9}"]]),
            "wall_clock_s": random.choice(
                [None, random.randrange(600), random.randrange(6000) / 8]
            ),
            "tokens_in": random.randrange(50_000),
            "tokens_out": random.choice([None, random.randrange(5_000)]),
            "model": random.choice([None, "model-large"]),
        },
        "children": [],
    }


def analysis(random: Random, size: int = 30) -> Json:
    return {
        "session_id": random.choice([random.randint(1, 9999), "fix-the-build"]),
        "analyzer_session_id": random.choice([None, 7]),
        "schema_version": "1",
        "root": segment(random, size),
        "notes": random.choice([None, sentence(random)]),
    }


def journal(
    random: Random, entries: int = 5, messages: float = 0.3, work: Work = any_work
) -> Iterator[Json]:
    """A header, then chained entries, of which about the share `messages` are messages."""
    ids = Random(random.getrandbits(64))  # Hypothesis's `random` repeats itself on purpose
    header = {"type": "session", "version": 2, "id": identifier(ids)}
    yield header | {"timestamp": timestamp(random), "cwd": "/project"}
    parent = None
    for _ in range(entries):
        entry: Json
        if random.random() < messages:
            entry = {"type": "message", "timestamp": timestamp(random)}
            entry["message"] = {"role": "user", "content": sentence(random, 5, 40)}
        else:
            entry = operation(random, work)
            entry["operationId"] = f"{entry['capability']}/{entry['operation']}/{identifier(ids)}"
        entry |= {"id": identifier(ids), "parentId": parent}
        parent = entry["id"]
        yield entry
