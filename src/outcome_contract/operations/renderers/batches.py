"""The `batches` view, as text for a person at a terminal."""

from textwrap import indent

from outcome_contract._text.tables import table
from outcome_contract.analyses.batches import ITEM_STATES
from outcome_contract.operations.operation import Json


def batches_text(view: Json) -> str:
    """A row for each batch, and for a single batch each failed item's error."""
    batches = view["batches"] if "batches" in view else [view["batch"]]
    if not batches:
        return "There is no batch yet. Start one with: outcomes analysis analyze-all"
    headings = [">ID", "STATUS", "VIA", ">DONE", *(f">{state.upper()}" for state in ITEM_STATES)]
    rows = [
        [
            *(batch["id"], batch["status"], batch["started_via"]),
            f"{batch['progress_percent']}%",
            *(f"{batch['counts'][state]:,}" for state in ITEM_STATES),
            batch["filter_summary"],
        ]
        for batch in batches
    ]
    failures = [
        f"Session {item['session_id']} failed:\n{indent(item['error'], '    ')}"
        for item in view.get("failed_items", ())
    ]
    if failures and (more := batches[0]["counts"]["failed"] - len(failures)):
        failures.append(f"And {more:,} more.")
    return "\n\n".join([table([*headings, "FILTERS"], rows), *failures])
