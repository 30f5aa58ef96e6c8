"""A small analyzer that needs no model: try Analyze with it, or start your own from it.

    export OUTCOMES_ANALYZER="python3 examples/analyzer.py"

It makes one Segment of each user message and the events that follow, and calls a Segment a
Failure when its last event mentions one. A real analyzer judges far better.
"""

import json
import re
import sys

TROUBLE = re.compile(r"\b(error|fail(s|ed|ure)?|cannot|traceback)\b", re.IGNORECASE)


def read_events(prompt):
    """The transcript is JSON Lines between two tags. A line with no `text` marks a cut."""
    lines = prompt.split("\n")
    data = lines[lines.index("<transcript>") + 1 : lines.index("</transcript>")]
    return [event for event in map(json.loads, data) if "text" in event]


def clause(text, length):
    return " ".join(re.findall(r"[^\s\0\ufeff]+", text))[:length] or "(no text)"


def segment(position, events, after_failure=False):
    first, last = events[0], events[-1]
    return {
        "id": position,
        "trigger": {"kind": "Correction" if after_failure else "New", "source": "user"},
        "goal": {"text": clause(first["text"], 500), "kind": "Action"},
        "outcome": {
            "kind": "Failure" if TROUBLE.search(last["text"]) else "Success",
            "explanation": clause(last["text"], 140),
        },
        "meta": {"event_range": [str(first["id"]), str(last["id"])]},
        "children": [],
    }


def analyze(events):
    turns = []
    for event in events:
        if event["role"] == "user" or not turns:
            turns.append([])
        turns[-1].append(event)
    root, failed = segment("S0", events), False
    for index, turn in enumerate(turns):
        root["children"].append(segment(f"S0.{index}", turn, after_failure=failed))
        failed = root["children"][-1]["outcome"]["kind"] == "Failure"
    return {"root": root, "notes": "Judged by keywords, not by a model."}


if __name__ == "__main__":
    events = read_events(sys.stdin.buffer.read().decode())
    if not events:
        sys.exit("This session has no transcript to analyze.")
    print(json.dumps(analyze(events)))
