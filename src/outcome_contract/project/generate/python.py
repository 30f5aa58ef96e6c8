"""The Python target: one module of types, with the schemas for a `Checker` to enforce."""

import json
import keyword
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from outcome_contract.project.generate.model import NOTICE, Model, Operation
from outcome_contract_codegen import types
from outcome_contract_codegen.naming import one_line

_PRIMITIVES = {
    "string": "str",
    "integer": "int",
    "number": "float",
    "boolean": "bool",
    "null": "None",
    "any": "Any",
}
#: A key with such a name would hide the type from the annotations that follow it.
_BUILT_IN = {*_PRIMITIVES.values(), "list", "dict", "Literal", "Never", "NotRequired"}
#: The widest that the members of a list or dict may be on one line, with their indent.
_WIDTH = 80
_HEAD = f'''# {NOTICE}
# ruff: noqa
# fmt: off
"""Typed operation outcomes, and checks that hold their evidence to its schema."""

from typing import Any, Literal, Never, NotRequired, TypeAlias, TypedDict

from outcome_contract.models import OperationOutcome
from outcome_contract.project.generated import TypedChecker'''
_OTHER = '''class OtherOutcome(OperationOutcome, kw_only=True):
    """An outcome whose operation has no schema, so that its evidence is unchecked.

    To a type checker, "(unlisted)" stands for every other name. As `str`, none would narrow.
    """

    capability: Literal[{}"(unlisted)"]
    operation: Literal["(unlisted)"]'''
_TAIL = """_typed = TypedChecker[Outcome](
    SCHEMAS,
    {{{classes}
    }},
    OtherOutcome,
    require={require},
)

#: For whatever takes a `Checker`, such as a `Journal`.
CHECKER = _typed.checker
validate = _typed.validate
validate_json = _typed.validate_json
parse = _typed.parse
parse_json = _typed.parse_json
parse_journal = _typed.parse_journal"""


def emit(model: Model, path: Path) -> dict[Path, str]:
    schemas = {each.name: each.schema for each in model.operations}
    classes = "".join(f"\n        {_text(each.name)}: {each.outcome}," for each in model.operations)
    capabilities = dict.fromkeys(each.capability for each in model.operations)
    known = "\n    | ".join(each.outcome for each in model.operations) or "Never"
    parts = [
        _HEAD,
        *_declarations(model.types),
        *map(_outcome, model.operations),
        _OTHER.format("".join(f"{_text(each)}, " for each in capabilities)),
        f"KnownOutcome: TypeAlias = (\n    {known}\n)\n"
        "#: Narrows by `isinstance` or `match`, and by `capability` and `operation`.\n"
        "Outcome: TypeAlias = KnownOutcome | OtherOutcome",
        f"SCHEMAS: dict[str, Any] = {_literal(schemas, '')}",
        _TAIL.format(classes=classes, require=model.require),
    ]
    return {path: "\n\n\n".join(parts) + "\n"}


def _declarations(declarations: types.Declarations) -> Iterator[str]:
    declared: set[str] = set()
    for name, each in declarations.items():
        if isinstance(each, types.Record):
            yield _record(name, each, declared, declarations)
        else:
            held = _held(each.type, declared)
            yield f"{_comment(each.description, '')}{name}: TypeAlias = {held}"
        declared.add(name)


def _record(name: str, record: types.Record, declared: set[str], names: types.Declarations) -> str:
    def held(field: types.Field) -> str:
        spelled = _held(field.type, declared)
        return spelled if field.required else f"NotRequired[{spelled}]"

    def is_plain(key: str) -> bool:
        """Whether it can be a name in a class's body. If one cannot, all go in a dict."""
        hides = key in _BUILT_IN or key in names
        usable = key.isascii() and key.isidentifier() and not keyword.iskeyword(key)
        return usable and not (hides or key.startswith("__"))

    plain = all(is_plain(field.key) for field in record.fields)
    lines = "".join(
        f"\n{_comment(field.description, '    ')}    "
        + (f"{field.key}: {held(field)}" if plain else f"{_text(field.key)}: {held(field)},")
        for field in record.fields
    )
    if not plain:
        return f'{_comment(record.description, "")}{name} = TypedDict("{name}", {{{lines}\n}})'
    about = one_line(record.description)
    docstring = f'\n    ""{_text(about)}""\n' if about else ""
    return f"class {name}(TypedDict):{docstring}{lines}"


def _outcome(operation: Operation) -> str:
    marks = {
        "type": "operation_outcome",
        "capability": operation.capability,
        "operation": operation.operation,
    }
    lines = "".join(f"    {k}: Literal[{_text(v)}] = {_text(v)}\n" for k, v in marks.items())
    head = f"class {operation.outcome}(OperationOutcome, kw_only=True):"
    return f"{head}\n{lines}    evidence: {operation.evidence}"


def _held(type_: types.Type, declared: set[str]) -> str:
    """A type, in quotes if it has a name that is not yet a type at run time."""
    used: set[str] = set()
    spelled = _type(type_, used)
    return spelled if not used or (used <= declared and "|" not in spelled) else repr(spelled)


def _type(type_: types.Type, used: set[str]) -> str:
    match type_:
        case types.Primitive(kind):
            return _PRIMITIVES[kind]
        case types.Named(name):
            used.add(name)
            return name
        case types.Array(items):
            return f"list[{_type(items, used)}]"
        case types.Tuple(held):  # which JSON gives as a list
            return f"list[{_type(types.union(*held), used)}]"
        case types.Map(inner):
            return f"dict[str, {_type(inner, used)}]"
    members = types.members_of(type_)
    values = [json.loads(each.json) for each in members if isinstance(each, types.Constant)]
    literals = ", ".join(_literal(each, "") for each in values if _fits_literal(each))
    spelled = [
        *([f"Literal[{literals}]"] if literals else []),
        *(type(each).__name__ for each in values if not _fits_literal(each)),
        *(_type(each, used) for each in members if not isinstance(each, types.Constant)),
    ]
    return " | ".join(dict.fromkeys(spelled)) or "Never"


def _fits_literal(value: types.Scalar) -> bool:
    """`Literal` takes no float, and mypy refuses an integer past 64 bits in it."""
    return abs(value) < 2**63 if isinstance(value, int) else not isinstance(value, float)


def _literal(value: Any, indent: str) -> str:
    """A JSON value as Python writes it, on one line where that is short."""
    if not isinstance(value, dict | list):
        return _text(value) if isinstance(value, str) else repr(value)
    inner, (start, end) = f"{indent}    ", "{}" if isinstance(value, dict) else "[]"
    if isinstance(value, dict):
        members = [f"{_text(key)}: {_literal(part, inner)}" for key, part in value.items()]
    else:
        members = [_literal(part, inner) for part in value]
    line = ", ".join(members)
    if "\n" in line or len(inner + line) > _WIDTH:
        line = "".join(f"\n{inner}{member}," for member in members) + f"\n{indent}"
    return f"{start}{line}{end}"


def _text(text: str) -> str:
    """A string literal in ASCII and double quotes."""
    return '"' + text.encode("unicode_escape").decode().replace('"', '\\"') + '"'


def _comment(text: str, indent: str) -> str:
    # After a second #, a tool would take the text for a directive of its own.
    safe = one_line(text).replace("#", "＃")
    return f"{indent}#: {safe}\n" if safe else ""
