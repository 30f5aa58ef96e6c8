"""A team's checks as the data that `go/evidence_steps.go` runs."""

import json
import re
import sys
from collections.abc import Iterable
from typing import Any

from outcome_contract.checking.evidence.patterns import Pattern
from outcome_contract.project.generate import model

#: `evidenceFormat`, in go/evidence.go.
_FORMAT = 1
_MOST_REPEATS = 1000
_PIECE = re.compile(r"\[[^\]]*\]|\\x..|\\.|\(\?:|\{(?P<counts>[0-9,]+)\}|.", re.DOTALL)


def tables(team: model.Model) -> str:
    """JSON in ASCII, with a line for each check, and no backquote. Raises `Unsupported`."""
    checks = team.checks()
    for pattern, place in checks.patterns.items():
        if lacking := _lookaround(pattern) or _excess_repeats(pattern):
            problem = f"its pattern has {lacking}, which Go's regexp cannot run"
            raise model.Unsupported(place, problem, "rewrite the pattern, or drop the go target")
    index = {name: number for number, name in enumerate(checks.named)}
    operations = []
    for each in team.operations:
        own = {result: index[name] for result, name in checks.entries[each.name].items()}
        operations.append(f"{_json(each.name)}:{_json({'keys': each.keys, 'checks': own})}")
    rows = (_json(_check(check, index)) for check in checks.named.values())
    head = f'"format":{_FORMAT},"spared":{_json(team.spared if team.require else None)}'
    text = f'{{{head},\n"operations":{{{_lines(operations)}}},\n"checks":[{_lines(rows)}]}}'
    return text.replace("`", "\\u0060")


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def _lines(items: Iterable[str]) -> str:
    return ",".join(f"\n{item}" for item in items)


def _check(check: model.Check, index: dict[str, int]) -> dict[str, Any]:
    steps = []
    for kind, some in check.steps.items():
        for step in map(_step, some):
            if "checks" in step:
                step["checks"] = [index[name] for name in step["checks"]]
            steps.append(step | {"on": kind} if kind else step)
    return {"steps": steps} | ({"recursive": True} if check.recursive else {})


def _step(step: model.Step) -> dict[str, Any]:
    match step:
        case model.Test(keyword, bound, message):
            return {"do": keyword, **_bound(keyword, bound), "messages": [message]}
        case model.Required(key, message, given):
            words = [key] if given is None else [key, given]
            return {"do": "required", "words": words, "messages": [message]}
        case model.Member(str(key), check):
            return {"do": "member", "words": [key], "checks": [check]}
        case model.Member(position, check):
            return {"do": "item", "bound": position, "checks": [check]}
        case model.Matching(pattern, check):
            return {"do": "matching", "patterns": [pattern.portable], "checks": [check]}
        case model.Others(known, patterns, check):
            return {"do": "others", **_keys(known, patterns), "checks": [check]}
        case model.Closed(known, patterns, choices):
            return {"do": "closed", **_keys(known, patterns), "messages": [choices]}
        case model.Keys(check):
            return {"do": "keys", "checks": [check]}
        case model.Items(start, check):
            return {"do": "items", "bound": start, "checks": [check]}
        case model.Count(check, at_least, bound, message):
            do = "atLeast" if at_least else "atMost"
            return {"do": do, **_bound(do, bound), "checks": [check], "messages": [message]}
        case model.Also(check):
            return {"do": "also", "checks": [check]}
        case model.Not(check, message):
            return {"do": "not", "checks": [check], "messages": [message]}
        case model.If(condition, then, otherwise):
            return {"do": "if", "checks": [condition, then, otherwise]}
        case model.Choice(alternatives, none, several):
            pairs = [name for pair in alternatives for name in pair]
            return {"do": "choice", "checks": pairs, "messages": [none, *filter(None, [several])]}


def _bound(keyword: str, bound: Any) -> dict[str, Any]:
    match keyword:
        case "type":
            return {"words": bound}
        case "enum":
            return {"values": bound}
        case "pattern":
            return {"patterns": [bound.portable]}
        case "uniqueItems":
            return {}
    # An integer in a schema may be past the range of the float64 that Go reads it into.
    return {"bound": max(-sys.float_info.max, min(bound, sys.float_info.max))}


def _keys(known: tuple[str, ...], patterns: tuple[Pattern, ...]) -> dict[str, Any]:
    return {"words": known, "patterns": [pattern.portable for pattern in patterns]}


def _lookaround(pattern: Pattern) -> str:
    found = re.search(r"\(\?(<?)[=!]", pattern.portable)
    return f"a look{'behind' if found[1] else 'ahead'}" if found else ""


def _excess_repeats(pattern: Pattern) -> str:
    """Go limits the product of counted repeats that are nested, and reads `{01}` as text."""
    groups, last = [1], 1  # the most repeats within each open group, and within the last piece
    for piece in _PIECE.finditer(pattern.portable):
        if counts := re.findall("[0-9]+", piece["counts"] or ""):
            if any(count != str(int(count)) for count in counts):
                return "a count that starts with 0"
            last *= max(1, *map(int, counts))
        elif piece[0] == "(?:":
            groups.append(last := 1)
        else:
            last = groups.pop() if piece[0] == ")" else 1
        groups[-1] = max(groups[-1], last)
    too_many = groups[0] > _MOST_REPEATS
    return f"over {_MOST_REPEATS:,} repeats (nested ones multiply)" if too_many else ""
