"""Keeping a result small enough for a model to be shown it, unless the caller chose its size."""

import json

from msgspec.structs import replace

from outcome_contract.operations import Answer, Caller, Json, Operation, Tool, perform
from outcome_contract.operations.inputs import properties

# Claude Code moves a result past 50,000 characters to a file. This leaves room for a host's spaces.
_MOST_CHARACTERS = 40_000


def perform_to_fit(operation: Operation, tool: Tool, arguments: Json, caller: Caller) -> Answer:
    """The answer. If it is too long, a page gets smaller, and other lists are cut and named."""
    answer = perform(operation, arguments, caller)
    if answer.is_outcome:
        return answer
    if operation.output == "validation":
        return replace(answer, body=_with_fewer_problems(answer.body))
    if not tool.sized_by or tool.sized_by in arguments:
        return answer
    if not (kept := _lengths_that_fit(answer.body)):
        return answer
    if "start" in properties(operation):  # The answer says where the next page starts.
        return perform(operation, arguments | {tool.sized_by: min(kept.values())}, caller)
    body = answer.body
    notes = {
        name: f"only the first {length} of {len(body[name])}; give `{tool.sized_by}` to get all"
        for name, length in kept.items()
    }
    shortened = {name: body[name][:length] for name, length in kept.items()}
    return replace(answer, body=body | shortened | {"cut": notes})


def _with_fewer_problems(validation: Json) -> Json:
    """The rest are counted in `omitted`. As in any verdict, warnings give way to errors."""
    problems = validation["problems"]
    ranked = sorted(problems, key=lambda problem: problem["severity"] != "error")
    length = _lengths_that_fit(validation | {"problems": ranked}).get("problems", len(problems))
    kept = {id(problem) for problem in ranked[:length]}
    return validation | {
        "problems": [problem for problem in problems if id(problem) in kept],
        "omitted": validation["omitted"] + len(problems) - length,
    }


def _lengths_that_fit(body: Json) -> dict[str, int]:
    """How many items to keep of each list that must be cut. The longest list gives way first."""
    excess = _size(body) - _MOST_CHARACTERS
    if excess <= 0:
        return {}
    sizes = {name: [*map(_size, value)] for name, value in body.items() if isinstance(value, list)}
    totals = {name: sum(items) for name, items in sizes.items()}
    kept = {}
    while excess > 0 and (shrinkable := [name for name in sizes if len(sizes[name]) > 1]):
        longest = max(shrinkable, key=totals.__getitem__)
        freed = sizes[longest].pop()
        totals[longest] -= freed
        excess -= freed
        kept[longest] = len(sizes[longest])
    return kept


def _size(value: object) -> int:
    return len(json.dumps(value, separators=(",", ":")))
