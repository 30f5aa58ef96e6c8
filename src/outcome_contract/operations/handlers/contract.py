"""Checking a document, and looking up rules and schemas."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from msgspec import UNSET, Raw

from outcome_contract import _json, catalogue, structured_output
from outcome_contract.checking import CONTRACTS, Checker, no_documents
from outcome_contract.errors import Refused
from outcome_contract.models import Contract, Validation
from outcome_contract.operations.operation import Caller, Json


def check(arguments: Json, caller: Caller) -> Validation:
    """The verdict on a `document`, or on the documents in a `text`."""
    checker = _checker(caller.checker, arguments.get("contract"), arguments["strict"])
    if "text" in arguments and arguments.get("document") in (None, Raw(b"null")):
        arguments = {"text": arguments["text"]}  # Some MCP hosts send null for what is unset.
    if ("document" in arguments) == ("text" in arguments):
        found = "both `document` and" if "text" in arguments else "neither `document` nor"
        raise Refused("invalid-input", "the input", f"it has {found} `text`", "give one of them")
    if "document" in arguments:
        return _validate_document(arguments["document"], checker)
    validation = checker.validate_text(arguments["text"])
    if not validation.documents:
        raise no_documents(validation)
    return validation


@lru_cache(64)
def _checker(project: Checker[Any] | None, contract: Contract | None, strict: bool) -> Checker[Any]:
    """The project's checker, if there is one, with a request's settings over it."""
    return (project or Checker()).with_settings(contract, strict)


def _validate_document(document: object, checker: Checker[Any]) -> Validation:
    """Check unparsed JSON as it is, except for a journal: sent as a list, it is not JSON Lines."""
    if not isinstance(document, Raw):
        return checker.validate(document)
    text = bytes(document)
    if checker.contract == "journal":
        with suppress(_json.Unreadable):
            return checker.validate(_json.load(text))
    validation = checker.validate_json(text)
    for problem in validation.problems:
        problem.line = problem.column = UNSET  # They count within the request, not a file.
    return validation


def explain(arguments: Json, _: Caller) -> object:
    """One rule, or all of them."""
    if "code" in arguments:
        return catalogue.rule(arguments["code"])
    return {"rules": list(catalogue.rules().values())}


def schema(arguments: Json, _: Caller) -> Json:
    """One schema, or the name and description of each."""
    if "for" in arguments:
        name = arguments.get("name", "")
        return structured_output.for_llm(
            name, arguments.get("depth", structured_output.DEFAULT_DEPTH)
        )
    if "depth" in arguments:
        raise Refused(
            "invalid-input", "depth", "it applies only for llm", "add `for llm`, or drop it"
        )
    if "name" in arguments:
        return catalogue.schema(arguments["name"])
    names = dict.fromkeys([*CONTRACTS, *catalogue.schema_names()])
    return {
        "schemas": [
            {"name": name, "description": catalogue.schema(name)["description"]} for name in names
        ]
    }
