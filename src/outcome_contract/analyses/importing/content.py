"""Taking text and parts from records, in which any value may be of any type."""

from typing import Any

Record = dict[str, Any]

_LARGEST_COUNT = 10**12


def nonblank(value: object) -> str | None:
    """`value` if it is text that is not blank."""
    return value if isinstance(value, str) and value and not value.isspace() else None


def count_in(value: object) -> int:
    """`value` if it is a count, as of tokens, or else 0."""
    return int(value) if isinstance(value, int | float) and 0 <= value <= _LARGEST_COUNT else 0


def nested(record: Record, *keys: str) -> Record:
    """The object under these keys, or an empty one."""
    for key in keys:
        value = record.get(key)
        record = value if isinstance(value, dict) else {}
    return record


def objects(value: object) -> list[Record]:
    """The objects in `value`, if it is a list."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def blocks(content: object) -> list[Record]:
    """A message's content, which may be a bare string, as a list of blocks."""
    parts = content if isinstance(content, list) else [content]
    return [item if isinstance(item, dict) else {"text": item} for item in parts]


def content_text(content: object) -> str:
    """The text of a string, a content block or a list of them. Thinking is left out."""
    if isinstance(content, str):
        return content
    match content:
        case {"thought": True}:
            return ""
        case {"text": str(text)} | {"content": str(text)}:
            return text
        case {"type": "image" | "input_image"} | {"inlineData": _}:
            return "[image]"
        case {"type": "document"}:
            return "[document]"
        case list(parts):
            texts = (content_text(item) for item in parts if not isinstance(item, list))
            return "\n".join(filter(None, texts))
    return ""
