"""Reading CASES.json: how to reach a tool, and what to ask it."""

import json
import os
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

import msgspec

from outcome_contract import Problem, _json
from outcome_contract._json.locating import Cursor
from outcome_contract._text import did_you_mean, show
from outcome_contract.checking import shape_problems
from outcome_contract.conformance.scoring import as_json
from outcome_contract.errors import Refused

VARIABLE = re.compile(r"\$\{(\w+)\}")
# A header's name and value as HTTP allows them, joined by a line break.
_HEADER = re.compile(r"[!#-'*+.0-9A-Z^-z|~-]+\n(?:[!-~](?:[ -~]*[!-~])?)?")


class Cli(msgspec.Struct):
    command: list[str]
    exits: dict[str, int] = {}


class Http(msgspec.Struct):
    url: str
    headers: dict[str, str] = {}


class Mcp(msgspec.Struct):
    command: list[str] | None = None
    url: str | None = None
    headers: dict[str, str] = {}


class Request(msgspec.Struct):
    path: str
    method: str | None = None
    body: Any = msgspec.UNSET
    headers: dict[str, str] = {}


class Call(msgspec.Struct):
    name: str
    arguments: dict[str, Any] = {}


class Step(msgspec.Struct, kw_only=True):
    state: str
    argv: list[str] | None = None
    stdin: str = ""
    request: Request | None = None
    call: Call | None = None
    usage_error: bool = False
    ignore: list[str] = []
    expect: dict[str, Any] = {}
    capture: dict[str, str] = {}
    wait: float = 0


class ProducerCase(Step, kw_only=True):
    id: str
    then: list[Step] = []

    @property
    def steps(self) -> dict[str, Step]:
        """The case itself and the steps after it, by their names in the report."""
        later = {f"{self.id}, step {number}": step for number, step in enumerate(self.then, 2)}
        return {self.id: self, **later}


class Plan(msgspec.Struct):
    """A file that fits the schema `conformance-cases`, which describes each field."""

    cases: list[ProducerCase]
    cli: Cli | None = None
    http: Http | None = None
    mcp: Mcp | None = None
    serve: list[str] | None = None
    reset: list[str] | None = None
    cwd: str = "."
    env: dict[str, str] = {}
    ignore: list[str] = msgspec.field(default_factory=lambda: ["/receipt/id", "/receipt/at"])
    timeout: float = 30

    @property
    def urls(self) -> list[str]:
        return [part.url for part in (self.http, self.mcp) if part and part.url is not None]


def read_plan(data: bytes, source: str, variables: Mapping[str, str]) -> Plan:
    """The plan in the file `source`. `${NAME}` comes from `variables` or the environment."""
    here = Path(source).absolute().parent
    try:
        value = _json.load(data)
    except _json.Unreadable as error:
        line, column = Cursor(data.decode("utf-8-sig", "replace")).move_to(error.finding.offset)
        _refuse(f"{source}:{line}:{column}", str(error), "correct the file")
    if problems := shape_problems(value, "conformance-cases"):
        fix = "see `outcomes schema conformance-cases`"
        _refuse(source, "it is not a file of cases", fix, problems)
    try:
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except ValueError:
        problem = "it holds a lone surrogate or a huge number, which not every surface can carry"
        _refuse(source, problem, "remove it")
    try:
        settings = _filled(value | {"cases": []}, {**os.environ, **variables, "HERE": str(here)})
    except KeyError as error:
        _refuse(source, f"it uses the variable {error.args[0]}, which is not set", "set it")
    plan = msgspec.convert(settings | {"cases": value["cases"]}, Plan)
    plan.cwd = str(here / plan.cwd)
    if not os.path.isdir(plan.cwd):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        _refuse(source, f"its cwd, {show(plan.cwd)}, is not a folder", "name one that exists")
    _check_cases(plan, source)
    _check_addresses(plan, source)
    return plan


def _filled(value: Any, variables: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, variables) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, variables) for item in value]
    if isinstance(value, str):
        return VARIABLE.sub(lambda match: variables[match[1]], value)
    return value


def _check_cases(plan: Plan, source: str) -> None:
    for id, count in Counter(case.id for case in plan.cases).items():
        if count > 1:
            _refuse(source, f"{count} cases have the id {show(id)}", "give each its own")
    for case in plan.cases:
        captured: list[str] = []
        for name, step in case.steps.items():
            _check_step(step, name, source)
            if step is not case:
                _check_variables(step, captured, f"{source}: {name}")
            captured += step.capture


def _check_step(step: Step, name: str, source: str) -> None:
    if step.argv is None and step.request is None and step.call is None:
        _refuse(source, f"the case {show(name)} asks nothing", "add argv, request or call")
    for key in step.expect:
        if not key.startswith("/"):
            problem = f"the case {show(name)} expects a value at {show(key)}"
            _refuse(source, problem, "write a JSON Pointer, such as /receipt/id")
    for key in step.capture:
        if not VARIABLE.fullmatch(f"${{{key}}}"):
            problem = f"the case {show(name)} captures a value as {show(key)}"
            _refuse(source, problem, "name it with only letters, digits and underscores")


def _check_variables(step: Step, captured: list[str], place: str) -> None:
    for name in VARIABLE.findall(as_json(msgspec.to_builtins(step))):
        if name not in captured:
            problem = f"no step before it captures {show(name)}{did_you_mean(name, captured)}"
            _refuse(place, problem, 'add it to the "capture" of an earlier step')


def _check_addresses(plan: Plan, source: str) -> None:
    """No message quotes a URL or a header's value: a `${NAME}` may have put a secret there."""
    if plan.mcp and plan.mcp.command is None and plan.mcp.url is None:
        _refuse(source, "mcp does not say where the server is", "add command or url")
    if plan.serve and not plan.urls:
        _refuse(source, "serve starts a server that nothing uses", "add http.url or mcp.url")
    if not all(map(address, plan.urls)):
        _refuse(source, "a url is not an HTTP address", "write it like http://127.0.0.1:8000")
    requests = (step.request for case in plan.cases for step in case.steps.values())
    for part in (plan.http, plan.mcp, *requests):
        for name, value in part.headers.items() if part else ():
            if not _HEADER.fullmatch(f"{name}\n{value}"):
                fix = "use printable ASCII, with no space or line break at either end"
                _refuse(source, f"the header {show(name)} cannot be sent", fix)


def address(url: str) -> tuple[str, int] | None:
    """The host and port of an HTTP URL, or None if it is not one."""
    try:
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        return (parts.hostname, parts.port or usual_port) if parts.hostname else None
    except (KeyError, ValueError):
        return None


def _refuse(source: str, problem: str, fix: str, problems: list[Problem] | None = None) -> NoReturn:
    raise Refused("bad-cases", source, problem, fix, problems=problems or ())
