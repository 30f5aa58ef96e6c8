"""Values in a reply that a step expects, or captures for the steps after it."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import quote

import msgspec

from outcome_contract.conformance.producers.agreement import ABSENT, differences, members
from outcome_contract.conformance.producers.plan import VARIABLE, Step
from outcome_contract.conformance.scoring import Flaw, as_json, error, excerpt

#: No command's argument can hold a NUL, and no UTF-8 a lone surrogate.
_UNSENDABLE = re.compile("[\0\ud800-\udfff]")


def unmet(step: Step, body: Any) -> Iterator[Flaw]:
    """A flaw for each value that is not as expected, or is not there to capture."""
    for pointer, wanted in step.expect.items():
        if any(differences(found := _at(body, pointer), wanted)):
            shown = "nothing" if found is ABSENT else excerpt(found)
            yield error(f"found {shown}, and the case expects {excerpt(wanted)}", pointer)
    for name, pointer in step.capture.items():
        if (found := _at(body, pointer)) in (ABSENT, None):
            yield error(f"found nothing to capture as {name}", pointer)
        elif _UNSENDABLE.search(_as_text(found)):
            yield error(f"found a NUL or a lone surrogate, which {name} could not carry", pointer)


def captures(step: Step, body: Any) -> dict[str, Any]:
    return {name: _at(body, pointer) for name, pointer in step.capture.items()}


def filled(step: Step, captured: Mapping[str, Any]) -> Step:
    """The step with each `${NAME}` replaced by what was captured."""
    if not captured:
        return step

    def text(template: str, escape: Callable[[str], str] = str) -> str:
        return VARIABLE.sub(lambda match: escape(_as_text(captured[match[1]])), template)

    def value(template: Any) -> Any:
        """JSON, in which a string that is only a variable takes that value's own type."""
        if isinstance(template, dict):
            return {key: value(item) for key, item in template.items()}
        if isinstance(template, list):
            return [value(item) for item in template]
        if not isinstance(template, str):
            return template
        return captured[whole[1]] if (whole := VARIABLE.fullmatch(template)) else text(template)

    replace, request, call = msgspec.structs.replace, step.request, step.call
    return replace(
        step,
        argv=step.argv and [text(word) for word in step.argv],
        stdin=text(step.stdin),
        request=request
        and replace(
            request,
            path=text(request.path, lambda part: quote(part, safe="")),
            body=value(request.body),
            headers={name: text(header) for name, header in request.headers.items()},
        ),
        call=call and replace(call, arguments=value(call.arguments)),
        expect=value(step.expect),
    )


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else as_json(value)


def _at(value: Any, pointer: str) -> Any:
    for token in pointer.split("/")[1:]:
        value = members(value).get(token, ABSENT) if isinstance(value, dict | list) else ABSENT
    return value
