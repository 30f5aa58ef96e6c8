"""Asking each case on each surface, and comparing the replies."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import Any

from outcome_contract.conformance.processes import NoReply, Process
from outcome_contract.conformance.producers import commands
from outcome_contract.conformance.producers.agreement import disagreements
from outcome_contract.conformance.producers.plan import Plan, ProducerCase, read_plan
from outcome_contract.conformance.producers.replies import Reply, judge
from outcome_contract.conformance.scoring import (
    CaseResult,
    Scorecard,
    error,
    judged,
    scorecard,
    skipped,
)
from outcome_contract.errors import needs_extra


@dataclass
class _Surface:
    """One way to call the tool.

    `key` is the field of a case that holds its request for this surface. `ask` sends that request,
    and is None if the plan does not say how to reach the surface.
    """

    name: str
    key: str
    ask: Callable[[Any], Reply] | None = None


def check_producer(data: bytes, source: str, *, strict: bool = False) -> Scorecard:
    """Run the CASES.json in `data`, which was read from the path `source`."""
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        own = {"PYTHON": sys.executable, "PORT": str(commands.free_port()), "SCRATCH": scratch}
        plan = read_plan(data, source, own)
        # Clients are made before the server starts, so that a missing extra is reported at once.
        # The callback below closes them before the server stops.
        clients = stack.enter_context(ExitStack())
        surfaces = [_cli(plan), _http(plan, clients), *_mcp(plan, clients)]
        server = stack.enter_context(commands.serving(plan))
        stack.callback(clients.close)
        run = _Run(plan, surfaces, server, strict)
        results = [result for case in plan.cases for result in run.results(case)]
    return scorecard("producer, strict" if strict else "producer", results)


@dataclass
class _Run:
    plan: Plan
    surfaces: list[_Surface]
    server: Process | None
    strict: bool

    def results(self, case: ProducerCase) -> Iterator[CaseResult]:
        outcomes: dict[str, Any] = {}
        for surface in self.surfaces:
            if surface.ask is None:
                yield skipped(case.id, "the file names no such surface", surface.name)
            elif getattr(case, surface.key) is None:
                yield skipped(case.id, f"the case has no {surface.key}", surface.name)
            else:
                try:
                    commands.reset(self.plan)
                    reply = surface.ask(case)
                except NoReply as failure:
                    flaws = [error(f"{failure}{self._server_trouble(surface)}")]
                else:
                    flaws = judge(case, reply, self.plan.cli.exits if self.plan.cli else {})
                    if reply.is_outcome:
                        outcomes[surface.name] = reply.body
                yield judged(case.id, flaws, surface.name, strict=self.strict)
        if len(outcomes) > 1 and not case.usage_error:
            differences = disagreements(outcomes, self.plan.ignore + case.ignore)
            yield judged(case.id, differences, "agreement")

    def _server_trouble(self, surface: _Surface) -> str:
        if self.server is None or self.server.is_running or "http" not in surface.name:
            return ""
        return f"\nthe server {self.server.ending()}{self.server.log.tail_lines()}"


def _cli(plan: Plan) -> _Surface:
    if not (cli := plan.cli):
        return _Surface("cli", "argv")
    return _Surface(
        "cli",
        "argv",
        lambda case: commands.call_cli(plan, cli.command + case.argv, case.stdin),
    )


def _http(plan: Plan, clients: ExitStack) -> _Surface:
    if not plan.http:
        return _Surface("http", "request")
    with needs_extra("conformance"):
        from outcome_contract.conformance.producers.http import HttpSurface

    client = clients.enter_context(closing(HttpSurface(plan.http, plan.timeout)))
    return _Surface("http", "request", lambda case: client.call(case.request))


def _mcp(plan: Plan, clients: ExitStack) -> Iterator[_Surface]:
    if not plan.mcp:
        yield _Surface("mcp", "call")
        return
    with needs_extra("conformance"):
        from outcome_contract.conformance.producers import mcp

    def surface(name: str, transport: mcp.Transport) -> _Surface:
        client = clients.enter_context(closing(mcp.McpSurface(transport, plan.timeout)))
        return _Surface(name, "call", lambda case: client.call(case.call))

    if plan.mcp.command:
        yield surface("mcp-stdio", mcp.over_stdio(plan, plan.mcp.command))
    if plan.mcp.url:
        yield surface("mcp-http", mcp.over_http(plan, plan.mcp.url, plan.mcp.headers))
