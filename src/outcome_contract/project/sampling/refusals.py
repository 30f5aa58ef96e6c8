"""Why a sample cannot be made."""

from collections.abc import Mapping
from typing import Any

from outcome_contract import catalogue
from outcome_contract._text import did_you_mean, either, show
from outcome_contract.checking.evidence.names import is_operation, is_spared
from outcome_contract.errors import Refused
from outcome_contract.project.sampling.breaking import BREAKABLE
from outcome_contract_generated import codes

WITH_EVIDENCE = ("operation-outcome", "journal")


class NoSample(Refused, ValueError):
    """No document can be what was asked for."""

    def __init__(self, thing: str, problem: str, fix: str) -> None:
        super().__init__("no-sample", thing, problem, fix)
        self.args = (thing, problem, fix)


def refuse_unbreakable(contract: str, code: str, require: bool) -> None:
    catalogue.rule(code)
    thing = f"--break {code}"
    if code not in BREAKABLE[contract]:
        if able := [name for name, rules in BREAKABLE.items() if code in rules]:
            raise NoSample(thing, f"no {contract} can break that rule", f"ask for {either(able)}")
        problem = "no document can break that rule by itself"
        raise NoSample(thing, problem, f"run `outcomes explain {code}` to see what does")
    if code == codes.OPERATION_NO_EVIDENCE_SCHEMA and not require:
        fix = "set require = true under [evidence] in the project file"
        raise NoSample(thing, "that rule applies only where schemas are required", fix)


def refuse_unusable(contract: str, name: str, schemas: Mapping[str, Any], require: bool) -> None:
    thing = f"--operation {show(name)}"
    if contract not in WITH_EVIDENCE:
        raise NoSample(thing, f"no {contract} has an operation", f"ask for {either(WITH_EVIDENCE)}")
    if not is_operation(name):
        fix = "write CAPABILITY/OPERATION in lowercase, as in mail/send"
        raise NoSample(thing, "that is not the name of an operation", fix)
    if require and name not in schemas and not is_spared(name):
        problem = f"it has no evidence schema, and one is required{did_you_mean(name, schemas)}"
        raise NoSample(thing, problem, "name an operation that has one")
