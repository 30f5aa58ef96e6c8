"""The generated half of the npm package: types, constants, shapes and Ajv's validators."""

import json
import re
import shutil
import subprocess
import textwrap
from pathlib import Path

from filelock import FileLock

from codegen.classes import classes
from codegen.source import (
    DOCUMENTS,
    NOTICE,
    Schema,
    Source,
    ToolMissing,
    pairs_as_tuples,
    rewrite,
    types_of,
    without,
)

PACKAGE = Path(__file__).parents[1] / "typescript"

_SCALARS = {"integer": "number", "object": "Record<string, unknown>", "any": "unknown"}


def emit(source: Source) -> dict[str, str]:
    shapes = {name: rewrite(shape, _for_validator) for name, shape in classes(source).items()}
    objects = {name: shape for name, shape in shapes.items() if "properties" in shape}
    titles = [source.schemas[name]["title"] for name in DOCUMENTS]
    types = classes(source, (*DOCUMENTS, "problem", "validation"))
    modules = {
        "types.ts": "\n".join(_declaration(name, types) for name in types),
        "constants.ts": _constants(source),
        "shapes.ts": f"export const shapes = {json.dumps(objects, indent=2)};\n",
        "validators.js": _validators(objects, titles),
        "validators.d.ts": "".join(
            f"export function {title}(value: unknown): boolean;\n" for title in titles
        ),
    }
    return {
        f"generated/typescript/{name}": f"// {NOTICE}\n\n{code}" for name, code in modules.items()
    }


def install_tools() -> None:
    """Run `npm ci` unless the package's build tools are up to date. Processes may race to it."""
    if not (shutil.which("node") and (npm := shutil.which("npm"))):
        raise ToolMissing("Node")
    wanted, installed = PACKAGE / "package-lock.json", PACKAGE / "node_modules/.package-lock.json"
    with FileLock(PACKAGE / ".install.lock"):
        if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
            command = [npm, "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"]
            subprocess.run(command, cwd=PACKAGE, check=True)


def _validators(shapes: dict[str, Schema], titles: list[str]) -> str:
    install_tools()
    return subprocess.run(
        ["node", PACKAGE / "scripts/validators.js", *titles],
        input=json.dumps(shapes),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def _for_validator(node: Schema) -> Schema:
    node = without(node, "description", "$comment")
    if "$ref" in node:  # Each object is a schema of its own, known by its name.
        node["$ref"] = node["$ref"].rpartition("/")[2]
    if node.get("not", {}).get("pattern") == r"\n":
        del node["not"]  # JavaScript's `$` never matches before a final newline.
    return pairs_as_tuples(node)


def _constants(source: Source) -> str:
    common, action = source.schemas["common"]["definitions"], source.schemas["action-outcome"]
    groups = {
        "limits": {name.upper(): limit for name, limit in source.limits.items()},
        "codes": {re.sub("[.-]", "_", rule["code"]).upper(): rule["code"] for rule in source.rules},
        "words": {
            "ACTION_VERSION": action["properties"]["ax"]["const"],
            "ACTION_STATES": action["definitions"]["State"]["enum"],
            "JOURNAL_VERSIONS": source.schemas["journal-header"]["properties"]["version"]["enum"],
            "ENTRY_TYPES": source.schemas["journal-entry"]["definitions"]["EntryType"]["enum"],
            "GENERIC_AUDIENCES": source.catalogue["generic_audiences"],
            "WARNINGS": [rule["code"] for rule in source.rules if rule["severity"] == "warning"],
            "NOT_BLANK_PATTERN": common["NotBlank"]["pattern"],
            "TIMESTAMP_PATTERN": common["Timestamp"]["pattern"],
        },
    }
    return "\n".join(
        f"export const {name} = Object.freeze({json.dumps(group, indent=2)} as const);\n"
        for name, group in groups.items()
    )


def _declaration(name: str, types: dict[str, Schema]) -> str:
    """An interface or an alias. Where an object may be null, the field that holds it says so."""
    schema = types[name]
    if "properties" not in schema:
        return f"{_comment(schema)}export type {name} = {_type(schema, types)};\n"
    fields = "".join(
        f"{_comment(field)}{key}{'' if key in schema.get('required', ()) else '?'}: "
        f"{_type(field, types)};\n"
        for key, field in schema["properties"].items()
    )
    return f"{_comment(schema)}export interface {name} {{\n{textwrap.indent(fields, '  ')}}}\n"


def _type(schema: Schema, types: dict[str, Schema]) -> str:
    if "$ref" in schema:
        name: str = schema["$ref"].rpartition("/")[2]
        return f"{name} | null" if "null" in types[name]["type"] else name
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    return " | ".join(
        _array(schema, types) if kind == "array" else _SCALARS.get(kind, kind)
        for kind in types_of(schema) or ["any"]
    )


def _array(schema: Schema, types: dict[str, Schema]) -> str:
    items = pairs_as_tuples(schema)["items"]
    if isinstance(items, list):
        return f"[{', '.join(_type(item, types) for item in items)}]"
    return f"Array<{_type(items, types)}>"


def _comment(schema: Schema) -> str:
    return f"/** {schema['description']} */\n"
