"""Keeping a result small enough for a model to be shown it, unless the caller chose its size."""

from msgspec.structs import replace

from outcome_contract._text import plural, show
from outcome_contract.errors import Refused
from outcome_contract.operations import Answer, Caller, Json, Operation, Tool, perform
from outcome_contract.surfaces.mcp.shortening import how_many_fit, shortened, size

#: The argument that every tool which reads has, besides those of its operation.
WHOLE = {
    "whole": {
        "type": "boolean",
        "description": "Give the result whole. By default one near 50,000 characters is shortened, "
        "and its `cut`, `omitted` or `nextStart` says what is left out.",
    }
}

# Claude Code moves a result past 50,000 characters to a file.
_LONGEST = 48_000
# What a longer result is shortened to.
_ROOM = 40_000
# For the `cut` that is added to it.
_ROOM_FOR_NOTES = 4000


def perform_to_fit(operation: Operation, tool: Tool, arguments: Json, caller: Caller) -> Answer:
    """The answer, shortened if it is too long and the caller has not asked for that much."""
    arguments = dict(arguments)
    whole = arguments.pop("whole", False) if operation.effect == "read" else False
    if not isinstance(whole, bool):
        raise Refused("invalid-input", "whole", f"it is {show(whole)}", "give true or false")
    answer = perform(operation, arguments, caller)
    body, sized_by = answer.body, tool.sized_by
    if whole or size(body) <= _LONGEST:
        return answer
    if answer.has_result and operation.output == "validation":
        return fitted(replace(answer, body=_with_fewer_problems(body)))
    if answer.has_result and sized_by:
        if "nextStart" in body:  # A smaller page leaves nothing out.
            limit = max(how_many_fit(body["outcomes"], _ROOM), 1)
            smaller = arguments | {sized_by: limit}
            return answer if sized_by in arguments else perform(operation, smaller, caller)
        if sized_by in arguments:  # That list has the length that was asked for.
            rest = fitted(replace(answer, body=body | {sized_by: []})).body
            return replace(answer, body=rest | {sized_by: body[sized_by]})
    return fitted(answer)


def fitted(answer: Answer) -> Answer:
    """The answer, or a shorter one whose `cut` says what is left out and how to get it."""
    if size(answer.body) <= _LONGEST:
        return answer
    body, notes = shortened(answer.body, _ROOM)
    if answer.is_error:
        way = "correct what is shown, and call again to see the rest"
    elif answer.is_outcome:
        way = "nothing was left out of the write; read it back with whole: true to get all"
    else:
        way = "call again with whole: true to get all"
    said = [(pointer, f"only {kept}; {way}") for pointer, kept in notes.items()]
    cut = dict(said[: how_many_fit(said, _ROOM_FOR_NOTES)])
    if more := len(said) - len(cut):
        cut["..."] = f"{plural(more, 'other part')} shortened; {way}"
    return replace(answer, body=body | {"cut": cut})


def _with_fewer_problems(validation: Json) -> Json:
    """The rest are counted in `omitted`. As in any verdict, warnings give way to errors."""
    problems = validation["problems"]
    ranked = sorted(problems, key=lambda problem: problem["severity"] != "error")
    length = max(how_many_fit(ranked, _ROOM), 1)
    kept = {id(problem) for problem in ranked[:length]}
    return validation | {
        "problems": [problem for problem in problems if id(problem) in kept],
        "omitted": validation["omitted"] + len(problems) - len(kept),
    }
