"""How a call is made and measured through each interface.

A measurement is the least time of some repeats, and the peak memory of the process that did the
work. For Python, that is only what the input and the call add to the process. A server is shared by
the rows, so its peak includes what it has kept.
"""

import json
import multiprocessing
import os
import resource
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.measure import OUTCOMES, Run, megabytes, run
from benchmarks.wide.features import FEATURES
from benchmarks.wide.languages import in_go, in_typescript
from tests.support.databases import postgres_programs, running_postgres
from tests.support.surfaces import mcp_client, serving

REPEAT_FOR = 0.2
MOST_REPEATS = 50


def _repeats(least):
    end = time.perf_counter() + REPEAT_FOR
    for count in range(MOST_REPEATS):
        if count >= least and time.perf_counter() > end:
            return
        yield


def _processor_time(*others):
    """Of this process, its finished children, and the running processes `others`."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    clocks = [time.CLOCK_PROCESS_CPUTIME_ID, *(~pid << 3 | 2 for pid in others)]  # As in glibc.
    return children.ru_utime + children.ru_stime + sum(map(time.clock_gettime, clocks))


def _watched(call, cpu, server=None):
    """Repeat `call`, whose work is done by the process `server`, or else by this one."""
    process = server or "self"
    Path(f"/proc/{process}/clear_refs").write_text("5")  # Forgets the peak so far.
    clock = (lambda: _processor_time(*filter(None, [server]))) if cpu else time.perf_counter
    times = []
    for _ in _repeats(least=5):  # The first warms things up, and a full collection may hit another.
        start = clock()
        call()
        times.append(clock() - start)
    return Run(min(times), megabytes("VmHWM", process))


def _in_python(name, given, cpu):
    os.environ.update(given.env)
    [feature] = (feature for feature in FEATURES if feature.name == name)
    before = megabytes("VmRSS")
    seconds, peak = _watched(feature.calls["Python"](given), cpu)
    return Run(seconds, peak - before)


def _children():
    lists = Path("/proc/self/task").glob("*/children")
    return {int(pid) for listed in lists for pid in listed.read_text().split()}


def _flags(given):
    return ["--config", str(given.config)] if given.config.exists() else []


@contextmanager
def _mcp_server(given):
    before = _children()
    with mcp_client(*_flags(given), env=given.env) as client:
        [pid] = _children() - before
        yield client, pid


class Interfaces(ExitStack):
    """The servers that calls go through, each started when it is first needed."""

    def __init__(self, scratch, *, cpu):
        super().__init__()
        self._scratch, self._cpu, self._started = scratch, cpu, {}
        self._forks = multiprocessing.get_context("forkserver")
        self._forks.set_forkserver_preload([__name__])

    def measure(self, interface, feature, given):
        return getattr(self, f"_{interface.lower()}")(feature, feature.calls[interface], given)

    def database_url(self, name):
        """That of the PostgreSQL database with this name."""
        server = self._once(
            "PostgreSQL", lambda: running_postgres(postgres_programs(), durable=True)
        )
        return self._once(("database", name), server.database)

    def _once(self, key, start):
        if key not in self._started:
            self._started[key] = self.enter_context(start())
        return self._started[key]

    def _python(self, feature, _, given):
        with ProcessPoolExecutor(1, self._forks) as fresh:
            return fresh.submit(_in_python, feature.name, given, self._cpu).result()

    def _cli(self, feature, arguments, given):
        def once():
            command = [OUTCOMES, *arguments(given)]
            options = {"env": given.env, "cwd": given.home, "stderr": subprocess.DEVNULL}
            start = _processor_time()
            done = run(*command, expect=feature.exit, **options)
            return done._replace(seconds=_processor_time() - start) if self._cpu else done

        return min(once() for _ in _repeats(least=1))

    def _http(self, _, request, given):
        server = self._once(("HTTP", given.home), lambda: serving(*_flags(given), env=given.env))
        path, body = request(given)
        sent = body if callable(body) or body is None else json.dumps(body).encode()

        def call():
            content = json.dumps(sent()) if callable(sent) else sent
            method = "GET" if sent is None else "POST"
            server.http.request(method, path, content=content).raise_for_status()

        return _watched(call, self._cpu, server.process.pid)

    def _page(self, feature, path, given):
        return self._http(feature, lambda _: (path, None), given)

    def _mcp(self, _, request, given):
        client, pid = self._once(("MCP", given.home), lambda: _mcp_server(given))
        tool, arguments = request(given)

        def call():
            result = client.call(tool, arguments() if callable(arguments) else arguments)
            assert not result.is_error, result.content

        return _watched(call, self._cpu, pid)

    def _typescript(self, _, expression, given):
        return Run(*in_typescript(self._scratch, expression, given, self._job(given)))

    def _go(self, _, expression, given):
        return Run(*in_go(self._scratch, expression, given, self._job(given)))

    def _job(self, given):
        return {"path": str(given.path), "cpu": self._cpu, "seconds": REPEAT_FOR}
