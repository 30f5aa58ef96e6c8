"""The cells and notes that several renderers share."""

from collections.abc import Sequence

from outcome_contract.operations.operation import Json

_TITLE_WIDTH = 60
_HALF_A_CENT = 0.005
COST_NOTE = "Costs are estimates at list prices; + marks one of which a part is unknown."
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


def name(session: Json) -> str:
    """What to call a session: its title, or its slug if that is missing or blank."""
    return str((session["title"] or "").strip() or session["slug"])


def title(session: Json) -> str:
    """A session's `name`, cut to fit a column."""
    whole = name(session)
    return whole if len(whole) <= _TITLE_WIDTH else f"{whole[: _TITLE_WIDTH - 1]}…"


def money(amount: float | None, *, partial: bool = False) -> str | None:
    """Dollars, with a `+` if a part is not known. Only nothing at all reads as zero."""
    if amount is None or (partial and not amount):
        return None
    return ("<$0.01" if 0 < amount < _HALF_A_CENT else f"${amount:,.2f}") + "+" * partial


def cost(measured: Json | None) -> str | None:
    """The cost in some measures, if there is one."""
    return money(measured["cost_usd"], partial=bool(measured["unpriced"])) if measured else None


def seconds(amount: float | None) -> str | None:
    """A duration in the largest unit that suits it."""
    if amount is None:
        return None
    for unit, size in (("h", 3600), ("min", 60), ("s", 1)):
        if amount >= size:
            return f"{amount / size:,.1f} {unit}"
    return f"{amount * 1000:.0f} ms"


def percent(share: float) -> str:
    """Only all reads as 100%, and only none as 0%."""
    if 0 < share < 1 and not 0.001 <= share <= 0.999:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}"


def bounds(interval: Sequence[float]) -> str:
    """An interval in whole percentages. It is never rounded to certainty."""
    low, high = (round(end * 100) for end in interval)
    return f"{min(low, 99)}–{max(high, 1)}"


def rate(share: float | None, interval: Sequence[float] | None) -> str | None:
    """A percentage, with its interval in brackets."""
    return None if share is None or interval is None else f"{percent(share)} ({bounds(interval)})"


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
