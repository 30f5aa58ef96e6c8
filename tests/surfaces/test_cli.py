import json
import os
import signal
import subprocess
import sys

import click
import pytest

from outcome_contract._version import __version__
from outcome_contract.actions import validate_outcome
from outcome_contract.catalogue import rules, schema_names
from outcome_contract.surfaces.cli.root import root
from tests.support.programs import OUTCOMES, need, outcomes
from tests.support.surfaces import serving

SERVING = ["anyio", "httpx2", "jinja2", "jsonschema", "mcp", "pydantic", "starlette", "uvicorn"]
STORING = ["alembic", "filelock", "psutil", "psycopg", "sqlalchemy"]


def lacking(modules):
    """The command as it is without these modules. It lists on stderr what it imported."""
    script = f"""
import atexit, sys
sys.modules.update(dict.fromkeys({modules!r}))
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from outcome_contract.surfaces.cli import main
main()
"""
    return [sys.executable, "-c", script]


def without_extras(*arguments):
    command = [*lacking(SERVING + STORING), *arguments]
    return subprocess.run(command, input="{}", capture_output=True, text=True)


def test_version_from_the_script_and_from_the_module():
    module = subprocess.check_output([sys.executable, "-m", "outcome_contract", "--version"])
    assert outcomes("--version").stdout == module.decode() == f"outcomes {__version__}\n"


def test_every_command_loads_and_has_help():
    def walk(command, parent):
        context = click.Context(command, parent, command.name)
        assert command.help, context.command_path
        assert "Usage:" in command.get_help(context)
        yield context.command_path
        if isinstance(command, click.Group):
            for name in command.list_commands(context):
                yield from walk(command.get_command(context, name), context)

    paths = set(walk(root, None))
    assert {"outcomes explain", "outcomes journal append", "outcomes sessions import"} <= paths


def test_help_needs_no_extra_and_a_missing_one_gives_its_install_command():
    assert without_extras("--help").returncode == 0
    for command, extra in (("serve", "serve"), ("mcp", "mcp"), ("demo", "all")):
        done = without_extras(command)
        assert done.returncode == 2
        assert "pip install" in done.stderr
        assert f"[{extra}]" in done.stderr


@pytest.mark.parametrize("group", [[], ["analysis"], ["journal"], ["sessions"]])
def test_help_imports_no_handler_and_no_renderer(group):
    done = without_extras(*group, "--help")
    imported = done.stderr.split()
    assert (done.returncode, "outcome_contract.operations.registry" in imported) == (0, True)
    for room in ("handlers", "renderers"):
        assert f"outcome_contract.operations.{room}" not in imported


@pytest.mark.parametrize(
    "line",
    [
        "analysis analyze one",
        "analysis ledger",
        "analysis list",
        "analysis prompt one",
        "sessions add -",
        "sessions import .",
    ],
)
def test_a_handler_that_lacks_its_extra_gives_the_install_command(line):
    done = without_extras(*line.split())
    assert (done.returncode, "[analyses]" in done.stderr) == (2, True)


def test_the_serve_extra_is_enough_to_serve():
    record = {"operationId": "a", "capability": "b", "operation": "c", "result": "failed"}
    with serving(command=[*lacking(STORING), "serve"]) as server:
        assert server.http.get("/api/v1/rules").is_success
        appended = server.http.post("/api/v1/journals/a/outcomes", json=record | {"durationMs": 1})
        for response in (appended, server.http.get("/api/v1/views/ledger")):
            assert (response.status_code, response.json()["error"]["code"]) == (
                501,
                "missing-extra",
            )
        assert "the analyses extra" in server.http.get("/outcomes").text.lower()
        assert "pip install" in server.log()


def test_validate_imports_no_operation_and_no_other_command():
    done = without_extras("validate", "-")
    assert done.returncode == 3
    imported = done.stderr.split()
    assert "outcome_contract.surfaces.cli.commands.validate" in imported
    for part in ("operations", "journal", "analyses", "conformance", "surfaces.cli.declared"):
        assert f"outcome_contract.{part}" not in imported


def test_explain_and_schema_list_what_there_is():
    for command, names in (("explain", rules()), ("schema", schema_names())):
        listed = {line.partition(" ")[0] for line in outcomes(command).stdout.splitlines()}
        assert set(names) <= listed


def test_explain_gives_the_reason_and_the_fix():
    rule = rules()["segment.id"]
    words = " ".join(outcomes("explain", rule.code).stdout.split())
    assert words.startswith(f"segment.id (error) {rule.reason} Fix: {rule.fix}")


def test_a_schema_is_json_with_or_without_the_flag():
    assert outcomes("schema", "segment").stdout == outcomes("schema", "segment", "--json").stdout


@pytest.mark.parametrize(
    ("argv", "code", "action", "words"),
    [
        (["valdate"], "unknown-command", "outcomes", "validate"),
        (["version"], "unknown-command", "outcomes", "--version"),
        (["journal", "apend"], "unknown-command", "journal", "append"),
        (["explain", "--jsno"], "unknown-flag", "explain", "--json"),
        (["explain", "a", "b"], "extra-arg", "explain", "outcomes explain --help"),
        (["journal", "list"], "missing-arg", None, "JOURNAL"),
        (["validate", "--json", "--contract"], "missing-value", "validate", "--contract"),
        (["validate", "--max-problems", "many"], "bad-value", "validate", "many"),
    ],
)
def test_a_usage_error_is_a_line_or_an_outcome(argv, code, action, words):
    done = outcomes(*argv, *([] if "--json" in argv else ["--json"]))
    body = json.loads(done.stdout)
    assert (done.returncode, done.stderr, validate_outcome(body).errors) == (2, "", [])
    assert (body["state"], body["error"]["code"]) == ("refused", code)
    assert action in (None, body["action"])
    assert words in body["error"]["message"]
    plain = outcomes(*(word for word in argv if word != "--json"))
    assert (plain.returncode, plain.stdout) == (2, "")
    assert plain.stderr == f"outcomes: {body['error']['message']}\n"


def test_a_json_flag_after_the_double_dash_is_not_ours():
    done = outcomes("explain", "--", "a", "--json")
    assert (done.returncode, done.stdout) == (2, "")


def test_no_command_shows_the_help():
    done = outcomes()
    assert done.returncode == 2
    assert "Commands:" in done.stderr


def test_hostile_arguments_stay_text():
    done = outcomes("explain", "\x1b[2J\udcff\n::error::x")
    assert done.returncode == 2
    assert "\x1b" not in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("argv", [["explain"], ["schema", "--json"]])
def test_a_closed_pipe_is_silent(argv):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([OUTCOMES, *argv], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_full_disk_is_one_line(flags):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run([OUTCOMES, "explain", *flags], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert done.stderr.count(b"No space left on device") == done.stderr.count(b"\n") == 1


@pytest.mark.parametrize(("line", "code"), [("explain >&-", 0), ("validate - <&-", 2)])
def test_a_closed_stream_is_an_empty_one(line, code):
    done = subprocess.run([need("sh"), "-c", f"{OUTCOMES} {line}"], capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (code, False)


def test_ctrl_c_gives_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([OUTCOMES, "validate", "--jobs", "1", "-"], **pipes) as process:
        process.stdin.write(b"\n" * 2**20)  # More than a pipe holds: it is reading by now.
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        _, stderr = process.communicate()
    assert (process.returncode, stderr.strip()) == (130, b"")


def test_bash_completes_commands():
    script = f"""
        eval "$({OUTCOMES} completion bash)"
        COMP_WORDS=(outcomes journal app) COMP_CWORD=2
        _outcomes_completion {OUTCOMES}
        echo "${{COMPREPLY[@]}}"
    """
    assert subprocess.check_output([need("bash"), "-c", script], text=True) == "append\n"
