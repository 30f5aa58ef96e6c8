"""The line protocol of `outcomes conformance run`, around a validator that is far too trusting."""

import json
import sys


def is_valid(text, contract):
    """Call your own validator here. `contract` is None when it must be detected."""
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False


for line in sys.stdin.buffer:
    case = json.loads(line)
    answer = {"id": case["id"], "ok": is_valid(case["text"], case["contract"])}
    print(json.dumps(answer), flush=True)
