"""Listing and calling the tools that a connection is offered."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from mcp import types

from outcome_contract._json import encode
from outcome_contract._text import did_you_mean, show
from outcome_contract.actions import outcome_text
from outcome_contract.actions.adapters import mcp_result
from outcome_contract.actions.refusals import problem_lines
from outcome_contract.errors import Refused
from outcome_contract.operations import Answer, Caller, Json, Operation, Tool, error_answer, perform
from outcome_contract.operations.arguments import at_place, from_json
from outcome_contract.operations.inputs import flat_schema, schema_at
from outcome_contract.operations.registry import operations

# The text repeats the structured content, and the TypeScript client stops at 10 MiB a message.
_LONGEST_DATA_BYTES = 2**20
# A write's result is cut sooner, since it mostly repeats what the model has just sent.
_LONGEST_RESULT_BYTES = 2**14
_LEFT_OUT = "(too long to repeat here: see structuredContent)"


def offered_to(caller: Caller) -> dict[str, tuple[Operation, Tool]]:
    """The tools that `caller` may use, by name."""
    return {
        operation.tool.name: (operation, operation.tool)
        for operation in operations()
        if operation.tool and operation.tool.is_offered_to(caller)
    }


def list_tools(caller: Caller) -> list[types.Tool]:
    """No tool has an `outputSchema`: clients throw on a refusal that does not fit it."""
    return [
        types.Tool(
            name=name,
            description=tool.description or operation.explanation(tool),
            input_schema=schema_at(operation, tool),
            annotations=types.ToolAnnotations(
                title=name.replace("_", " ").capitalize(),
                read_only_hint=operation.effect == "read",
                idempotent_hint=operation.effect == "read" or tool.idempotent,
                destructive_hint=operation.effect == "others",
                open_world_hint=operation.effect == "others",
            ),
        )
        for name, (operation, tool) in offered_to(caller).items()
    ]


def call_tool(name: str, arguments: Mapping[str, Any], caller: Caller) -> types.CallToolResult:
    """Whatever goes wrong is a result that the model can read, never a protocol error."""
    answer = _answer(name, arguments, caller)
    return mcp_result(answer.body, "outcomes", text=_text(answer))


def _answer(name: str, arguments: Mapping[str, Any], caller: Caller) -> Answer:
    offered = offered_to(caller)
    if name not in offered:
        return error_answer("request", _unknown_tool(name, list(offered)))
    operation, tool = offered[name]
    try:
        # Read again under our JSON profile: the SDK lets NaN through, and keeps 1.0 a float.
        given = from_json(json.dumps(arguments).encode(), unparsed=operation.unparsed)
        return perform(operation, at_place(tool, given), caller)
    except Exception as error:
        return error_answer(operation.name, error)


def _unknown_tool(name: str, offered: list[str]) -> Refused:
    tools = (operation.tool for operation in operations() if operation.tool)
    if tool := next((tool for tool in tools if tool.name == name), None):
        problem = "this connection is not offered it"
        fix = f"ask its operator for a connection with the tool group {' or '.join(tool.groups)}"
    else:
        problem = f"there is no such tool{did_you_mean(name, offered)}"
        fix = f"use one of {', '.join(offered)}" if offered else "connect with a known tool group"
    return Refused("unknown-tool", show(name), problem, fix, status=404)


def _text(answer: Answer) -> str:
    """The whole answer, for the hosts that show a model only the text."""
    body = answer.body
    if not answer.is_outcome:
        return encode(_abridged(body, _LONGEST_DATA_BYTES)).decode()
    lines = [outcome_text(body, "outcomes")]
    said = {*flat_schema("action-outcome")["properties"]}
    if answer.is_error:
        lines += problem_lines(body.get("problems", ()))
        said |= {"problems", "message", "messages"}
    if results := {key: value for key, value in body.items() if key not in said}:
        lines.append(encode(_abridged(results, _LONGEST_RESULT_BYTES)).decode())
    return "\n".join(lines)


def _abridged(data: Json, longest: int, levels: int = 1) -> Json:
    """`data` without its longest values, such as the `root` of a large analysis."""

    def kept(value: Any) -> Any:
        if len(encode(value)) <= longest:
            return value
        can_open = levels and isinstance(value, dict)
        return _abridged(value, longest, levels - 1) if can_open else _LEFT_OUT

    return {key: kept(value) for key, value in data.items()}
