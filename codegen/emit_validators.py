"""fastjsonschema's validators, which decide and explain what the models do not accept."""

import fastjsonschema

from codegen.source import (
    DOCUMENTS,
    NOTICE,
    PYTHON,
    Schema,
    Source,
    pairs_as_tuples,
    rewrite,
    without,
)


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
    return pairs_as_tuples(without(node, "description", "$comment", "$id"))
