"""The schema of a tree, cut down to what Anthropic's and OpenAI's structured outputs both take.

Neither takes all of JSON Schema. Together they ask for no recursion, closed objects whose keys are
all required, and no bounds on numbers, lengths or items. What is left out goes into descriptions.
"""

from outcome_contract import catalogue
from outcome_contract._json.schemas import Schema, inline, without
from outcome_contract._text import either, show
from outcome_contract.errors import Refused
from outcome_contract_generated import limits, words

SCHEMAS = ("segment", "analysis")
#: OpenAI allows ten levels of nesting, which this keeps within even if arrays count as levels.
DEFAULT_DEPTH = 4

#: Keys that a model should not fill: it cannot know them, and a guess would pass for a measurement.
_LEFT_OUT = {
    "analyzer_session_id",
    "schema_version",
    "wall_clock_s",
    "tokens_in",
    "tokens_out",
    "model",
}
#: Where null says nothing that an empty value does not. Anthropic allows only 16 unions.
_NEVER_NULL = {"children", "meta"}
#: What the contract's descriptions allow, and this form does not.
_UNTRUE_HERE = {
    " Other keys are ignored.": "",
    "Missing, null or empty": "Empty",
    "a number, or a string of digits": "as a string of digits",
}
#: The rules of meaning that a key's own description leaves out.
_NOTES = {
    "trigger": "It is a Correction only after a sibling that is a Failure.",
    "children": f"A tree has at most {limits.MAX_SEGMENTS:,} Segments.",
    "event_range": "Both are within its parent's range. Null if the events have no ids.",
    "notes": f"At most {limits.MAX_NOTES_CHARS:,} characters.",
}
_BOUNDS = {"maxLength": "At most {} characters.", "maxItems": "Exactly {} items."}
_CHILD = {"$comment": "a Segment one level down"}


def for_llm(name: str, depth: int = DEFAULT_DEPTH) -> Schema:
    """The schema `name`, for a tree of at most `depth` levels."""
    if name not in SCHEMAS:
        fix = f"name {either(SCHEMAS)}"
        raise Refused("bad-value", f"schema {show(name)}", "it has no form for a model", fix)
    whole = inline(catalogue.schema(name), lambda reference: _CHILD)
    segment = whole["properties"]["root"] if name == "analysis" else whole

    def convert(schema: Schema, key: str, levels: int) -> Schema:
        if schema == _CHILD:
            return convert(without(segment, "description"), "", levels - 1)
        kind, nullable = _type_of(schema)
        made: Schema = {"type": kind}
        if "enum" in schema:
            made["enum"] = schema["enum"]
        elif schema.get("pattern") == words.NOT_BLANK_PATTERN:
            made["pattern"] = f"^{schema['pattern']}.*$"
        elif "pattern" in schema:
            made["pattern"] = schema["pattern"]
        elif kind == "array":
            made["items"] = convert(schema["items"], "", levels)
        elif kind == "object":
            dropped = _LEFT_OUT | ({"children"} if levels == 1 else set())
            kept = {k: part for k, part in schema["properties"].items() if k not in dropped}
            made["properties"] = {k: convert(part, k, levels) for k, part in kept.items()}
            made |= {"required": list(kept), "additionalProperties": False}
        if nullable and key not in _NEVER_NULL:
            made = {"anyOf": [made, {"type": "null"}]}
        description = _description(schema, key)
        return {"description": description} | made if description else made

    return {"title": whole["title"]} | convert(whole, "", depth)


def _type_of(schema: Schema) -> tuple[str, bool]:
    """One type, and whether null is allowed too. Of several, a string needs no bounds."""
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    return "string" if "string" in kinds else kinds[0], "null" in kinds


def _description(schema: Schema, key: str) -> str:
    sentences = [
        schema.get("description", ""),
        *(text.format(schema[keyword]) for keyword, text in _BOUNDS.items() if keyword in schema),
        _NOTES.get(key, ""),
    ]
    description = " ".join(filter(None, sentences))
    for untrue, instead in _UNTRUE_HERE.items():
        description = description.replace(untrue, instead)
    return description
