"""The operations on the contract itself: validate, explain and schema."""

from outcome_contract.operations.deferred import handlers, renderers
from outcome_contract.operations.operation import Command, Operation, Route, Tool

VALIDATE = Operation(
    name="validate",
    summary="Check a document's shape and meaning against its contract.",
    description="The contracts are an action's outcome/1, an operation outcome, a journal of those,"
    " a Segment tree and an analysis. An invalid document is an answer, not an error: `ok` is"
    " false, and each problem has a code, a JSON Pointer and a message.",
    input="validate-input",
    output="validation",
    effect="read",
    handler=handlers.contract.check,
    unparsed=["document"],
    holding_json=["text"],
    large=True,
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
    handler=handlers.contract.explain,
    quick=True,
    commands=[Command("explain", positional=["code"], render=renderers.contract.rules_text)],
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
    handler=handlers.contract.schema,
    quick=True,
    commands=[Command("schema", positional=["name"], render=renderers.contract.schemas_text)],
    routes=[
        Route("GET", "schemas", only=[], summary="List the schemas."),
        Route("GET", "schemas/{name}", summary="Get a self-contained JSON Schema."),
    ],
    tool=Tool("get_schema", groups=["contract"], in_run=True),
)

OPERATIONS = [VALIDATE, EXPLAIN, SCHEMA]
