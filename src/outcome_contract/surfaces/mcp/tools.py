"""Listing and calling the tools that a connection is offered."""

from __future__ import annotations

import json
from functools import partial
from typing import Any

from mcp import types

from outcome_contract._json import as_bytes, encode
from outcome_contract._text import did_you_mean, show
from outcome_contract.actions import outcome_text
from outcome_contract.actions.adapters import mcp_result
from outcome_contract.actions.refusals import problem_lines
from outcome_contract.checking import MAX_PROBLEMS
from outcome_contract.errors import OutcomeError, Refused
from outcome_contract.operations import Answer, Caller, Json, Operation, Tool, error_answer
from outcome_contract.operations.arguments import at_place
from outcome_contract.operations.inputs import flat_schema
from outcome_contract.operations.registry import operations
from outcome_contract.surfaces.limits import too_large
from outcome_contract.surfaces.mcp.fitting import fitted, perform_to_fit
from outcome_contract.surfaces.mcp.shapes import input_schema, without_unset
from outcome_contract.surfaces.serving.sizes import most_bytes, read_arguments
from outcome_contract.surfaces.serving.threads import in_thread_for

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
            input_schema=input_schema(operation, tool),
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


async def call_tool(name: str, arguments: Json, caller: Caller) -> types.CallToolResult:
    """Whatever goes wrong is a result that the model can read, never a protocol error."""
    offered = offered_to(caller)
    if name not in offered:
        return _result(error_answer("request", _unknown_tool(name, list(offered))))
    operation, tool = offered[name]
    try:
        call = partial(_call, operation, tool, arguments, caller)
        return await in_thread_for(operation, arguments, call)
    except OutcomeError as error:
        return _result(error_answer(operation.name, error))


def _call(operation: Operation, tool: Tool, sent: Json, caller: Caller) -> types.CallToolResult:
    try:
        answer = perform_to_fit(operation, tool, at_place(tool, _reread(operation, sent)), caller)
    except Exception as error:
        answer = fitted(error_answer(operation.name, error))
    return _result(answer)


def _reread(operation: Operation, sent: Json) -> Json:
    """The arguments under our JSON profile: the SDK lets NaN through, and keeps 1.0 a float."""
    given = without_unset(operation, sent)
    data = as_bytes(json.dumps(given, separators=(",", ":"), ensure_ascii=False))
    if len(data) > most_bytes(operation):
        raise too_large(limit=most_bytes(operation))
    return read_arguments(operation, data)


def _result(answer: Answer) -> types.CallToolResult:
    result = mcp_result(answer.body, "outcomes", text=_text(answer))
    if omitted := answer.body.get("omitted"):  # A verdict's schema has no key for such a remark.
        remark = f"Problems left out: {omitted:,}. whole: true lists up to {MAX_PROBLEMS:,}."
        result.content.append(types.TextContent(type="text", text=remark))
    return result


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
