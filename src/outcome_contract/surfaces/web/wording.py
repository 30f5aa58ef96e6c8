"""The wording of times, figures and clauses on the pages. Others are shared with the terminal."""

import html
import re
from collections.abc import Callable, Mapping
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


def when(timestamp: str) -> Markup:
    """The element that shows a time."""
    exact, shown = html.escape(timestamp), html.escape(in_utc(timestamp))
    return Markup(f'<time datetime="{exact}" title="UTC">{shown}</time>')


def whole_percent(share: float) -> str:
    """A share in few characters. Only all reads as 100%, and only none as 0%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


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
