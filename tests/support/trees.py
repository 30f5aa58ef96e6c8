"""Valid Segment trees of any size."""

from outcome_contract.models import SegmentMeta


def segment(id="S0", outcome="Success", *, goal="Fix the build", explanation="It ran", children=()):
    """One Segment with every key, exactly as the store gives it back."""
    return {
        "id": id,
        "trigger": {"kind": "New", "source": "user" if id == "S0" else "agent"},
        "goal": {"text": goal, "kind": "Action"},
        "outcome": {"kind": outcome, "explanation": explanation},
        "meta": dict.fromkeys(SegmentMeta.__struct_encode_fields__),
        "children": list(children),
    }


def tree(size=1, failures=0, *, outcome="Success", fan_out=6):
    """A tree of `size` Segments, in which the last `failures` below the root are Failures."""
    segments = [segment(outcome=outcome)]
    for number in range(1, size):
        parent = segments[(number - 1) // fan_out]
        verdict = "Failure" if number >= size - failures else "Success"
        child = segment(f"{parent['id']}.{len(parent['children'])}", verdict, goal=f"Step {number}")
        parent["children"].append(child)
        segments.append(child)
    return segments[0]


def citing(id, first, last, outcome="Success", **fields):
    """A Segment whose events run from `first` to `last`."""
    found = segment(id, outcome, **fields)
    found["meta"]["event_range"] = [first, last]
    return found
