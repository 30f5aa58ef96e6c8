"""The `batches` view, as text for a person at a terminal."""

from collections.abc import Iterator
from textwrap import indent

from outcome_contract._text.tables import cell, table
from outcome_contract.analyses.batches import ITEM_STATES
from outcome_contract.operations.operation import Json


def batches_text(view: Json) -> str:
    """A row for each batch, and for a single batch its running items and each failure."""
    batches = view["batches"] if "batches" in view else [view["batch"]]
    if not batches:
        return "There is no batch yet. Start one with: outcomes analysis analyze-all"
    states = [*ITEM_STATES, *["deleted"] * any("deleted" in batch["counts"] for batch in batches)]
    headings = [">ID", "STATUS", "VIA", ">RAN", *(f">{state.upper()}" for state in states)]
    rows = [
        [
            *(batch["id"], batch["status"], batch["started_via"]),
            _ran(batch),
            *(f"{batch['counts'].get(state, 0):,}" for state in states),
            batch["filter_summary"],
        ]
        for batch in batches
    ]
    notes = [
        f"Batch {batch['id']} {how}. {batch[key]}"
        for batch in batches
        for key, how in (("waiting", "is waiting"), ("stop_reason", "is canceled"))
        if batch[key]
    ]
    details = _items(view) if "batch" in view else ()
    return "\n\n".join([table([*headings, "FILTERS"], rows), *notes, *details])


def _ran(batch: Json) -> str:
    counts = batch["counts"]
    return f"{counts['succeeded'] + counts['failed']:,} of {batch['total_count']:,}"


def _items(view: Json) -> Iterator[str]:
    if running := view["running_items"]:
        lines = [f"{_name(item)} has been running since {item['started_at']}." for item in running]
        yield "\n".join([*lines, "To end one: outcomes analysis cancel-run SESSION"])
    for item in view["failed_items"]:
        yield f"{_name(item)} failed:\n{indent(item['error'], '    ')}"
    if "advice" in view:
        yield view["advice"]
    if view["has_next_page"]:
        next_page = f"{view['batch']['id']} --page {view['page'] + 1}"
        yield f"More failed: outcomes analysis batches {next_page}"


def _name(item: Json) -> str:
    return f"Session {item['session_id']} ({cell(item['title'] or item['slug'])})"
