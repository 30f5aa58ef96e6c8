"""Seeded changes to valid documents: the values on which validators are known to disagree."""

import copy

from outcome_contract._json.pointers import child

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 1.0, 1.5, 1e3, 1e21, 2**53 - 1, 2**53, -(2**53), 10**30),
    *("", " ", "\n", "\0", "\xa0", "\ufeff", "\x1c", "\x85", "\u2028", " x", "x\n", "12", "1"),
    *("\ud83d", "😀" * 140, "😀" * 141, "é" * 129, "a" * 64, "a" * 65, "a" * 201, "a" * 501),
    *("shell\n", "Shell", "a\0b", "S0", "S0.1", "S00", "everyone", " Users. ", "outcome/1"),
    *("New", "Correction", "Success", "Failure", "plan", "private", "others", "session"),
    *("done", "queued", "planned", "needs-human", "uncertain", "refused", "failed"),
    *("2026-08-12T12:00:00+02:00", "2026-08-12T12:00:00+0200", "2026-08-12T12:00:00Z\n"),
    *("2024-02-29t00:00:00z", "2026-02-29T00:00:00Z", "2026-08-12T23:59:60Z", "２０２６"),
    *([], [None], ["a", "b"], ["a", 1], ["a", "b", "c"], [{}], {}, {"kind": "New"}),
]
ODD_KEYS = ["__proto__", "constructor", "a.b", "a/b~", "", "\ud83d", "ax", "root", "extra", "error"]


def places(value, pointer=""):
    """Yields `(pointer, container, key)` for every member at any depth."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield child(pointer, key), value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key], child(pointer, key))


def mutate(rng, document):
    """A copy with one member replaced, removed or added, and that member's pointer."""
    document = copy.deepcopy(document)
    pointer, container, key = rng.choice(list(places(document)))
    chance = rng.random()
    if chance < 0.15 and isinstance(container, dict):
        del container[key]
        return document, pointer
    if chance < 0.25 and isinstance(container, dict):
        key = rng.choice(ODD_KEYS)
        pointer = child(pointer.rpartition("/")[0], key)
    container[key] = copy.deepcopy(rng.choice(ODD_VALUES))
    return document, pointer
