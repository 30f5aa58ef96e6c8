"""The commands that a plan names: the tool's CLI, its server, and the reset between calls."""

import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from outcome_contract.conformance.processes import NoReply, Process
from outcome_contract.conformance.producers.plan import Plan, address
from outcome_contract.conformance.producers.replies import Reply, json_body
from outcome_contract.errors import Refused

_GRACE_SECONDS = 5


def call_cli(plan: Plan, command: Sequence[str], stdin: str) -> Reply:
    with Process(command, cwd=plan.cwd, env=plan.env) as process:
        code, stdout = process.finish(stdin.encode(), plan.timeout)
        try:
            return Reply(json_body(stdout, "stdout", f"the command {process.ending()}"), exit=code)
        except NoReply as failure:
            raise NoReply(f"{failure}{process.log.tail_lines()}") from None


def reset(plan: Plan) -> None:
    """Run the plan's reset command, if it has one."""
    if plan.reset:
        with Process(plan.reset, cwd=plan.cwd, env=plan.env, log_stdout=True) as process:
            try:
                if process.finish(b"", plan.timeout)[0]:
                    raise NoReply(f"{process.ending()}{process.log.tail_lines()}")
            except NoReply as failure:
                raise NoReply(f"not called, because the reset command {failure}") from None


@contextmanager
def serving(plan: Plan) -> Iterator[Process | None]:
    """The plan's server, if it starts one, once it listens at every URL."""
    if not plan.serve:
        yield None
        return
    addresses = {found for url in plan.urls if (found := address(url))}
    if any(map(_listens, addresses)):
        fix = "stop that server, or write ${PORT} for the port in serve and in each url"
        raise Refused("port-in-use", "serve", "another server already listens at its url", fix)
    server = Process(plan.serve, cwd=plan.cwd, env=plan.env, log_stdout=True)
    try:
        _wait_for(server, addresses, plan.timeout)
        yield server
    finally:
        server.close(_GRACE_SECONDS)


def _wait_for(server: Process, addresses: set[tuple[str, int]], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not all(map(_listens, addresses)):
        if not server.is_running or time.monotonic() > deadline:
            cause = f"took over {seconds:g} s" if server.is_running else server.ending()
            server.close()
            raise Refused(
                "cannot-serve",
                "serve",
                f"the command {cause} without listening at its url{server.log.tail_lines()}",
                "name a command that stays in the foreground and listens there, or raise timeout",
            )
        time.sleep(0.02)


def _listens(where: tuple[str, int]) -> bool:
    try:
        socket.create_connection(where, timeout=1).close()
    except (OSError, UnicodeError):
        return False
    return True


def free_port() -> int:
    """A loopback port that nothing listens on at this moment."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
