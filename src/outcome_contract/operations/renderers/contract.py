"""Rules and schemas, as text for a person at a terminal."""

import textwrap

from outcome_contract._text.tables import listing
from outcome_contract.operations.operation import Json

_WIDTH = 100


def rules_text(answer: Json) -> str:
    """A line for each rule, or all of one rule."""
    if "rules" in answer:
        rows = ((rule["code"], rule["severity"], rule["reason"]) for rule in answer["rules"])
        return listing(rows, _WIDTH) + "\n\nFor all of one rule: outcomes explain CODE"
    paragraphs = (answer["reason"], f"Fix: {answer['fix']}", f"Points at: {answer['points_at']}.")
    wrapped = (textwrap.fill(paragraph, _WIDTH) for paragraph in paragraphs)
    return "\n\n".join([f"{answer['code']} ({answer['severity']})", *wrapped])


def schemas_text(answer: Json) -> str | None:
    """A line for each schema. A single schema has no text, and so is printed as JSON."""
    if "schemas" in answer:
        rows = ((entry["name"], entry["description"]) for entry in answer["schemas"])
        return listing(rows, _WIDTH) + "\n\nFor one schema: outcomes schema NAME"
    return None
