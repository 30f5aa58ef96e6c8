"""Times, figures and clauses in the words of the pages. Money and durations are the terminal's."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from markupsafe import Markup, escape

from outcome_contract.operations.renderers.parts import seconds

_CLAIMS: dict[str, Callable[[Any], str | None]] = {
    "wall_clock_s": seconds,
    "tokens_in": "{:,} tokens in".format,
    "tokens_out": "{:,} tokens out".format,
}


def in_utc(timestamp: str, form: str = "%Y-%m-%d %H:%M") -> str:
    try:
        return f"{datetime.fromisoformat(timestamp.upper()).astimezone(UTC):{form}}"
    except (ValueError, OverflowError):  # RFC 3339 has leap seconds, and a year 0.
        return timestamp


def percent(share: float) -> str:
    """Only all reads as 100%, and only none as 0%."""
    if 0 < share < 1 and not 0.001 <= share <= 0.999:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}"


def bounds(interval: Sequence[float]) -> str:
    """An interval in whole percentages. It is never rounded to certainty."""
    low, high = (round(end * 100) for end in interval)
    return f"{min(low, 99)}–{max(high, 1)}"


def brief(amount: float) -> str:
    """A number in few enough characters to stand above a narrow bar."""
    for suffix, size in (("M", 1e6), ("k", 1e3)):
        if amount >= size:
            return f"{amount / size:.{amount < 10 * size:d}f}{suffix}"
    return f"{amount:.0f}"


def claims(figures: Mapping[str, Any]) -> str:
    """Figures from a Segment's `meta`, on one line."""
    return " · ".join(str(_CLAIMS[key](value)) for key, value in figures.items())


def sentence(clause: str) -> Markup:
    """One of an error's clauses as a sentence, with its `commands` set as code."""
    text = escape(f"{clause[:1].upper()}{clause[1:]}.")
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(text)))
