"""The TypeScript target: one module of types and checks, over the npm package's runtime."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from outcome_contract.models import Result
from outcome_contract.project.generate.model import NOTICE, Model, Operation
from outcome_contract.project.generate.typescript_checks import RUNTIME, Functions
from outcome_contract_codegen.typescript import code_only, declaration

_HEAD = f"""// {NOTICE}
/* eslint-disable */
// biome-ignore-all lint: generated

import {{ evidenceRuntime, type OperationOutcome }} from "outcome-contract";"""
_FUNCTIONS = "assertValid, parse, parseJournal, parseJson, validate, validateJson"


def emit(model: Model, path: Path) -> dict[Path, str]:
    checks = model.checks()
    functions = Functions(checks)
    rows = "".join(_row(each, checks.entries[each.name], functions) for each in model.operations)
    spared = f", {json.dumps(model.spared)}" if model.require else ""
    call = f"export const {{ {_FUNCTIONS} }} = checkerOf<Outcome>({{\n{rows}}}{spared});"
    code = "\n\n".join([*functions.code(), call])
    helpers = ", ".join(_helpers(code))
    parts = [
        _HEAD,
        *(declaration(name, declared) for name, declared in model.types.items()),
        *map(_outcome, model.operations),
        *_unions(model.operations),
        f"const {{ {helpers} }} = {RUNTIME};",
        code,
    ]
    return {path: "\n\n".join(parts) + "\n"}


def _row(operation: Operation, entries: dict[str, str], functions: Functions) -> str:
    """The operation's `Schema`, as typescript/src/evidence/rule.ts declares it."""
    members = [f"keys: {json.dumps(operation.keys)}"]
    members += (f"{result or 'always'}: {functions.name(name)}" for result, name in entries.items())
    return f"  {json.dumps(operation.name)}: {{ {', '.join(members)} }},\n"


def _helpers(code: str) -> list[str]:
    """The functions that the code calls and does not declare."""
    bare = code_only(code)
    called = set(re.findall(r"(?<![.\w])([a-z]\w*)(?:<Outcome>)?\(", bare))
    return sorted(called - set(re.findall(r"function (\w+)", bare)))


def _outcome(operation: Operation) -> str:
    capability, name = json.dumps(operation.capability), json.dumps(operation.operation)
    head = (
        f'export type {operation.outcome} = Omit<OperationOutcome, "evidence"> & '
        f"{{ capability: {capability}; operation: {name} }}"
    )
    if not operation.required_when:
        return f"{head} & {{ evidence: {operation.evidence} }};"
    plain = [result for result in get_args(Result) if result not in operation.required_when]
    cases = [(plain, operation.evidence)] if plain else []
    for result, keys in operation.required_when.items():
        picked = f"Pick<{operation.evidence}, {_literals(keys)}>"
        cases.append(([result], f"{operation.evidence} & Required<{picked}>"))
    lines = "".join(f"  | {{ result: {_literals(on)}; evidence: {held} }}\n" for on, held in cases)
    return f"{head} & (\n{lines});"


def _unions(operations: tuple[Operation, ...]) -> Iterator[str]:
    known = "".join(f"\n  | {each.outcome}" for each in operations) or " never"
    yield f"/** An outcome whose operation has a schema. */\nexport type KnownOutcome ={known};"
    yield (
        "/** Stands for every name that no schema has. As `string`, it would never narrow. */\n"
        'export type Unlisted = "(unlisted)";'
    )
    yield (
        "/** An outcome whose operation has no schema, so that its evidence is unchecked. */\n"
        "export type OtherOutcome = {\n"
        '  [C in KnownOutcome["capability"] | Unlisted]: OperationOutcome & {\n'
        "    capability: C;\n"
        '    operation: Exclude<KnownOutcome["operation"], '
        'Extract<KnownOutcome, { capability: C }>["operation"]> | Unlisted;\n'
        "  };\n"
        '}[KnownOutcome["capability"] | Unlisted];'
    )
    yield (
        "/** Narrows by `capability` and `operation`, and then by `result`. */\n"
        "export type Outcome = KnownOutcome | OtherOutcome;"
    )


def _literals(texts: list[str] | tuple[str, ...]) -> str:
    return " | ".join(map(json.dumps, texts))
