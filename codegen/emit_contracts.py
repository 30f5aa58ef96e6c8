"""What `contracts.json` says, in Python: names, detection, and the models that keep extra keys."""

import json
from collections.abc import Mapping

from codegen.contracts import NEAR_MISS_KINDS, Mark, Test, bears
from codegen.source import NOTICE, PYTHON, Source

_CONTRACTS = '''"""{notice}"""

from typing import Any, Final, Literal, TypeAlias

Contract: TypeAlias = Literal[{names}]
CONTRACTS: Final[tuple[Contract, ...]] = ({names},)
#: The name of each shape's model.
TITLES: Final = {titles}
#: The top-level keys that `detect` reads, each with whether it asks only if the value is an object.
MARKED_KEYS: Final = {marked}
#: For each contract, the keys that could mark a document as one of an earlier contract.
RIVAL_KEYS: Final[dict[str, tuple[str, ...]]] = {rivals}


def detect(value: Any) -> Contract | None:
    """The contract whose mark a JSON value bears."""
    if not isinstance(value, dict):
        return None
{detection}    return None
'''
_NEAR_MISSES = f'''"""{NOTICE}"""

from typing import Any

from outcome_contract.findings import Finding
from outcome_contract_generated import messages
'''
_WITH_EXTRA = '''"""{notice}"""

from typing import Any, Final

from outcome_contract_generated import models
{classes}

#: Each of these classes, by the model that it extends.
WITH_EXTRA: Final[dict[type, Any]] = {{{pairs}}}
'''
_EXTENDED = """

class {title}(models.{title}, kw_only=True):
    {docstring!r}

    extra: dict[str, Any] = {{}}
"""


def emit(source: Source) -> dict[str, str]:
    marked: dict[str, bool] = {}
    rivals = {}
    for contract in source.contracts:
        rivals[contract.name] = tuple(marked)
        for test in (test for mark in contract.marks for test in mark):
            key = test.path[0]
            marked[key] = marked.get(key, True) and test[1:] == ("type", "object")
    contracts = _CONTRACTS.format(
        notice=NOTICE,
        names=", ".join(json.dumps(contract.name) for contract in source.contracts),
        titles=_table({name: source.title(name) for name in source.documents}),
        marked=_table(marked),
        rivals=_table(rivals),
        detection="".join(_branch(each.marks, json.dumps(each.name)) for each in source.contracts),
    )
    near_misses = [_NEAR_MISSES, *(_near_misses(source, kind) for kind in NEAR_MISS_KINDS)]
    return {
        f"{PYTHON}/contracts.py": contracts,
        f"{PYTHON}/near_misses.py": "\n\n".join(near_misses),
        f"{PYTHON}/with_extra.py": _with_extra(source),
    }


def _with_extra(source: Source) -> str:
    classes, pairs = "", []
    for name in source.with_extra_keys:
        title, about = source.title(name), source.schemas[name]["description"]
        docstring = f"{about} `extra` holds its other top-level keys."
        classes += _EXTENDED.format(title=title, docstring=docstring)
        pairs.append(f"models.{title}: {title}")
    return _WITH_EXTRA.format(notice=NOTICE, classes=classes, pairs=", ".join(pairs))


def _table(table: Mapping[str, object]) -> str:
    return "{\n" + "".join(f"    {key!r}: {value!r},\n" for key, value in table.items()) + "}"


def _near_misses(source: Source, kind: str) -> str:
    branches = "".join(
        _branch(miss.marks, f'messages.{miss.message}("")')
        for miss in source.near_misses
        if miss.kind == kind
    )
    return f"def {kind}(value: dict[str, Any]) -> Finding | None:\n{branches}    return None\n"


def _branch(marks: tuple[Mark, ...], result: str) -> str:
    return f"    if {bears(marks, _passes, 'and', 'or')}:\n        return {result}\n"


def _passes(test: Test) -> str:
    if test.keyword == "maxProperties":
        return f"len(value) <= {test.argument}"
    *parents, key = map(json.dumps, test.path)
    holder = "value" + "".join(f"[{parent}]" for parent in parents)
    if test.keyword == "present":
        return f"{key} in {holder}"
    if test.keyword == "const":
        return f"{holder}.get({key}) == {json.dumps(test.argument)}"
    return f"isinstance({holder}.get({key}), {'dict' if test.argument == 'object' else 'list'})"
