"""The fields of the pydantic models, by datamodel-code-generator.

These classes only hold what the checker has accepted, so they enforce nothing of their own: each
constraint is kept for their JSON Schema alone. `outcome_contract.pydantic` adds the checking.
"""

from codegen.classes import classes
from codegen.emit_models import datamodel_codegen
from codegen.source import NOTICE, PYTHON, Schema, Source, rewrite, types_of, without

_CONSTRAINTS = ("minLength", "maxLength", "minimum", "maximum", "minItems", "maxItems")
_BASE = f'''"""{NOTICE}"""

from pydantic import BaseModel, ConfigDict


class Part(BaseModel):
    """An object in a document. It keeps unknown keys, and dumps under its JSON keys."""

    model_config = ConfigDict(extra="allow", serialize_by_alias=True, hide_input_in_errors=True)
'''


def emit(source: Source) -> dict[str, str]:
    found = classes(source, tuple(each.schema for each in source.contracts if not each.lines))
    # A Segment is checked as the root of a tree, so those inside one need a class of their own.
    found["SegmentNode"] = found.pop("Segment")
    objects = {name: schema for name, schema in found.items() if "properties" in schema}
    code = datamodel_codegen(
        rewrite({"definitions": objects}, _for_model),
        "--output-model-type=pydantic_v2.BaseModel",
        "--target-pydantic-version=2.14",
        "--base-class=outcome_contract_generated.pydantic_base.Part",
        "--use-missing-sentinel",
        "--no-use-annotated",  # a type checker sees an alias only in `name: T = Field(alias=...)`
        "--use-default-kwarg",
        "--no-allow-population-by-field-name",
        "--field-extra-keys-without-x-prefix",
        *(f"x-{keyword}" for keyword in (*_CONSTRAINTS, "allOf")),
    )
    return {f"{PYTHON}/pydantic_models.py": code, f"{PYTHON}/pydantic_base.py": _BASE}


def _for_model(node: Schema) -> Schema:
    if node.get("$ref") == "#/definitions/Segment":
        return node | {"$ref": "#/definitions/SegmentNode"}
    if "number" in types_of(node):  # so that 90 stays 90
        node = node | {"type": ["integer", *types_of(node)]}
    stated = {f"x-{keyword}": node[keyword] for keyword in _CONSTRAINTS if keyword in node}
    if "pattern" in node:  # the generator drops an extra key that is also an argument of Field
        stated["x-allOf"] = [{"pattern": node["pattern"]}]
    return without(node, *_CONSTRAINTS, "pattern", "not", "title") | stated
