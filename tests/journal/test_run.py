"""`outcomes journal run`, with real commands and real signals."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from outcome_contract.journal.shell.task import KILL_AFTER_SECONDS
from tests.support.journals import read_chain
from tests.support.programs import OUTCOMES, outcomes
from tests.support.waiting import assert_ended, eventually


def recorded(path):
    """The result and evidence of the one outcome, which must be what Zi would write."""
    checked = outcomes("validate", "--zi-evidence", path)
    assert checked.returncode == 0, checked.stdout + checked.stderr
    [record] = read_chain(path)
    evidence = record["evidence"]
    assert record["operationId"] == f"shell/background_task/{evidence.pop('taskId')}"
    assert evidence.pop("origin") == "requested"
    return record["result"], evidence


def start(path, script, *flags):
    command = [OUTCOMES, "journal", "run", path, *flags, "--", "sh", "-c", script]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, start_new_session=True)


def test_streams_pass_through_and_none_of_them_is_recorded(path, tmp_path):
    script = "cat; echo secret >&2"
    done = outcomes("journal", "run", path, "--", "sh", "-c", script, stdin="é\x1b\n", cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "é\x1b\n", "secret\n")
    assert recorded(path) == ("succeeded", {"outputBytes": 11, "exitCode": 0})
    assert "secret" not in path.read_text()
    assert tmp_path.name not in path.read_text()


def test_streams_that_go_to_one_place_keep_their_order(path):
    script = "for n in $(seq 200); do echo $n; echo $n >&2; done"
    command = [OUTCOMES, "journal", "run", path, "--", "sh", "-c", script]
    output = subprocess.check_output(command, stderr=subprocess.STDOUT, text=True)
    assert output.split() == [str(n) for n in range(1, 201) for _ in range(2)]


@pytest.mark.parametrize(
    ("command", "code", "facts"),
    [
        (["sh", "-c", "exit 7"], 7, {"errorCode": "exit_nonzero", "exitCode": 7}),
        (["sh", "-c", "kill -KILL $$"], 137, {"errorCode": "signaled", "signal": "SIGKILL"}),
        (["./no-such-program"], 127, {"errorCode": "execution_failed"}),
        (["/"], 126, {"errorCode": "execution_failed"}),
    ],
)
def test_failures(path, command, code, facts):
    assert outcomes("journal", "run", path, "--", *command).returncode == code
    assert recorded(path) == ("failed", {"outputBytes": 0} | facts)


@pytest.mark.parametrize("prelude", ["", "trap '' TERM;"], ids=["obeys", "ignores"])
def test_a_timeout_ends_all_that_the_command_started(path, prelude):
    process = start(path, f"{prelude} sleep 600 & echo $!; wait", "--timeout", "1")
    stdout, stderr = process.communicate()
    assert (process.returncode, stderr) == (124, b"outcomes: the command timed out after 1 s\n")
    assert recorded(path) == ("failed", {"outputBytes": len(stdout), "errorCode": "timed_out"})
    assert read_chain(path)[0]["durationMs"] >= 1000
    assert_ended([stdout])


def test_the_duration_is_the_commands_own_and_later_output_still_arrives(path):
    process = start(path, "(sleep 3; echo late) & exit 0")
    assert (process.communicate(), process.returncode) == ((b"late\n", b""), 0)
    assert recorded(path) == ("succeeded", {"outputBytes": 5, "exitCode": 0})
    assert read_chain(path)[0]["durationMs"] < 2000


def test_a_detached_child_that_keeps_printing_is_left_at_the_timeout(path):
    child = "import os, time\nos.setsid()\nwhile True: print(flush=True); time.sleep(0.01)"
    process = start(path, f"{sys.executable} -c '{child}' & sleep 0.5; exit 3", "--timeout", "2")
    process.stdout.readline()
    started = time.monotonic()
    process.communicate(timeout=60)  # The child then dies of its closed pipe.
    assert time.monotonic() - started < KILL_AFTER_SECONDS
    assert (process.returncode, recorded(path)[1]["exitCode"]) == (3, 3)


def test_a_signal_after_the_command_has_ended_does_not_cancel_it(path):
    process = start(path, "(sleep 1; echo ended; exec sleep 600) & exit 0")
    process.stdout.readline()
    process.terminate()
    process.communicate()
    assert (process.returncode, recorded(path)[0]) == (0, "succeeded")


@pytest.mark.parametrize(
    ("script", "code", "ending"),
    [
        ("seq 100000", 1, ("succeeded", None)),
        ("seq 100000; exit 4", 4, ("failed", "exit_nonzero")),
        ("exec yes", 1, ("failed", "execution_failed")),
    ],
)
def test_output_that_cannot_be_written_is_reported(path, script, code, ending):
    command = [OUTCOMES, "journal", "run", path, "--", "sh", "-c", script]
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, "(No space left on device)" in done.stderr) == (code, True)
    result, evidence = recorded(path)
    assert (result, evidence.get("errorCode")) == ending


def test_a_slow_reader_is_no_timeout_and_misses_nothing(path):
    process = start(path, "sleep 600 & echo $! >&2; head -c 100000 /dev/zero", "--timeout", "3")
    left_running = int(process.stderr.readline())
    assert_ended([left_running])
    assert (len(process.communicate()[0]), process.returncode) == (100_000, 0)
    assert recorded(path)[0] == "succeeded"


@pytest.mark.parametrize(
    ("number", "code"),
    [(signal.SIGINT, "killed"), (signal.SIGTERM, "killed"), (signal.SIGHUP, "disposed")],
)
def test_a_signal_to_stop_is_passed_on_and_cancels(path, number, code):
    inherited = signal.signal(number, signal.SIG_DFL)
    process = start(path, "echo up; exec sleep 600")
    signal.signal(number, inherited)
    assert process.stdout.readline() == b"up\n"
    process.send_signal(number)
    assert (process.communicate(), process.returncode) == ((b"", b""), 128 + number)
    assert recorded(path) == ("cancelled", {"outputBytes": 3, "cancellationCode": code})


def test_other_signals_are_only_passed_on(path):
    process = start(path, "trap 'exit 0' USR1; echo up; while :; do sleep 0.05; done 2>/dev/null")
    process.stdout.readline()
    process.send_signal(signal.SIGUSR1)
    process.communicate()
    assert (process.returncode, recorded(path)[0]) == (0, "succeeded")


def test_suspending_suspends_the_command(path):
    process = start(path, "echo $$; exec sleep 600")
    both = [psutil.Process(int(process.stdout.readline())), psutil.Process(process.pid)]
    process.send_signal(signal.SIGTSTP)
    eventually(lambda: all(each.status() == psutil.STATUS_STOPPED for each in both))
    process.send_signal(signal.SIGCONT)
    eventually(lambda: all(each.status() != psutil.STATUS_STOPPED for each in both))
    process.terminate()
    process.communicate()


def test_a_command_that_is_stopped_still_hears_a_signal_to_end(path):
    process = start(path, "trap 'echo cleaned; exit 5' TERM; echo $$; kill -STOP $$")
    command = psutil.Process(int(process.stdout.readline()))
    eventually(lambda: command.status() == psutil.STATUS_STOPPED)
    process.terminate()
    assert (process.communicate(timeout=60)[0], process.returncode) == (b"cleaned\n", 5)


def test_a_reader_that_leaves_ends_the_command_as_in_a_pipeline(path):
    with start(path, "exec yes") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait() == 128 + signal.SIGPIPE
    assert recorded(path)[1]["signal"] == "SIGPIPE"


def test_a_task_that_could_not_be_recorded_is_not_run(path, tmp_path):
    run = ["journal", "run", path, "--task-id", "t", "--", "sh", "-c", "echo ran"]
    assert outcomes(*run).stdout == "ran\n"
    again = outcomes(*run)
    assert (again.returncode, again.stdout) == (2, "")
    assert "already has an outcome" in again.stderr


def test_an_empty_task_id_runs_nothing(path):
    done = outcomes("journal", "run", path, "--task-id", "", "--", "echo", "ran")
    assert (done.returncode, done.stdout, "--task-id" in done.stderr) == (2, "", True)


def test_an_outcome_that_could_not_be_recorded_is_not_a_success(path):
    done = outcomes("journal", "run", path, "--", "sh", "-c", f"echo junk > {path}")
    assert done.returncode == 1
    assert "the command ran and exited with 0, but" in done.stderr


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_a_timeout_is_a_positive_number(path, seconds):
    done = outcomes("journal", "run", path, "--timeout", seconds, "--", "true")
    assert (done.returncode, "--timeout" in done.stderr, path.exists()) == (2, True, False)


@pytest.mark.parametrize(
    "words",
    [["--", "a", "echo", "ran"], ["a", "echo", "--timeout", "5"], ["a", "echo", "--", "ran"]],
)
def test_a_command_that_would_lose_a_word_is_not_run(words):
    done = outcomes("journal", "run", *words)
    assert (done.returncode, done.stdout, "then --, then" in done.stderr) == (2, "", True)
