"""The product's makers of valid documents, and what tests and benchmarks need around them."""

import json

from outcome_contract.project.sampling.documents import (
    STATES,
    action,
    analysis,
    journal,
    leaf,
    operation,
    segment,
)
from outcome_contract.project.words import identifier, sentence, timestamp

__all__ = [
    "MAKERS",
    "STATES",
    "action",
    "analysis",
    "crowded_tree",
    "identifier",
    "journal",
    "lines_of",
    "operation",
    "segment",
    "sentence",
    "text_of",
    "timestamp",
]

#: A maker of documents for each contract whose document is one value.
MAKERS = {
    "action-outcome": action,
    "operation-outcome": operation,
    "analysis": analysis,
    "segment": segment,
}


def text_of(document, **options):
    """Compact UTF-8 JSON, as producers write it."""
    options.setdefault("separators", None if "indent" in options else (",", ":"))
    return json.dumps(document, ensure_ascii=False, **options).encode(errors="backslashreplace")


def lines_of(documents):
    return b"".join(text_of(document) + b"\n" for document in documents)


def crowded_tree(rng):
    """The one invalid document here: its only error comes after 1,000 warnings."""
    children = [leaf(rng, f"S0.{index}") for index in range(1001)]
    for child in children:
        child["meta"]["model"] = "m" * 201
    children[-1]["id"] = "last"
    return segment(rng, 1) | {"children": children}
