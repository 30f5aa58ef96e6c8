"""Whatever a result holds, its shortened form fits, and says what is left out."""

import json
import random

import pytest

from outcome_contract.operations import Answer
from outcome_contract.surfaces.mcp.fitting import fitted


def any_json(chance, levels):
    """A value that may be long in any way: its strings, its lists, its keys or their number."""
    text = chance.choice('aé😀"\n') * chance.choice([1, 40, 3000, 30_000][: 4 - (levels < 2)])
    if not levels or chance.random() < 0.2:
        return text
    count = chance.choice([1, 3, 60])
    kinds = [any_json(chance, levels - 1) if count < 60 else text[:300] for _ in range(3)]
    items = [chance.choice(kinds) for _ in range(count * chance.choice([1, 1, 2]))]
    if chance.random() < 0.5:
        return items
    return {f"{text[: chance.choice([1, 300])]}{n}": item for n, item in enumerate(items)}


@pytest.mark.parametrize("seed", range(60))
def test_any_result_fits_and_only_a_shortened_one_has_notes(seed):
    chance = random.Random(seed)
    body = {"total": 7, "a": any_json(chance, 3), "b": any_json(chance, 2), "page": 1}
    short = fitted(Answer(body, 200, 0, False)).body
    assert len(json.dumps(short)) < 50_000
    assert (short["total"], short["page"]) == (7, 1)
    assert short == body or "whole: true" in next(iter(short["cut"].values()))


def test_short_members_stay_whole_and_long_ones_share_the_room():
    body = {"rows": ["r" * 98] * 1000, "few": ["f"] * 500, "text": "t" * 90_000}
    short = fitted(Answer(body, 200, 0, False)).body
    assert short["few"] == body["few"]
    assert list(short["cut"]) == ["/text", "/rows"]
    assert f"the first {len(short['rows'])} of 1,000 items" in short["cut"]["/rows"]
    assert len(short["text"]) == pytest.approx(len(short["rows"]) * 102, rel=0.02)
