"""The operations on the contract itself: validate, explain and schema."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from contextlib import suppress

from msgspec import UNSET, Raw

from outcome_contract import _json, catalogue
from outcome_contract.checking import no_documents
from outcome_contract.checking.options import CONTRACTS
from outcome_contract.checking.validating import validate, validate_json, validate_text
from outcome_contract.errors import Refused
from outcome_contract.models import Contract, Validation
from outcome_contract.operations.declaration import Caller, Command, Json, Operation, Route, Tool

_WIDTH = 100


def _validate(arguments: Json, _: Caller) -> Validation:
    contract, strict = arguments.get("contract"), arguments["strict"]
    if ("document" in arguments) == ("text" in arguments):
        found = "both `document` and" if "text" in arguments else "neither `document` nor"
        raise Refused("invalid-input", "the input", f"it has {found} `text`", "give one of them")
    if "document" in arguments:
        return _validate_document(arguments["document"], contract, strict)
    validation = validate_text(arguments["text"], contract, strict=strict)
    if not validation.documents:
        raise no_documents(validation)
    return validation


def _validate_document(document: object, contract: Contract | None, strict: bool) -> Validation:
    """A journal's value is a list, which is not its text; any other is checked as it arrived."""
    if not isinstance(document, Raw):
        return validate(document, contract, strict=strict)
    text = bytes(document)
    if contract == "journal":
        with suppress(_json.Unreadable):
            return validate(_json.load(text), contract, strict=strict)
    validation = validate_json(text, contract, strict=strict)
    for problem in validation.problems:
        problem.line = problem.column = UNSET  # How a request was laid out is no one's concern.
    return validation


def _explain(arguments: Json, _: Caller) -> object:
    if "code" in arguments:
        return catalogue.rule(arguments["code"])
    return {"rules": list(catalogue.rules().values())}


def _schema(arguments: Json, _: Caller) -> Json:
    if "name" in arguments:
        return catalogue.schema(arguments["name"])
    names = dict.fromkeys([*CONTRACTS, *catalogue.schema_names()])
    return {
        "schemas": [
            {"name": name, "description": catalogue.schema(name)["description"]} for name in names
        ]
    }


def _rules_text(answer: Json) -> str:
    if "rules" in answer:
        rows = ((rule["code"], f"{rule['severity']:7}", rule["reason"]) for rule in answer["rules"])
        return _listing(rows) + "\n\nFor all of one rule: outcomes explain CODE"
    paragraphs = (answer["reason"], f"Fix: {answer['fix']}", f"Points at: {answer['points_at']}.")
    wrapped = (textwrap.fill(paragraph, _WIDTH) for paragraph in paragraphs)
    return "\n\n".join([f"{answer['code']} ({answer['severity']})", *wrapped])


def _schemas_text(answer: Json) -> str | None:
    if "schemas" in answer:
        rows = ((entry["name"], entry["description"]) for entry in answer["schemas"])
        return _listing(rows) + "\n\nFor one schema: outcomes schema NAME"
    return None


def _listing(rows: Iterable[tuple[str, ...]]) -> str:
    """A line for each row, with its name in a column and its last cell cut to fit."""
    listed = list(rows)
    name_width = max(len(row[0]) for row in listed)
    lines = []
    for name, *cells, text in listed:
        start = "  ".join([name.ljust(name_width), *cells, ""])
        lines.append(start + textwrap.shorten(text, _WIDTH - len(start), placeholder="..."))
    return "\n".join(lines)


VALIDATE = Operation(
    name="validate",
    summary="Check a document's shape and meaning against its contract.",
    description="The contracts are an action's outcome/1, an operation outcome, a journal of those,"
    " a Segment tree and an analysis. An invalid document is an answer, not an error: `ok` is"
    " false, and each problem has a code, a JSON Pointer and a message.",
    input="validate-input",
    output="validation",
    effect="read",
    handler=_validate,
    unparsed=["document"],
    quick=True,
    routes=[Route("POST", "validate")],
    tool=Tool("validate_document", groups=["contract"], in_run=True),
)

EXPLAIN = Operation(
    name="explain",
    summary="Explain the rule behind a problem's code, or list the rules.",
    input="explain-input",
    output="explain-output",
    effect="read",
    handler=_explain,
    quick=True,
    commands=[Command("explain", positional=["code"], render=_rules_text)],
    routes=[
        Route("GET", "rules", only=[], summary="List the rules."),
        Route("GET", "rules/{code}", summary="Explain the rule behind a problem's code."),
    ],
    tool=Tool("explain_rule", groups=["contract"], in_run=True),
)

SCHEMA = Operation(
    name="schema",
    summary="Get a self-contained JSON Schema, or list the schemas.",
    input="schema-input",
    output="schema-output",
    effect="read",
    handler=_schema,
    quick=True,
    commands=[Command("schema", positional=["name"], render=_schemas_text)],
    routes=[
        Route("GET", "schemas", only=[], summary="List the schemas."),
        Route("GET", "schemas/{name}", summary="Get a self-contained JSON Schema."),
    ],
    tool=Tool("get_schema", groups=["contract"], in_run=True),
)

OPERATIONS = [VALIDATE, EXPLAIN, SCHEMA]
