"""Looking up rules and self-contained schemas by name."""

import json
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from outcome_contract._text import did_you_mean, show
from outcome_contract.errors import Refused
from outcome_contract.installation import data_root
from outcome_contract.models import Rule

_SUFFIX = ".schema.json"


class UnknownName(Refused, ValueError):
    """No contract, rule or schema has this name."""

    status = 404


def require_known(kind: str, name: str, known: Collection[str], fix: str) -> None:
    """Refuse a `name` that is not among the `known` ones of its kind."""
    if name not in known:
        problem = f"there is none of that name{did_you_mean(name, known)}"
        raise UnknownName(f"unknown-{kind}", f"{kind} {show(name)}", problem, fix)


@cache
def rules() -> dict[str, Rule]:
    """Every rule, by code, in the catalogue's order."""
    entries = json.loads((_folder() / "rules.json").read_bytes())["rules"]
    return {entry.code: entry for entry in msgspec.convert(entries, list[Rule])}


def rule(code: str) -> Rule:
    require_known("rule", code, rules(), "run `outcomes explain` for the list of codes")
    return rules()[code]


@cache
def schema_names() -> tuple[str, ...]:
    return tuple(sorted(path.name.removesuffix(_SUFFIX) for path in _folder().glob(f"*{_SUFFIX}")))


def schema(name: str) -> dict[str, Any]:
    """A fresh copy of the schema, with everything that it refers to inside it."""
    require_known("schema", name, schema_names(), "run `outcomes schema` for the list of names")
    bundle: dict[str, Any] = json.loads((_folder() / f"{name}{_SUFFIX}").read_bytes())
    return bundle


def _folder() -> Path:
    return data_root() / "generated" / "schemas"
