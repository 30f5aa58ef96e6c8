"""Limits, rule codes and word lists as Python constants."""

import json
import re
from collections.abc import Iterable

from codegen.source import NOTICE, PYTHON, Source


def emit(source: Source) -> dict[str, str]:
    codes = {re.sub("[.-]", "_", rule["code"]).upper(): rule["code"] for rule in source.rules}
    warnings = [rule["code"] for rule in source.rules if rule["severity"] == "warning"]
    entry_types = source.lookup("journal-entry.schema.json#/definitions/EntryType/enum")
    versions = source.lookup("journal-header.schema.json#/properties/version/enum")
    tag = source.lookup("action-outcome.schema.json#/properties/ax/const")
    return {
        f"{PYTHON}/__init__.py": f'"""{NOTICE}"""\n',
        f"{PYTHON}/py.typed": "",
        f"{PYTHON}/limits.py": _module(
            {name.upper(): f"{value:_}" for name, value in source.limits.items()}
        ),
        f"{PYTHON}/codes.py": _module(
            {name: json.dumps(code) for name, code in codes.items()} | {"WARNINGS": _set(warnings)}
        ),
        f"{PYTHON}/words.py": _module(
            {
                "ACTION_VERSION": json.dumps(tag),
                "JOURNAL_VERSIONS": _set(versions),
                "ENTRY_TYPES": _set(entry_types),
                "GENERIC_AUDIENCES": _set(source.catalogue["generic_audiences"]),
            }
        ),
    }


def _set(words: Iterable[object]) -> str:
    return "frozenset({\n" + "".join(f"    {json.dumps(word)},\n" for word in words) + "})"


def _module(constants: dict[str, str]) -> str:
    lines = "".join(f"{name}: Final = {value}\n" for name, value in constants.items())
    return f'"""{NOTICE}"""\n\nfrom typing import Final\n\n{lines}'
