"""What `perform` makes of a handler's exceptions."""

import sys

import pytest

from outcome_contract.errors import MissingExtra, Refused, needs_extra
from outcome_contract.operations import Caller, Operation, perform


def raising(error):
    def handler(arguments, caller):
        raise error

    return Operation(
        name="raise",
        summary="Raise an error.",
        input="schema-input",
        output="schema-output",
        effect="read",
        handler=handler,
    )


def test_the_result_of_a_refusal_is_the_same_exception_again():
    refusal = Refused("no", "the thing", "it is unwanted", None)
    answer = perform(raising(refusal), {}, Caller("web"))
    with pytest.raises(Refused) as raised:
        answer.result()
    assert raised.value is refusal


@pytest.mark.parametrize(
    ("surface", "code"),
    [("cli", "io-error"), ("web", "error"), ("http", "error"), ("mcp", "error")],
)
def test_only_the_command_line_is_told_which_file_failed(surface, code):
    operation = raising(PermissionError(13, "Permission denied", "private.jsonl"))
    body = perform(operation, {}, Caller(surface)).body
    assert (body["state"], body["error"]["code"]) == ("failed", code)
    assert ("private.jsonl" in str(body)) == (surface == "cli")


@pytest.mark.parametrize("surface", ["cli", "web", "http", "mcp"])
def test_only_the_operator_is_told_where_the_package_is_installed(surface, caplog):
    with pytest.raises(MissingExtra) as missing, needs_extra("postgres"):
        raise ModuleNotFoundError(name="psycopg")
    answer = perform(raising(missing.value), {}, Caller(surface))
    assert (answer.status, answer.body["error"]["thing"]) == (501, "the postgres extra")
    assert (sys.executable in str(answer.body)) == (surface == "cli")
    assert (sys.executable in caplog.text) == (surface != "cli")
