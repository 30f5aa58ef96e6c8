"""Input past the limits, closed pipes and signals."""

import os
import signal
import subprocess
import time

import psutil
import pytest

from benchmarks.measure import run
from tests.support.checks import check, listed
from tests.support.documents import lines_of, operation, text_of
from tests.support.programs import OUTCOMES

PAST_A_LIMIT = {
    "json.too-large": lambda: b'{"ax":"' + b"x" * (64 << 20) + b'"}',
    "json.too-deep": lambda: b"[" * 200_000,
    "segment.too-many": lambda: text_of({"goal": {}, "children": [{}] * 100_000}),
    "action.too-many-steps": lambda: text_of({"ax": "outcome/1", "next": [{}] * 100_000}),
}


@pytest.mark.parametrize("code", PAST_A_LIMIT)
def test_input_past_a_limit_is_one_problem_in_bounded_memory(code, save):
    name = save("a.json", PAST_A_LIMIT[code]())
    assert listed(check(name)[1], "code") == [(code,)]
    assert run(OUTCOMES, "validate", name, expect=3).megabytes < 300


def test_a_closed_pipe_gives_no_traceback(save):
    command = [OUTCOMES, "validate", save("a.jsonl", b"{}\n" * 2000)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("ending", ["Ctrl-C", "kill"])
def test_workers_end_with_the_command(ending, save, rng):
    name = save("a.jsonl", lines_of([operation(rng) | {"result": 1}]) * 150_000)
    command = [OUTCOMES, "validate", name, "--jobs", "2", "--max-problems", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        deadline = time.monotonic() + 60
        while len(workers := psutil.Process(process.pid).children(recursive=True)) < 2:
            assert time.monotonic() < deadline
        if ending == "kill":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        errors = process.communicate(timeout=60)[1]  # which waits for the workers' stderr too
    assert b"Traceback" not in errors
    assert process.returncode == (-signal.SIGKILL if ending == "kill" else 130)
    assert len(workers) >= 2
