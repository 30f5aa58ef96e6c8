"""The peer to beat: orjson, jsonschema-rs on a lean schema, and the same rules on dicts.

The peer gives only a yes or no, where `validate_json` also builds a `Validation`.
"""

import jsonschema_rs
import orjson

from benchmarks.measure import HERE
from codegen.source import Source, rewrite, without
from outcome_contract.checking import is_generic_audience
from outcome_contract_generated import limits
from outcome_contract_generated.strings import BLANKS, match_timestamp


def lean_schema(name):
    """The schema without annotations, wrappers, or guards that only Python's `$` needs."""
    flat = Source(HERE.parent).flat(name)
    return rewrite(
        flat, lambda node: without(node, "description", "title", "$id", "$comment", "not")
    )


def checker(contract):
    is_valid = jsonschema_rs.Draft7Validator(lean_schema(contract)).is_valid
    rules, loads = _RULES[contract], orjson.loads

    def check(data):
        value = loads(data)
        return is_valid(value) and rules(value)

    return check


def _operation(value):
    name = value["operationId"]
    if len(name) > 64 and len(name.encode()) > limits.MAX_OPERATION_ID_BYTES:
        return False
    text = orjson.dumps(value["evidence"])
    if len(text) <= 64 or (len(text) <= 308 and text.count(b"{") + text.count(b"[") < 32):
        return True
    level, depth, count = [value["evidence"]], 0, 0
    while level:
        depth, count, below = depth + 1, count + len(level), []
        for item in level:
            if type(item) is dict:
                below += item.values()
            elif type(item) is list:
                below += item
        level = below
    return (
        count <= limits.MAX_EVIDENCE_VALUES
        and depth <= limits.MAX_EVIDENCE_DEPTH
        and len(text) <= limits.MAX_EVIDENCE_BYTES
    )


def _action(value):
    state, receipt, check = value["state"], value["receipt"], value["postcondition"]
    if state == "done":
        if check["holds"] is False or "error" in value or not check["checked"]:
            return False
    elif state in {"queued", "uncertain"}:
        if not receipt or not value["next"]:
            return False
        if state == "uncertain" and check["holds"] is not None:
            return False
    elif state in {"refused", "failed", "planned"}:
        if check["holds"] or (state != "planned" and "error" not in value):
            return False
        if state != "planned" and not (value["next"] or value["error"]["fix"]):
            return False
    elif "human" not in value:
        return False
    if value["effect"] == "others":
        if value["audience"]["only"] or is_generic_audience(value["audience"]["who"]):
            return False
        needs_why = state in {"done", "queued", "uncertain"}
        if needs_why and not (receipt and receipt["why"] and receipt["why"].strip(BLANKS)):
            return False
    return not receipt or match_timestamp(receipt["at"]) is not None


def _segment(root):
    level, count = [("S", [root])], 0
    for _ in range(limits.MAX_SEGMENT_DEPTH):
        below = []
        for prefix, siblings in level:
            count += len(siblings)
            for index, node in enumerate(siblings):
                if node["id"] != (position := f"{prefix}{index}"):
                    return False
                if node["trigger"]["kind"] == "Correction" and (
                    index == 0 or siblings[index - 1]["outcome"]["kind"] == "Success"
                ):
                    return False
                if meta := node.get("meta"):
                    first, last = meta.get("event_range") or ("", "")
                    if len(meta.get("model") or "") + len(first) + len(last) > 200:
                        return False
                if children := node.get("children"):
                    below.append((f"{position}.", children))
        if not below:
            return count <= limits.MAX_SEGMENTS
        level = below
    return False


_RULES = {"operation-outcome": _operation, "action-outcome": _action, "segment": _segment}
