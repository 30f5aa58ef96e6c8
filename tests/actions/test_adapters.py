import json
import subprocess
import sys

import httpx2
import pytest
from mcp import StdioServerParameters

from outcome_contract.actions import (
    OUTCOME_STATES,
    action_error,
    outcome,
    outcome_exit,
    validate_outcome,
)
from outcome_contract.actions.adapters import http_response, mcp_result, print_and_exit
from tests.support.programs import ROOT
from tests.support.surfaces import PATIENCE, connected, stable

BOARD = [sys.executable, str(ROOT / "examples/notice_board.py")]


def printed(capfd, o, **options):
    with pytest.raises(SystemExit) as leaving:
        print_and_exit(o, "t", **options)
    return (leaving.value.code, *capfd.readouterr())


def refused(exit=2):
    error = action_error("c", "x", "no", exit=exit)
    return outcome(action="a", state="refused", summary="No.", error=error)


def test_status_and_is_error_follow_the_state():
    each = [outcome(action="a", state=state, summary="s") for state in OUTCOME_STATES]
    assert [http_response(o).status_code for o in each] == [200, 202, 200, 202, 202, 422, 500]
    assert [mcp_result(o, "t").is_error for o in each] == [False] * 5 + [True] * 2


def test_an_error_line_goes_to_stderr_and_json_to_stdout(capfd):
    assert printed(capfd, refused()) == (2, "", "t: x: no.\n")
    code, out, err = printed(capfd, refused(), json=True)
    assert (code, out, err) == (2, json.dumps(json.loads(out), indent=2) + "\n", "")


@pytest.mark.parametrize(("exit", "code"), [(255, 255), (256, 1), (-256, 1), (2**53 - 1, 1)])
def test_an_exit_that_a_process_cannot_give_is_still_a_failure(capfd, exit, code):
    assert outcome_exit(refused(exit)) == exit
    assert printed(capfd, refused(exit))[0] == code


def test_hostile_text_is_whole_in_json_and_harmless_elsewhere(capfd):
    summary = "a\ud800\x1b[2J\x9b"
    done = outcome(action="a", state="done", summary=summary, extra={"\udc00": ["\udc00"]})
    as_json = printed(capfd, done, json=True)[1]
    assert as_json.isascii()
    assert json.loads(as_json)["summary"] == summary
    assert json.loads(http_response(done).body)["summary"] == summary
    text = printed(capfd, done)[1]
    assert text.startswith("a\ufffd")
    assert "\x1b" not in text
    result = json.loads(mcp_result(done, "t").model_dump_json(by_alias=True))
    assert result["structuredContent"]["\ufffd"] == ["\ufffd"]


@pytest.mark.parametrize(
    ("argv", "arguments", "state"),
    [
        (["Green", "--why", "asked"], {"text": "Green", "why": "asked"}, "done"),
        (["Green"], {"text": "Green"}, "refused"),
    ],
)
def test_the_example_tool_says_the_same_on_three_surfaces(tmp_path, argv, arguments, state):
    folders = [tmp_path / name for name in ("cli", "http", "mcp")]
    for folder in folders:
        folder.mkdir()
    done = subprocess.run([*BOARD, "post", *argv, "--json"], cwd=folders[0], capture_output=True)
    serve = [*BOARD, "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=folders[1], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            body = httpx2.post(url, json=arguments, timeout=PATIENCE, trust_env=False).json()
        finally:
            server.kill()
    stdio = StdioServerParameters(command=BOARD[0], args=[BOARD[1], "mcp"], cwd=folders[2])
    with connected(stdio) as client:
        result = client.call("post_notice", arguments)

    assert stable(json.loads(done.stdout)) == stable(body) == stable(result.structured_content)
    assert (body["state"], done.returncode) == (state, outcome_exit(body))
    verdict = validate_outcome(body)
    assert verdict.errors == verdict.warnings == []
