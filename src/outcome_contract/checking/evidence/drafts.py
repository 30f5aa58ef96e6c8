"""Reading the text of one schema, and holding it to its draft."""

from functools import reduce
from typing import Any

import jsonschema_rs
from referencing.jsonschema import specification_with

from outcome_contract._json import Unreadable, load
from outcome_contract._json.locating import Cursor
from outcome_contract._json.pointers import child, objects_in
from outcome_contract._text import did_you_mean, either, kind_of, show
from outcome_contract.checking.evidence.names import BrokenSchema
from outcome_contract.checking.evidence.paths import path_to
from outcome_contract_generated import messages

LATEST = "https://json-schema.org/draft/2020-12/schema"
#: Each draft's address, as the libraries spell it, and its number or year.
DRAFTS = {
    "http://json-schema.org/draft-04/schema#": 4,
    "http://json-schema.org/draft-06/schema#": 6,
    "http://json-schema.org/draft-07/schema#": 7,
    "https://json-schema.org/draft/2019-09/schema": 2019,
    LATEST: 2020,
}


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
    schema["$schema"] = _required_draft(name, schema.get("$schema", default_draft))
    check_schema(name, schema, schema["$schema"])
    if b'"dependencies"' in data:
        _put_lists_first(schema)
    return schema


def _put_lists_first(schema: dict[str, Any]) -> None:
    """`referencing` fails on a list in `dependencies` if a schema comes first there."""
    for _, part in list(objects_in(schema)):
        if isinstance(each := part.get("dependencies"), dict):
            part["dependencies"] = dict(
                sorted(each.items(), key=lambda kv: type(kv[1]) is not list)
            )


def check_schema(name: object, schema: Any, draft: str) -> None:
    """Refuse a schema that its draft does not allow. `draft` is that of the schema around it.

    Each `$schema` in it is respelled as one of `DRAFTS`, so that every library reads it alike.
    """
    if not isinstance(schema, dict):
        raise BrokenSchema(name, f"it is not a valid schema, but {kind_of(schema)}")
    _check_parts(name, schema, draft, checked_as=None)


def _check_parts(name: object, schema: dict[str, Any], draft: str, checked_as: str | None) -> None:
    if "$schema" in schema:
        draft = schema["$schema"] = _known_draft(schema["$schema"]) or draft
    if draft != checked_as:
        _check_against(
            f"{name}, in a part with its own $schema" if checked_as else name, schema, draft
        )
    for part in subschemas_of(schema, draft):
        _check_parts(name, part, draft, checked_as=draft)


def subschemas_of(schema: dict[str, Any], draft: str) -> list[dict[str, Any]]:
    """The schemas directly inside one that its draft allows, apart from `true` and `false`."""
    parts = [*specification_with(draft).subresources_of(schema)]
    if isinstance(dependencies := schema.get("dependencies"), dict):
        parts += dependencies.values()  # the engine enforces this old keyword in every draft
    return [*{id(part): part for part in parts if isinstance(part, dict)}.values()]


def _check_against(name: object, schema: dict[str, Any], draft: str) -> None:
    try:
        jsonschema_rs.meta.validate(schema | {"$schema": draft})
    except jsonschema_rs.ValidationError as failure:
        error = failure
        while causes := getattr(error.kind, "context", None):  # they say what would be right
            error = max((each[0] for each in causes), key=lambda cause: len(cause.instance_path))
        place = reduce(child, path_to(error, schema), "") or "its top"
        problem = f"it is not a valid schema at {place}: {_reason(error)}"
        fix = f"correct it, or set $schema if its draft is not {draft}"
        raise BrokenSchema(name, problem, fix) from None
    except UnicodeError:
        raise BrokenSchema(name, "a string in it has half of a surrogate pair") from None
    except ValueError:
        raise BrokenSchema(name, "it is nested too deeply") from None


def _reason(error: jsonschema_rs.ValidationError) -> str:
    if not isinstance(error.kind, jsonschema_rs.ValidationErrorKind.Enum):
        return error.message[:200]
    found, choices = error.instance, error.kind.options  # of which its own message names only two
    expected = either([*map(show, choices)])
    return messages.schema_enum("", show(found), expected, did_you_mean(found, choices)).message


def _required_draft(name: object, stated: object) -> str:
    if draft := _known_draft(stated):
        return draft
    if _bare(stated) == "json-schema.org/draft-03/schema":
        fix = "rewrite it in draft 4 or later, where `required` is a list of keys"
        raise BrokenSchema(name, "it is of draft 3, which is not supported", fix)
    problem = f"its $schema, {show(stated)}, is not a draft of JSON Schema"
    raise BrokenSchema(name, problem, f"name a draft, such as {LATEST}")


def _known_draft(stated: object) -> str | None:
    """The one of `DRAFTS` that is meant, with http or https, and with a final # or none."""
    if _bare(stated) == "json-schema.org/schema":
        return LATEST
    return next((draft for draft in DRAFTS if _bare(draft) == _bare(stated)), None)


def _bare(address: object) -> str:
    return str(address).partition("://")[2].removesuffix("#")
