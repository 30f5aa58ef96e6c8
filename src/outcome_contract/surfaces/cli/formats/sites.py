"""Finding the line and the text of each keyword that a change names."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from outcome_contract._json.locating import by_pointer, spans
from outcome_contract._json.pointers import lineage
from outcome_contract.project.diff import Site

_WIDEST = 110


class Located(NamedTuple):
    line: int = 1
    column: int = 1
    #: The whole line, or if that is long or the keyword runs past it, the keyword alone.
    source: str = ""


def locate(sites: Iterable[Site]) -> dict[Site, Located]:
    """Each file's text is walked once, however many sites it has."""
    by_text: dict[bytes, list[Site]] = defaultdict(list)
    for site in sites:
        by_text[site.text].append(site)
    return {
        site: located
        for text, own in by_text.items()
        for site, located in zip(own, _in_text(text.decode("utf-8-sig"), own), strict=True)
    }


def _in_text(text: str, sites: list[Site]) -> Iterator[Located]:
    holders = {site.pointer.rpartition("/")[0] for site in sites}
    found = by_pointer(spans(text, holders)) if text else {}
    starts = [0, *(each.end() for each in re.finditer("\n", text)), len(text) + 1]
    for site in sites:
        span = next(filter(None, map(found.get, lineage(site.pointer))), None)
        if span is None:
            yield Located()
            continue
        line = bisect_right(starts, span.key)
        start, end = starts[line - 1], starts[line] - 1
        source = text[start:end].strip()
        if len(source) > _WIDEST or span.end > end:
            lines = text[span.key : span.end].split("\n", _WIDEST)[:_WIDEST]
            source = " ".join(map(str.strip, lines))
        source = source if len(source) <= _WIDEST else f"{source[:_WIDEST]}…"
        yield Located(line, span.key - start + 1, source.removesuffix(","))
