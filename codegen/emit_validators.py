"""fastjsonschema's validators, which decide and explain what the models do not accept."""

import fastjsonschema

from codegen.source import DOCUMENTS, NOTICE, PYTHON, Schema, Source, rewrite, without


def emit(source: Source) -> dict[str, str]:
    files = {f"{PYTHON}/validators/__init__.py": f'"""{NOTICE}"""\n'}
    for name in DOCUMENTS:
        code = fastjsonschema.compile_to_code(
            rewrite(source.flat(name), _for_validator), use_default=False, fast_fail=False
        )
        files[f"{PYTHON}/validators/{name.replace('-', '_')}.py"] = f'"""{NOTICE}"""\n\n{code}\n'
    return files


def _for_validator(node: Schema) -> Schema:
    # Each error carries a copy of its schema, and an $id would rename the entry point.
    node = without(node, "description", "$comment", "$id")
    if "items" in node and node.get("minItems", -1) == node.get("maxItems"):
        # The validator cannot stop early, so keep it from judging a million items of a pair.
        node["items"] = [node["items"]] * node["maxItems"]
    return node
