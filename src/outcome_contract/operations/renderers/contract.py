"""Rules and schemas, as text for a person at a terminal."""

import textwrap
from collections.abc import Iterable

from outcome_contract.operations.operation import Json

_WIDTH = 100


def rules_text(answer: Json) -> str:
    """A line for each rule, or all of one rule."""
    if "rules" in answer:
        rows = ((rule["code"], f"{rule['severity']:7}", rule["reason"]) for rule in answer["rules"])
        return _listing(rows) + "\n\nFor all of one rule: outcomes explain CODE"
    paragraphs = (answer["reason"], f"Fix: {answer['fix']}", f"Points at: {answer['points_at']}.")
    wrapped = (textwrap.fill(paragraph, _WIDTH) for paragraph in paragraphs)
    return "\n\n".join([f"{answer['code']} ({answer['severity']})", *wrapped])


def schemas_text(answer: Json) -> str | None:
    """A line for each schema. A single schema has no text, and so is printed as JSON."""
    if "schemas" in answer:
        rows = ((entry["name"], entry["description"]) for entry in answer["schemas"])
        return _listing(rows) + "\n\nFor one schema: outcomes schema NAME"
    return None


def _listing(rows: Iterable[tuple[str, ...]]) -> str:
    """A line for each row, with its name in a column and its last cell cut to fit."""
    listed = list(rows)
    name_width = max(len(row[0]) for row in listed)
    lines = []
    for name, *cells, text in listed:
        start = "  ".join([name.ljust(name_width), *cells, ""])
        lines.append(start + textwrap.shorten(text, _WIDTH - len(start), placeholder="..."))
    return "\n".join(lines)
