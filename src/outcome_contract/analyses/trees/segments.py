"""The stored form of a Segment tree, and walking it."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.inspect import ListType, StructType, Type, UnionType, type_info

from outcome_contract._text.secrets import mask_all
from outcome_contract.catalogue import schema
from outcome_contract.models import Segment

Node = dict[str, Any]

_SHAPES = schema("segment")["definitions"]
#: Where a Segment has free text, and how long that may be.
_TEXTS = [
    ("goal", "text", _SHAPES["Goal"]["properties"]["text"]["maxLength"]),
    ("outcome", "explanation", _SHAPES["SegmentOutcome"]["properties"]["explanation"]["maxLength"]),
]


def stored_form(value: Node, model: type[Struct] = Segment) -> Node:
    """A valid tree with exactly its model's keys, at every level.

    Unknown keys are dropped. An absent key becomes null, except that an absent object has all of
    its keys and an absent list of objects is empty, so that readers need no test for either.
    """
    stored: Node = {}
    for key, inner, is_list in _keys(model):
        found = value.get(key)
        if inner is None:
            stored[key] = found
        elif is_list:
            stored[key] = [stored_form(each, inner) for each in found or ()]
        else:
            stored[key] = stored_form(found or {}, inner)
    return stored


@cache
def _keys(model: type[Struct]) -> list[tuple[str, type[Struct] | None, bool]]:
    """Each JSON key of `model`, the model that it holds if any, and whether it holds a list."""
    info = type_info(model)
    assert isinstance(info, StructType)
    return [(field.encode_name, *_held(field.type)) for field in info.fields]


def _held(kind: Type) -> tuple[type[Struct] | None, bool]:
    for option in kind.types if isinstance(kind, UnionType) else [kind]:
        match option:
            case StructType(cls=model):
                return model, False
            case ListType(item_type=StructType(cls=model)):
                return model, True
    return None, False


def walk(root: Node) -> Iterator[tuple[Node, int]]:
    """Each Segment of a stored tree, depth first, with its depth: 0 for the root."""
    pending = [(root, 0)]
    while pending:
        segment, depth = pending.pop()
        yield segment, depth
        pending += [(child, depth + 1) for child in reversed(segment["children"])]


def masked(root: Node) -> Node:
    """Mask, in place, each secret in a goal or an explanation, within that text's limit."""
    places = [
        (segment[part], key, limit) for segment, _ in walk(root) for part, key, limit in _TEXTS
    ]
    texts, _ = mask_all([holder[key] for holder, key, _ in places])
    for (holder, key, limit), text in zip(places, texts, strict=True):
        holder[key] = text if len(text) <= limit else f"{text[: limit - 1]}…"
    return root


def texts_of(segment: Node) -> list[str]:
    """A Segment's goal and explanation."""
    return [segment[part][key] for part, key, _ in _TEXTS]


def is_failure(segment: Node) -> bool:
    """Whether a Segment missed its own goal."""
    return bool(segment["outcome"]["kind"] == "Failure")
