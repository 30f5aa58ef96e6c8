"""`contracts.json`, parsed: the contracts, and the marks by which documents are told apart."""

from collections.abc import Callable
from typing import Any, NamedTuple

from codegen.errors import Unsupported
from codegen.messages import name_of
from codegen.walking import SUFFIX

NEAR_MISS_KINDS = ("wrapper", "log", "hint")


class Test(NamedTuple):
    """A test of the value at `path`. An earlier test of its mark finds the parent an object."""

    path: tuple[str, ...]
    #: "present", "const" (a string), "type" ("object" or "array") or "maxProperties".
    keyword: str
    argument: Any


#: An object bears a mark if it passes all of these tests.
Mark = tuple[Test, ...]


class Contract(NamedTuple):
    name: str
    #: The name of its schema.
    schema: str
    #: For a file of JSON Lines, the names of its lines' schemas, with the first line's first.
    lines: tuple[str, ...]
    marks: tuple[Mark, ...]


class NearMiss(NamedTuple):
    """Something that people mistake for a document, such as an API's response around one."""

    #: The name of its message, which has no holes.
    message: str
    kind: str
    marks: tuple[Mark, ...]


def bears(
    marks: tuple[Mark, ...], passes: Callable[[Test], str], both: str = "&&", either: str = "||"
) -> str:
    """The condition that an object bears one of the marks, given how a language spells a test."""
    return f" {either} ".join(f" {both} ".join(map(passes, mark)) for mark in marks)


def contract_from(entry: dict[str, Any]) -> Contract:
    contract = Contract(
        entry["name"],
        entry["schema"].removesuffix(SUFFIX),
        tuple(file.removesuffix(SUFFIX) for file in entry.get("lines", ())),
        tuple(map(_mark, entry["marks"])),
    )
    if contract.schema != contract.name:
        raise Unsupported(f"{contract.name}: name its schema {contract.name}{SUFFIX}.")
    depths = {len(test.path) for mark in contract.marks for test in mark}
    if depths != {1} or not all(contract.marks):
        raise Unsupported(f"{contract.name}: give it marks that test only top-level keys.")
    return contract


def near_miss_from(entry: dict[str, Any]) -> NearMiss:
    if entry["kind"] not in NEAR_MISS_KINDS:
        raise Unsupported(f"{entry['message']}: use a kind of {', '.join(NEAR_MISS_KINDS)}.")
    message = name_of("contract.unknown", entry["message"])
    return NearMiss(message, entry["kind"], tuple(map(_mark, entry["marks"])))


def _mark(tests: dict[str, dict[str, Any]]) -> Mark:
    objects: set[tuple[str, ...]] = {()}
    mark = []
    for pointer, stated in tests.items():
        path = tuple(pointer.split("/")[1:])
        match list(stated.items()):
            case [] if path:
                test = Test(path, "present", None)
            case [("const", str()) | ("type", "object" | "array") as pair] if path:
                test = Test(path, *pair)
            case [("maxProperties", int(most))] if not pointer:
                test = Test(path, "maxProperties", most)
            case _:
                raise Unsupported(f'contracts.json: a mark cannot test "{pointer}" for {stated}.')
        if path[:-1] not in objects:
            raise Unsupported(f"contracts.json: test that {pointer} is in an object, before it.")
        if stated == {"type": "object"}:
            objects.add(path)
        mark.append(test)
    return tuple(mark)
