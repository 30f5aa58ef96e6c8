"""How a call is made and measured through each interface.

A measurement is the least time of some repeats, and the peak memory of the process that did the
work. For Python, that is only what the input and the call add to the process. A server is shared by
the rows, so its peak includes what it has kept.
"""

import json
import multiprocessing
import os
import re
import resource
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from benchmarks.measure import OUTCOMES, Run, run
from benchmarks.wide.features import FEATURES
from tests.support.surfaces import mcp_client, serving
from tests.typescript.package import install

REPEAT_FOR = 0.3
MOST_REPEATS = 50


def _repeats():
    """Goes round at least twice, since the first call warms things up."""
    end = time.perf_counter() + REPEAT_FOR
    for count in range(MOST_REPEATS):
        if count >= 2 and time.perf_counter() > end:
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
    for _ in _repeats():
        start = clock()
        call()
        times.append(clock() - start)
    return Run(min(times), _megabytes("VmHWM", process))


def _megabytes(field, process="self"):
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


def _in_python(name, given, cpu):
    os.environ.update(given.env)
    [feature] = (feature for feature in FEATURES if feature.name == name)
    before = _megabytes("VmRSS")
    seconds, peak = _watched(feature.calls["Python"](given), cpu)
    return Run(seconds, peak - before)


def _children():
    lists = Path("/proc/self/task").glob("*/children")
    return {int(pid) for listed in lists for pid in listed.read_text().split()}


class Interfaces(ExitStack):
    """The servers and projects that calls go through, each started when it is first needed."""

    def __init__(self, scratch, *, cpu):
        super().__init__()
        self._scratch, self._cpu, self._started = scratch, cpu, {}
        self._forks = multiprocessing.get_context("forkserver")
        self._forks.set_forkserver_preload([__name__])

    def measure(self, interface, feature, given):
        return getattr(self, f"_{interface.lower()}")(feature, feature.calls[interface], given)

    def _once(self, start, *arguments):
        if (start, arguments) not in self._started:
            self._started[start, arguments] = start(*arguments)
        return self._started[start, arguments]

    def _start_http(self, home):
        return self.enter_context(serving(env=_env(home)))

    def _start_mcp(self, home):
        before = _children()
        client = self.enter_context(mcp_client(env=_env(home)))
        [pid] = _children() - before
        return client, pid

    def _python(self, feature, _, given):
        with ProcessPoolExecutor(1, self._forks) as fresh:
            return fresh.submit(_in_python, feature.name, given, self._cpu).result()

    def _cli(self, feature, arguments, given):
        def once():
            start = _processor_time()
            command = [OUTCOMES, *arguments(given)]
            done = run(*command, expect=feature.exit, env=given.env, stderr=subprocess.DEVNULL)
            return done._replace(seconds=_processor_time() - start) if self._cpu else done

        return min(once() for _ in _repeats())

    def _http(self, _, request, given):
        server = self._once(self._start_http, given.home)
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
        client, pid = self._once(self._start_mcp, given.home)
        tool, arguments = request(given)

        def call():
            result = client.call(tool, arguments() if callable(arguments) else arguments)
            assert not result.is_error, result.content

        return _watched(call, self._cpu, pid)

    def _typescript(self, _, expression, given):
        job = {"path": str(given.path), "cpu": self._cpu, "seconds": REPEAT_FOR}
        return Run(*self._once(install, self._scratch).evaluate(_TYPESCRIPT % expression, job))


def _env(home):
    return {"OUTCOMES_HOME": str(home), "OUTCOMES_DATABASE_URL": ""}


_TYPESCRIPT = r"""
const { readFileSync } = await import("node:fs");
const text = readFileSync(input.path, "utf8");
const used = ({ user, system }) => (user + system) / 1e6;
const clock = () => (input.cpu ? used(process.cpuUsage()) : performance.now() / 1e3);
let least = Infinity;
for (let count = 0, end = clock() + input.seconds; count < 2 || clock() < end; count++) {
  const start = clock();
  assert(%s);
  least = Math.min(least, clock() - start);
}
return [least, readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024];
"""
