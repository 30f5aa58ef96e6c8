"""The cells and notes that several renderers share."""

from outcome_contract.operations.operation import Json

_TITLE_WIDTH = 60
#: The headings above `figures`.
FIGURES = ("OUTCOME", ">FAILED", ">SEGMENTS")


def figures(analysis: Json) -> list[str]:
    """An analysis's outcome, and its counts of failed and of all Segments."""
    return [
        analysis["root_outcome"] + " (stale)" * analysis["stale"],
        f"{analysis['failure_segment_count']:,}",
        f"{analysis['segment_count']:,}",
    ]


def attributes(row: Json) -> list[str | None]:
    """A row's harness, model and agent root."""
    return [row["agent_runtime"], row["model"], row["agent_root"]]


def title(row: Json) -> str:
    """A session's title or slug, cut to fit a column."""
    title: str = row["title"] or row["slug"]
    return title if len(title) <= _TITLE_WIDTH else f"{title[: _TITLE_WIDTH - 1]}…"


def filter_note(view: Json) -> str:
    """The applied filters in brackets, or nothing."""
    return f" ({view['filters']['summary']})" if view["filters"]["applied"] else ""


def page_note(page: int, pages: int) -> str:
    """Which page this is, and how to get the next."""
    if page > pages:
        return f"There is no page {page}: the last is {pages}."
    more = f"; for the next, add --page {page + 1}" if page < pages else ""
    return f"Page {page} of {pages}{more}." if pages > 1 else ""


def paragraphs(*blocks: str) -> str:
    """The blocks that are not empty, with a blank line between them."""
    return "\n\n".join(filter(None, blocks)).rstrip(" ")
