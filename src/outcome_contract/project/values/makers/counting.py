"""Many different values, by counting on from the last one.

Asking the solver for a value unlike all those so far takes longer each time. A successor is only a
guess, which its caller checks, but it nearly always fits where the value before it did.
"""

from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from outcome_contract.project.values.misses import NONE

#: This many are always asked of the solver, whose values read better.
FEW = 8
#: The most that are asked of the solver, and the most that are made at all.
MOST_SEARCHES, MOST_COUNTED = 1100, 200_000
_NEXT = {
    character: (run + run[0])[index + 1]
    for run in (digits, ascii_lowercase, ascii_uppercase)
    for index, character in enumerate(run)
}


def successor(value: Any) -> Any:
    """A value much like this one, or `NONE`. In a container, the first part that has one moves."""
    if isinstance(value, str):
        return _next_text(value)
    if isinstance(value, dict | list):
        for at in value if isinstance(value, dict) else range(len(value)):
            if (part := successor(value[at])) is not NONE:
                moved = value.copy()
                moved[at] = part
                return moved
    return value + 1 if type(value) in (int, float) else NONE


def _next_text(text: str) -> Any:
    """Letters and digits turn like an odometer's wheels: "az" gives "ba", and "zz" gives "aaa"."""
    characters = [*text]
    wheels = [at for at, character in enumerate(text) if character in _NEXT]
    for at in reversed(wheels):
        characters[at] = _NEXT[text[at]]
        if characters[at] > text[at]:
            return "".join(characters)
    if not wheels:
        return NONE
    characters.insert(wheels[0], characters[wheels[0]])
    return "".join(characters)
