"""Reading the text of one schema, and holding it to its draft."""

from functools import reduce
from typing import Any

import jsonschema_rs

from outcome_contract._json import Unreadable, load
from outcome_contract._json.locating import Cursor
from outcome_contract._json.pointers import child
from outcome_contract._text import kind_of, show
from outcome_contract.checking.evidence.names import BrokenSchema

LATEST = "https://json-schema.org/draft/2020-12/schema"
_DRAFTS = (
    "http://json-schema.org/draft-04/schema#",
    "http://json-schema.org/draft-06/schema#",
    "http://json-schema.org/draft-07/schema#",
    "https://json-schema.org/draft/2019-09/schema",
    LATEST,
)


def parse_schema(name: object, data: bytes, default_draft: str) -> dict[str, Any]:
    """A whole schema, as an object whose `$schema` is spelled as the libraries expect."""
    try:
        schema = load(data)
    except Unreadable as error:
        text = data.decode("utf-8-sig", errors="replace")
        line, column = Cursor(text).move_to(error.finding.offset)
        problem = f"it is not JSON (line {line}, column {column}: {error})"
        raise BrokenSchema(name, problem) from None
    if isinstance(schema, bool):
        schema = {} if schema else {"not": {}}
    if not isinstance(schema, dict):
        raise BrokenSchema(name, f"found {kind_of(schema)}; expected an object, true or false")
    schema["$schema"] = _draft_named(name, schema.get("$schema", default_draft))
    check_schema(name, schema, schema["$schema"])
    return schema


def check_schema(name: object, schema: Any, draft: str) -> None:
    """Refuse a schema that its draft does not allow."""
    if not isinstance(schema, dict):
        raise BrokenSchema(name, f"it is not a valid schema, but {kind_of(schema)}")
    try:
        jsonschema_rs.meta.validate(schema | {"$schema": draft if draft in _DRAFTS else LATEST})
    except jsonschema_rs.ValidationError as failure:
        error = failure
        while causes := getattr(error.kind, "context", None):  # they say what would be right
            error = max((each[0] for each in causes), key=lambda cause: len(cause.instance_path))
        place = reduce(child, error.instance_path, "") or "its top"
        problem = f"it is not a valid schema at {place}: {error.message[:200]}"
        fix = f"correct it, or set $schema if its draft is not {draft}"
        raise BrokenSchema(name, problem, fix) from None
    except UnicodeError:
        raise BrokenSchema(name, "a string in it has half of a surrogate pair") from None
    except ValueError:
        raise BrokenSchema(name, "it is nested too deeply") from None


def _draft_named(name: object, stated: object) -> str:
    address = _bare(str(stated))
    if address == "json-schema.org/draft-03/schema":
        fix = "rewrite it in draft 4 or later, where `required` is a list of keys"
        raise BrokenSchema(name, "it is of draft 3, which is not supported", fix)
    if address == "json-schema.org/schema":
        return LATEST
    for draft in _DRAFTS:
        if _bare(draft) == address:
            return draft
    problem = f"its $schema, {show(stated)}, is not a draft of JSON Schema"
    raise BrokenSchema(name, problem, f"name a draft, such as {LATEST}")


def _bare(address: str) -> str:
    return address.partition("://")[2].removesuffix("#")
