"""The names of operations and of results' definitions, and the refusal of a schema."""

import re
from functools import cache
from typing import get_args

from outcome_contract import catalogue
from outcome_contract.errors import Refused
from outcome_contract.models import Result

RESULTS: tuple[str, ...] = get_args(Result)
#: The capability whose operations are an agent's tools, which no team can list in advance.
SPARED_CAPABILITY = "tool"
#: Where a schema keeps its definitions. A draft knows one, and a result may use either.
SECTIONS = ("definitions", "$defs")
_ZI_PREFIX = "zi-"


class BrokenSchema(Refused, ValueError):
    """An evidence schema cannot be used, so nothing was checked."""

    def __init__(self, name: object, problem: str, fix: str = "correct the schema") -> None:
        super().__init__("bad-evidence-schema", f"evidence schema {name}", problem, fix)
        self.args = (name, problem, fix)


def definition_for(result: str) -> str:
    """The name of the definition that evidence must also fit when it has that result."""
    return f"when{result.title()}"


def is_operation(name: object) -> bool:
    """Whether a record could have this CAPABILITY/OPERATION."""
    return isinstance(name, str) and bool(_pattern().fullmatch(name))


def is_spared(operation: str) -> bool:
    """Whether an operation may go without a schema where schemas are required."""
    return operation.startswith(f"{SPARED_CAPABILITY}/") or operation in zi_operations()


@cache
def zi_operations() -> dict[str, str]:
    """Each with its shipped schema's name: shell/background_task has zi-shell-background-task."""
    return {
        name.removeprefix(_ZI_PREFIX).replace("-", "/", 1).replace("-", "_"): name
        for name in catalogue.schema_names()
        if name.startswith(_ZI_PREFIX)
    }


@cache
def _pattern() -> re.Pattern[str]:
    name = catalogue.schema("common")["definitions"]["Name"]
    half = f"(?=[^/]{{1,{name['maxLength']}}}(?:/|$)){name['pattern'].strip('^$')}"
    return re.compile(f"{half}/{half}")
