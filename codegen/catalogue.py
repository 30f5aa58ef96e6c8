"""Reading `rules.json`, and refusing the slips in it that would otherwise go unnoticed."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from codegen.errors import Unsupported

#: The keys of a rule that `outcomes explain` gives, and those that only the emitters read.
PUBLIC_KEYS = ("code", "severity", "checked_by", "reason", "fix", "points_at", "portable")
_OTHER_KEYS = ("stops", "message", "without_flags")
_CHOICES = {"severity": ("error", "warning"), "checked_by": ("reader", "schema", "code")}
#: What RE2 lacks (lookaround, backreferences, possessives), or engines read differently.
_UNPORTABLE = re.compile(r"\(\?(?!:)|[*+?}]\+|\\(?![bnrt])[0-9A-Za-z]")


def read_json(path: Path) -> dict[str, Any]:
    """A file of `schemas/`. A repeated key, which would hide the first, is refused."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if repeated := _repeated([key for key, _ in pairs]):
            raise ValueError(f'the key "{repeated}" is repeated')
        return dict(pairs)

    try:
        value: dict[str, Any] = json.loads(path.read_bytes(), object_pairs_hook=unique)
    except ValueError as error:
        raise Unsupported(f"{path.name}: {error}.") from None
    return value


def check_catalogue(catalogue: dict[str, Any]) -> None:
    rules = catalogue["rules"]
    for rule in rules:
        _check_rule(rule)
    codes = [rule["code"] for rule in rules]
    if repeated := _repeated(codes):
        raise Unsupported(f"rules.json has the code {repeated} twice.")
    ranked = set(catalogue["shape_precedence"])
    shapes = {rule["code"] for rule in rules if rule["checked_by"] == "schema"}
    if strays := (shapes - ranked) | (ranked - set(codes)):
        raise Unsupported(f"shape_precedence and the rules disagree about {min(strays)}.")
    for name, pattern in catalogue["syntax_signs"].items():
        if found := _UNPORTABLE.search(pattern):
            raise Unsupported(f"The syntax sign {name} has {found[0]}, which is not portable.")


def _check_rule(rule: dict[str, Any]) -> None:
    code = rule.get("code", "A rule")
    if strays := rule.keys() - {*PUBLIC_KEYS, *_OTHER_KEYS}:
        raise Unsupported(f"{code}: the key {min(strays)} is not one that a rule may have.")
    if missing := set(PUBLIC_KEYS) - rule.keys():
        raise Unsupported(f"{code}: the key {min(missing)} is missing.")
    if rule["portable"] and "message" not in rule:
        raise Unsupported(f"{code}: the key message is missing, and a portable rule needs it.")
    for key, choices in _CHOICES.items():
        if rule[key] not in choices:
            raise Unsupported(f"{code}: its {key} must be one of {', '.join(choices)}.")


def _repeated(words: list[str]) -> str | None:
    return next((word for word, count in Counter(words).items() if count > 1), None)
