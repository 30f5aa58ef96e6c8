"""Reading the golden fixtures, and writing out the text that each case describes."""

import base64
import copy
import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from outcome_contract.installation import data_root

_SOURCES = ("document", "lines", "text", "base64")


class Expected(NamedTuple):
    """What identifies a problem. The wording of a message is never compared."""

    code: str
    pointer: str


@dataclass(frozen=True)
class Case:
    """One document or one whole journal, and what a validator must say about it.

    `or_problems` is a second right answer, for the rare input on which the contract allows two.
    """

    id: str
    contract: str | None
    ok: bool
    problems: tuple[Expected, ...]
    or_problems: tuple[Expected, ...]
    recipe: dict[str, Any] = field(repr=False, compare=False)

    @property
    def is_text(self) -> bool:
        """False for bytes that a JSON string cannot carry, such as bad UTF-8."""
        return "base64" not in self.recipe

    @cached_property
    def size(self) -> int:
        """The length of the input in bytes."""
        return len(self.data())

    def summary(self) -> dict[str, Any]:
        """All but the input, as JSON."""
        found: dict[str, Any] = {"id": self.id, "contract": self.contract, "ok": self.ok}
        found["problems"] = [problem._asdict() for problem in self.problems]
        if self.or_problems:
            found["or_problems"] = [problem._asdict() for problem in self.or_problems]
        return found

    def data(self) -> bytes:
        """The input's bytes. They are built on each call, because a few are tens of MiB."""
        return self.text().encode() if self.is_text else base64.b64decode(self.recipe["base64"])

    def text(self) -> str:
        """The input's text, for a case that `is_text`."""
        return _expand(self.recipe["text"]) if "text" in self.recipe else _edited(self.recipe)


def suite_folder() -> Path:
    """Where this copy of the package keeps the fixtures."""
    return data_root() / "conformance"


def suite_version() -> str:
    """The version of the fixtures, which changes whenever a case does."""
    return str(json.loads((suite_folder() / "suite.json").read_bytes())["version"])


def load_cases(folder: Path | None = None) -> list[Case]:
    """Every case in the suite, or in a copy of it in `folder`, in a fixed order."""
    root = (folder or suite_folder()) / "cases"
    cases = []
    for path in sorted(root.rglob("*.json")):
        topic = json.loads(path.read_bytes())
        prefix = path.relative_to(root).with_suffix("").as_posix()
        cases += [_case(prefix, topic, entry) for entry in topic["cases"]]
    return cases


def _case(prefix: str, topic: dict[str, Any], entry: dict[str, Any]) -> Case:
    has_source = any(key in entry for key in _SOURCES)
    inherited = {} if has_source else {key: topic[key] for key in _SOURCES if key in topic}
    return Case(
        id=f"{prefix}/{entry['id']}",
        contract=entry.get("contract", topic["contract"]),
        ok=entry["ok"],
        problems=tuple(Expected(**problem) for problem in entry.get("problems", ())),
        or_problems=tuple(Expected(**problem) for problem in entry.get("or_problems", ())),
        recipe=inherited | entry,
    )


def _expand(text: Any, n: int | None = None) -> str:
    """Join a string, a repeat, or a list of them. `n` counts the rounds of the nearest repeat."""
    if isinstance(text, list):
        return "".join(_expand(part, n) for part in text)
    if isinstance(text, str):
        return text if n is None else text.replace("{n}", str(n)).replace("{n+1}", str(n + 1))
    rounds, body = n if text["repeat"] == "{n}" else text["repeat"], text["text"]
    if isinstance(body, str) and "{n" not in body:
        return body * int(rounds or 0)
    return "".join(_expand(body, index) for index in range(rounds or 0))


def _edited(recipe: dict[str, Any]) -> str:
    """The compact JSON of a `document`, or the JSON Lines of `lines`, after the case's edits."""
    is_journal = "lines" in recipe
    value = copy.deepcopy(recipe["lines" if is_journal else "document"])
    # Raw text need not be JSON, so a marker holds its place until the rest is written.
    markers = {pointer: f"<raw {pointer}>" for pointer in recipe.get("raw", {})}
    for pointer, replacement in (recipe.get("set", {}) | markers).items():
        parent, key = _locate(value, pointer)
        parent[key] = copy.deepcopy(replacement)
    for pointer in recipe.get("remove", ()):
        parent, key = _locate(value, pointer)
        del parent[key]
    text = "".join(f"{_compact(line)}\n" for line in value) if is_journal else _compact(value)
    for pointer, marker in markers.items():
        text = text.replace(_compact(marker), _expand(recipe["raw"][pointer]))
    return text


def _locate(value: Any, pointer: str) -> tuple[Any, Any]:
    """The container that `pointer` leads into, and the key or index within it."""
    token, slash, rest = pointer[1:].partition("/")
    key = int(token) if isinstance(value, list) else token.replace("~1", "/").replace("~0", "~")
    return _locate(value[key], slash + rest) if slash else (value, key)


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
