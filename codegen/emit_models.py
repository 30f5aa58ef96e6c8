"""Typed msgspec models, by datamodel-code-generator."""

import json
import re
import subprocess
import sys

from codegen.classes import classes
from codegen.source import NOTICE, PYTHON, Schema, Source, rewrite, types_of, without

# datamodel-code-generator would write `bool` and `float` for these, so the models import them.
_SCALARS = f'''"""{NOTICE}"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

OnlyTrue: TypeAlias = Literal[True]
# 90 stays an int. An integer past these bounds may not fit a double, so the validator judges it.
Number: TypeAlias = Annotated[int, Meta(ge=-(2**53), le=2**53)] | float
'''
#: Added to `Validation`, so that `assert validate(...)` cannot pass an invalid document.
_TRUTH = """
    def __bool__(self) -> bool:
        return self.ok
"""


def emit(source: Source) -> dict[str, str]:
    definitions = classes(source, (*source.typed, "rule"))
    schema = rewrite({"definitions": definitions}, _for_model)
    code = datamodel_codegen(
        schema,
        "--output-model-type=msgspec.Struct",
        "--use-msgspec-forbid-unknown-fields",
        "--keyword-only",
        # Decoded documents hold no cycles, and untracked objects are quicker to make and free.
        "--extra-template-data=" + json.dumps({"#all#": {"base_class_kwargs": {"gc": False}}}),
    )
    # The same classes, but refusing unknown keys, so that their decoder reads every byte.
    closed = code.replace("kw_only=True):", "kw_only=True, forbid_unknown_fields=True):")
    if closed.count("(Struct,") != closed.count("forbid_unknown_fields=True"):
        raise RuntimeError("datamodel-code-generator now writes a class's options in another way.")
    code, added = re.subn(r"(?s)(\nclass Validation\(.*?\n)(?=\n\n|\Z)", rf"\1{_TRUTH}", code)
    if not added:
        raise RuntimeError("datamodel-code-generator now writes a class in another way.")
    modules = {"models": code, "closed_models": closed, "scalars": _SCALARS}
    return {f"{PYTHON}/{name}.py": text for name, text in modules.items()}


def datamodel_codegen(schema: Schema, *flags: str) -> str:
    """The module that datamodel-code-generator writes for a schema's definitions."""
    command = [
        *(sys.executable, "-m", "datamodel_code_generator"),
        *("--input-file-type=jsonschema", "--preset=standard-py311-20261225"),
        *("--formatters=builtin", "--ignore-pyproject", "--use-double-quotes"),
        *("--no-allow-remote-refs", "--strict-refs", "--skip-root-model"),
        *("--enum-field-as-literal=all", "--use-tuple-for-fixed-length-arrays"),
        *("--use-schema-description", "--use-single-line-docstring"),
        f"--custom-file-header=# {NOTICE}",
        *flags,
    ]
    return subprocess.run(
        command, input=json.dumps(schema), stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def _for_model(node: Schema) -> Schema:
    """Patterns are left to the string checks, which are quicker and know that `$` is the end."""
    if "properties" not in node:
        node = without(node, "description")
    if node.get("const") is True:
        return _scalar("OnlyTrue")
    if "number" in types_of(node):
        others = [{"type": kind} for kind in types_of(node) if kind != "number"]
        return {"anyOf": [_scalar("Number"), *others]}
    if "const" in node:
        return without(node, "const") | {"enum": [node["const"]]}
    if "pattern" in node and not re.search(node["pattern"], ""):
        node["minLength"] = node.get("minLength", 1)  # so that a check may read the first character
    return without(node, "pattern", "not", "title")


def _scalar(name: str) -> Schema:
    return {"type": "string", "customTypePath": f"outcome_contract_generated.scalars.{name}"}
