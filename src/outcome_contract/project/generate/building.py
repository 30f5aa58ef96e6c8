"""From a project's schema files to the model that targets spell."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, get_args

from outcome_contract.checking.evidence.loading import Bundle, load_bundle
from outcome_contract.checking.evidence.names import (
    SPARED_CAPABILITY,
    definition_for,
    zi_operations,
)
from outcome_contract.models import Result
from outcome_contract.project.generate.checks import compile_checks
from outcome_contract.project.generate.inference import Inference, required_by
from outcome_contract.project.generate.model import Model, Operation, Unsupported
from outcome_contract.project.generate.nodes import Graph, Node, as_schema, reachable
from outcome_contract_codegen import types
from outcome_contract_codegen.naming import Names

#: The names that some target declares, imports or relies on. They are kept from every target, so
#: that a type has one name in all languages.
_RESERVED = """
    Any Array CHECKER Checker Contract Error Evidence Exclude Extract False Faults Final
    InvalidDocument KnownOutcome Literal Map Never None NotRequired Object Omit OperationOutcome
    Options OtherOutcome Outcome Parse ParseJSON ParseJournal Pick Problem Record RegExp Required
    Result ReturnType SCHEMAS Set True TypeAlias TypedChecker TypedDict Union Unlisted Validate
    ValidateJSON Validation
""".split()  # noqa: SIM905


def build(files: Mapping[str, Path], require: bool) -> Model:
    """`files` holds each CAPABILITY/OPERATION's schema. Raises `BrokenSchema`."""
    graph, names = Graph(), Names(_RESERVED)
    bundles = {key: load_bundle(key, files[key]) for key in sorted(files)}
    read = {
        key: graph.add(each.schemas, files[key].as_posix(), key) for key, each in bundles.items()
    }
    # Operations are named first, so that a new definition never renames one.
    called = {key: (names.claim(f"{key} Outcome"), names.claim(f"{key} Evidence")) for key in read}
    inference = Inference(names)
    for key, (root, _) in read.items():
        inference.reserve(root, called[key][1])

    operations, entries = [], {}
    for key, (root, definitions) in read.items():
        outcome, evidence = called[key]
        inference.declare(root, evidence)
        when = {
            result: definitions[name]
            for result in get_args(Result)
            if (name := definition_for(result)) in definitions
        }
        entries[key] = {"": root, **when}
        capability, operation = key.split("/")
        required = _required_when(when, inference.declarations[evidence])
        schema, keys = _whole(bundles[key], root, when), tuple(bundles[key].keys)
        operations.append(
            Operation(capability, operation, outcome, evidence, required, schema, keys)
        )
    spared = (SPARED_CAPABILITY, *sorted(zi_operations()))
    checks = cache(lambda: compile_checks(entries))
    return Model(tuple(operations), inference.declarations, require, spared, checks)


def _required_when(
    when: dict[str, Node], evidence: types.Record | types.Alias
) -> dict[str, tuple[str, ...]]:
    """By result, the optional keys of the evidence that its `when…` definition requires."""
    fields = evidence.fields if isinstance(evidence, types.Record) else ()
    optional = [field.key for field in fields if not field.required]
    required = {result: required_by(node) for result, node in when.items()}
    return {
        result: keys
        for result in when
        if (keys := tuple(key for key in optional if key in required[result]))
    }


def _whole(bundle: Bundle, root: Node, when: dict[str, Node]) -> Any:
    """A schema as it was written; or, if it refers to other files, rewritten to hold them all."""
    if not bundle.files:
        return next(iter(bundle.schemas.values()))
    for node in reachable(root, *when.values()):
        for keyword in node.keywords.keys() & {"$dynamicRef", "$recursiveRef"}:
            problem = f"its {keyword} cannot be embedded along with other files"
            raise Unsupported(node.place, problem, "use $ref")
    definitions = {definition_for(result): node for result, node in when.items()}
    return as_schema(root, definitions, bundle.keys)
