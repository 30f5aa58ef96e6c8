"""Self-contained copies of the schemas, and the catalogue with its limits filled in."""

import json

from codegen.source import NOTICE, Source


def emit(source: Source) -> dict[str, str]:
    documents = {
        f"generated/schemas/{name}.schema.json": source.bundle(name) for name in source.schemas
    }
    documents["generated/schemas/rules.json"] = {
        "description": "The limits and the rule catalogue. Each rule fits rule.schema.json.",
        "limits": source.limits,
        "generic_audiences": source.catalogue["generic_audiences"],
        "shape_precedence": source.shape_precedence,
        "rules": source.rules,
    }
    return {
        path: json.dumps(document | {"$comment": NOTICE}, indent=2) + "\n"
        for path, document in documents.items()
    }
