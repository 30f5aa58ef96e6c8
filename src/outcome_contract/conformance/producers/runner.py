"""Asking each case on each surface, and comparing the replies."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import Any

from outcome_contract.conformance.processes import NoReply, Process
from outcome_contract.conformance.producers import commands
from outcome_contract.conformance.producers.agreement import disagreements
from outcome_contract.conformance.producers.plan import Plan, ProducerCase, Step, read_plan
from outcome_contract.conformance.producers.replies import Reply, judge
from outcome_contract.conformance.producers.values import captures, filled
from outcome_contract.conformance.scoring import (
    CaseResult,
    Flaw,
    Scorecard,
    error,
    judged,
    scorecard,
    skipped,
)
from outcome_contract.errors import needs_extra

_POLL_SECONDS = 0.2


@dataclass
class _Surface:
    """One way to call the tool.

    `key` is the field of a step that holds its request for this surface. `ask` sends that request,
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
        """Each surface takes all of a case's steps, and then their replies are compared."""
        outcomes: dict[str, dict[str, Any]] = {name: {} for name in case.steps}
        captured: dict[str, dict[str, Any]] = {}
        for surface in self.surfaces:
            own = captured[surface.name] = {}
            obstacle = "" if surface.ask else "the file names no such surface"
            for name, step in case.steps.items():
                if not obstacle and getattr(step, surface.key) is None:
                    obstacle = f"the case has no {surface.key}"
                if obstacle:
                    yield skipped(name, obstacle, surface.name)
                    continue
                reply, flaws = self._take(filled(step, own), surface, resets=step is case)
                if reply:
                    own |= captures(step, reply.body)
                    if reply.is_outcome:
                        outcomes[name][surface.name] = reply.body
                if any(flaw.severity == "error" for flaw in flaws):
                    obstacle = "an earlier step failed"
                yield judged(name, flaws, surface.name, strict=self.strict)
        for name, step in case.steps.items():
            if len(outcomes[name]) > 1 and not step.usage_error:
                ignore = self.plan.ignore + case.ignore + step.ignore
                yield judged(name, disagreements(outcomes[name], ignore, captured), "agreement")

    def _take(self, step: Step, surface: _Surface, resets: bool) -> tuple[Reply | None, list[Flaw]]:
        """Ask, and ask again for up to `step.wait` seconds while the action is still under way."""
        assert surface.ask
        try:
            if resets:
                commands.reset(self.plan)
            deadline = time.monotonic() + step.wait
            while _is_under_way(reply := surface.ask(step), step) and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
        except NoReply as failure:
            return None, [error(f"{failure}{self._server_trouble(surface)}")]
        return reply, judge(step, reply, self.plan.cli.exits if self.plan.cli else {})

    def _server_trouble(self, surface: _Surface) -> str:
        if self.server is None or self.server.is_running or "http" not in surface.name:
            return ""
        return f"\nthe server {self.server.ending()}{self.server.log.tail_lines()}"


def _is_under_way(reply: Reply, step: Step) -> bool:
    state = reply.body.get("state") if reply.is_outcome else None
    return state != step.state and state in ("queued", "uncertain")


def _cli(plan: Plan) -> _Surface:
    if not (cli := plan.cli):
        return _Surface("cli", "argv")

    def ask(step: Any) -> Reply:
        return commands.call_cli(plan, cli.command + step.argv, step.stdin)

    return _Surface("cli", "argv", ask)


def _http(plan: Plan, clients: ExitStack) -> _Surface:
    if not plan.http:
        return _Surface("http", "request")
    with needs_extra("conformance"):
        from outcome_contract.conformance.producers.http import HttpSurface

    client = clients.enter_context(closing(HttpSurface(plan.http, plan.timeout)))
    return _Surface("http", "request", lambda step: client.call(step.request))


def _mcp(plan: Plan, clients: ExitStack) -> Iterator[_Surface]:
    if not plan.mcp:
        yield _Surface("mcp", "call")
        return
    with needs_extra("conformance"):
        from outcome_contract.conformance.producers import mcp

    def surface(name: str, transport: mcp.Transport) -> _Surface:
        client = clients.enter_context(closing(mcp.McpSurface(transport, plan.timeout)))
        return _Surface(name, "call", lambda step: client.call(step.call))

    if plan.mcp.command:
        yield surface("mcp-stdio", mcp.over_stdio(plan, plan.mcp.command))
    if plan.mcp.url:
        yield surface("mcp-http", mcp.over_http(plan, plan.mcp.url, plan.mcp.headers))
