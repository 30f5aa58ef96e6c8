"""Seeded, varied, valid documents, for tests and benchmarks. None of them has a warning."""

import json
import uuid

WORDS = [
    *("add", "retry", "parse", "cache", "token", "the", "failing", "test", "build", "deploy"),
    *("read", "config", "merge", "branch", "index", "queue", "worker", "timeout", "schema"),
    *("migration", "endpoint", "review", "lint", "release", "request", "handler"),
]
FOREIGN = ["naïve", "größe", "設定", "тест", "🚀", "façade", "—"]
STATES = ["done", "queued", "planned", "needs-human", "uncertain", "refused", "failed"]


def text_of(document, **options):
    """Compact UTF-8 JSON, as producers write it."""
    options.setdefault("separators", None if "indent" in options else (",", ":"))
    return json.dumps(document, ensure_ascii=False, **options).encode(errors="backslashreplace")


def lines_of(documents):
    return b"".join(text_of(document) + b"\n" for document in documents)


def sentence(rng, least=3, most=9):
    words = rng.choices(WORDS, k=rng.randint(least, most))
    if rng.random() < 0.15:
        words.insert(rng.randint(0, len(words)), rng.choice(FOREIGN))
    return " ".join(words).capitalize()


def identifier(rng):
    return str(uuid.UUID(int=rng.getrandbits(128), version=4))


def timestamp(rng):
    day = f"2026-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
    time = f"{rng.randrange(24):02}:{rng.randrange(60):02}:{rng.randrange(60):02}"
    return f"{day}T{time}.{rng.randrange(1000):03}Z"


def operation(rng):
    task = identifier(rng)
    capability, name, evidence = rng.choices(
        [
            ("shell", "background_task", {"taskId": task, "origin": "requested", "exitCode": 0}),
            ("subagent", "work_cycle", {"workCycle": 2, "preview": sentence(rng, 3, 12)}),
            ("subagent", "spawn", {"source": "host", "name": "reviewer", "promptBytes": 512}),
            (
                "build",
                "compile",
                {"steps": [{"name": sentence(rng), "s": 1.5}] * rng.randint(1, 8)},
            ),
            ("cache", "evict", None),
        ],
        weights=[5, 2, 2, 0.5, 0.5],
    )[0]
    return {
        "type": "operation_outcome",
        "id": identifier(rng),
        "parentId": identifier(rng),
        "timestamp": timestamp(rng),
        "operationId": f"{capability}/{name}/{task}",
        "capability": capability,
        "operation": name,
        "result": rng.choice(["succeeded", "succeeded", "failed", "cancelled"]),
        "durationMs": rng.randrange(100_000),
        "evidence": evidence,
    }


def action(rng):
    state, public = rng.choice(STATES), rng.random() < 0.4

    def step():
        return {
            "command": f"tool {rng.choice(WORDS)} --id {rng.randrange(999)}",
            "why": sentence(rng),
        }

    receipt = {"id": identifier(rng), "at": timestamp(rng), "by": "agent", "why": sentence(rng)}
    document = {
        "ax": "outcome/1",
        "action": f"{rng.choice(WORDS)}.{rng.choice(WORDS)}",
        "effect": "others" if public else "private",
        "audience": {"only": not public, "who": "the release channel" if public else "only you"},
        "target": rng.choice([None, {"kind": "thread", "id": identifier(rng), "name": "Release"}]),
        "state": state,
        "summary": sentence(rng),
        "postcondition": {
            "checked": state == "done",
            "holds": True if state == "done" else None,
            "how": sentence(rng),
        },
        "receipt": receipt if state in ("done", "queued", "uncertain") else None,
        "next": [step() for _ in range(rng.randint(1, 2))],
    }
    if state in ("refused", "failed"):
        problem, fix = sentence(rng), sentence(rng)
        document["error"] = {"code": "bad-value", "exit": 2, "thing": "the request"}
        document["error"] |= {"problem": problem, "fix": fix, "message": f"{problem}. Fix: {fix}."}
    if state == "needs-human":
        document["human"] = {"reason": sentence(rng), "resume": step()}
    return document


def segment(rng, size=30):
    """A tree of `size` Segments; the default is about 10 KB."""
    nodes = [_segment(rng, "S0", "New")]
    while len(nodes) < size:
        parent = rng.choice(nodes[: len(nodes) // 3 + 1])
        siblings = parent["children"]
        corrects = siblings and siblings[-1]["outcome"]["kind"] == "Failure"
        position = f"{parent['id']}.{len(siblings)}"
        siblings.append(_segment(rng, position, "Correction" if corrects else "New"))
        nodes.append(siblings[-1])
    return nodes[0]


def crowded_tree(rng):
    """The one invalid document here: its only error comes after 1,000 warnings."""
    children = [_segment(rng, f"S0.{index}", "New") for index in range(1001)]
    for child in children:
        child["meta"]["model"] = "m" * 201
    children[-1]["id"] = "last"
    return segment(rng, 1) | {"children": children}


def _segment(rng, position, trigger):
    first = rng.randrange(900)
    return {
        "id": position,
        "trigger": {"kind": trigger, "source": rng.choice(["user", "agent", "subagent"])},
        "goal": {"text": sentence(rng), "kind": rng.choice(["Plan", "Action"])},
        "outcome": {
            "kind": "Failure" if rng.random() < 0.25 else "Success",
            "explanation": sentence(rng),
        },
        "meta": {
            "event_range": rng.choice([None, [f"e{first}", f"e{first + 9}"]]),
            "wall_clock_s": rng.choice([None, rng.randrange(600), rng.randrange(6000) / 8]),
            "tokens_in": rng.randrange(50_000),
            "tokens_out": rng.choice([None, rng.randrange(5_000)]),
            "model": rng.choice([None, "model-large"]),
        },
        "children": [],
    }


def analysis(rng, size=30):
    return {
        "session_id": rng.choice([rng.randint(1, 9999), "fix-the-build"]),
        "analyzer_session_id": rng.choice([None, 7]),
        "schema_version": "1",
        "root": segment(rng, size),
        "notes": rng.choice([None, sentence(rng)]),
    }


def journal(rng, entries=5, messages=0.3):
    """Yields a header, then chained entries, of which about the share `messages` are messages."""
    header = {"type": "session", "version": 2, "id": identifier(rng)}
    yield header | {"timestamp": timestamp(rng), "cwd": "/project"}
    parent = None
    for _ in range(entries):
        if rng.random() < messages:
            entry = {"type": "message", "id": identifier(rng), "timestamp": timestamp(rng)}
            entry["message"] = {"role": "user", "content": sentence(rng, 5, 40)}
        else:
            entry = operation(rng)
        yield entry | {"parentId": parent}
        parent = entry["id"]


#: A maker of documents for each contract whose document is one value.
MAKERS = {
    "action-outcome": action,
    "operation-outcome": operation,
    "analysis": analysis,
    "segment": segment,
}
