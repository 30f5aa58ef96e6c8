"""`outcomes journal run`, typed into an interactive shell on a real terminal."""

import os
import select
import subprocess
import sys
import termios

import pytest

from tests.support.journals import read_chain
from tests.support.programs import OUTCOMES
from tests.support.waiting import eventually

LOG_IN = "import os; os.login_tty(0); os.execlp('bash', 'bash', '--norc', '--noediting', '-i')"
# The quotes keep the echo of what is typed from looking like the command's output.
ASK = """sh -c 'stty -echo </dev/tty; echo pass""word:; read x </dev/tty; stty echo; echo got $x'"""


class Shell:
    def __init__(self, fd):
        self.fd = fd
        self.unread = b""

    def type(self, text, *, until):
        os.write(self.fd, text.encode())
        eventually(lambda: until.encode() in self._read(), 60)
        self.unread = self.unread.partition(until.encode())[2]

    def _read(self):
        if select.select([self.fd], [], [], 0)[0]:
            self.unread += os.read(self.fd, 4096)
        return self.unread


@pytest.fixture
def shell():
    ours, its = os.openpty()
    env = os.environ | {"HISTFILE": "", "LC_ALL": "C"}
    with subprocess.Popen([sys.executable, "-c", LOG_IN], stdin=its, env=env):
        os.close(its)
        yield Shell(ours)
        os.close(ours)


@pytest.fixture
def run(path):
    return f"{OUTCOMES} journal run {path}"


def results(path):
    return [record["result"] for record in read_chain(path)]


def test_a_command_can_prompt_and_then_its_script_can(shell, run, path, tmp_path):
    (tmp_path / "script").write_text(f"{run} -- {ASK}\necho next $?; read y; echo then $y")
    shell.type(f"sh {tmp_path}/script\n", until="password:")
    shell.type("one\n", until="got one\r\nnext 0")
    shell.type("two\n", until="then two")
    assert results(path) == ["succeeded"]


@pytest.mark.parametrize("command", [ASK, """sh -c 'echo pass""word:; exec sleep 600'"""])
def test_ctrl_c_cancels_and_ends_the_script(shell, run, path, tmp_path, command):
    (tmp_path / "script").write_text(f"for n in 1 2; do {run} -- {command}; done")
    shell.type(f"PS1='exit=$?;'; bash {tmp_path}/script\n", until="password:")
    shell.type("\x03", until="exit=130;")
    assert results(path) == ["cancelled"]


def test_a_prompt_can_be_suspended_and_resumed(shell, run, path):
    shell.type(f"{run} -- {ASK}\n", until="password:")
    shell.type("\x1a", until="Stopped")
    shell.type("fg\none\n", until="got one")
    shell.type("echo exit=$?\n", until="exit=0")
    assert results(path) == ["succeeded"]


def test_a_job_in_the_background_waits_for_the_terminal(shell, run, path):
    shell.type(f"set -b; {run} -- {ASK} &\n", until="Stopped")
    shell.type("fg\n", until="password:")
    shell.type("one\n", until="got one")


def test_a_timeout_at_a_prompt_gives_the_terminal_back_as_it_was(shell, run, path):
    shell.type(f"{run} --timeout 3 -- {ASK}; echo exit=$?\n", until="exit=124")
    assert termios.tcgetattr(shell.fd)[3] & termios.ECHO
    assert read_chain(path)[0]["evidence"]["errorCode"] == "timed_out"


def test_a_command_that_can_never_have_the_terminal_still_times_out(shell, run, path):
    detached = f"""( (sleep 1; {run} --timeout 1 -- {ASK}; echo "exit"=$?) & )"""
    shell.type(f"{detached}\n", until="exit=124")
