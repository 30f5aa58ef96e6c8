"""Where in a value an error of the engine's is.

jsonschema-rs 0.60, which schemathesis pins, garbles `instance_path`: it leaves out the key "", and
makes an integer of a key such as "07". The path in an error's long message is whole, so there
that one decides. Version 0.68 needs none of this.
"""

import re
from collections.abc import Iterator
from typing import Any

from jsonschema_rs import ValidationError, iter_errors

from outcome_contract._json.pointers import child

#: The keys and indexes that lead into a value.
Steps = tuple[str | int, ...]


def _keeps_every_key() -> bool:
    strings = {"additionalProperties": {"type": "string"}}
    [error] = iter_errors({"additionalProperties": strings}, {"": {"07": None}})
    return error.instance_path == ["", "07"]


_KEEPS_EVERY_KEY = _keeps_every_key()


def path_to(error: ValidationError, value: Any, within: ValidationError | None = None) -> Steps:
    """The way to an error's value from `value`: the whole, or the value of the error `within`."""
    steps = error.instance_path[len(within.instance_path) :] if within else error.instance_path
    if _KEEPS_EVERY_KEY or _is_plain(value, steps):
        return tuple(steps)
    stated = _stated_path(error).removeprefix(_stated_path(within) if within else "")
    return max(_ways(value, steps), key=lambda way: _as_stated(way) == stated, default=())


def _is_plain(value: Any, steps: list[str | int]) -> bool:
    """Whether the steps lead through the value, and past no key that could have been left out."""
    for step in steps:
        if type(value) is dict and ("" in value or step not in value):
            return False
        value = value[step]
    return type(value) is not dict or "" not in value


def _ways(value: Any, steps: list[str | int]) -> Iterator[Steps]:
    """Each path through the value that the engine would garble into `steps`."""
    if not steps:
        yield ()
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            garbled = int(key) if re.fullmatch(r"\+?[0-9]{1,20}", str(key)) else key
            if key == "" or steps[:1] in ([key], [garbled]):
                rest = steps if key == "" else steps[1:]
                yield from ((key, *way) for way in _ways(member, rest))


def _stated_path(error: ValidationError) -> str:
    """From the line `On instance["a"][""][0]:`, the text `[a][][0]`."""
    line = error.verbose_message.rpartition("\n\nOn instance")[2].rpartition(":\n")[0]
    return line.replace('"', "")


def _as_stated(way: Steps) -> str:
    return "".join(f"[{child('', step)[1:]}]" for step in way).replace('"', "")
