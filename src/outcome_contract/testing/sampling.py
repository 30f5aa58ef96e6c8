"""Made-up documents as plain values."""

import os
from random import Random
from typing import Any, Unpack

from outcome_contract.checking import Settings, read_project
from outcome_contract.models import Contract
from outcome_contract.project.sampling import Samples


class Wanted(Settings, total=False):
    """What to make. Of a checker's settings, only those about evidence count."""

    #: CAPABILITY/OPERATION, for the records of an operation outcome or a journal.
    operation: str
    #: The code of the one rule to break.
    breaking: str
    #: A project file, whose evidence schemas apply.
    config: str | os.PathLike[str]


def sample(contract: Contract, seed: int | str = 0, **wanted: Unpack[Wanted]) -> Any:
    """The first document of `outcomes sample`. A journal is the list of its lines.

    Raises `ValueError` for what cannot be made.
    """
    return samples_of(contract, wanted).value(Random(str(seed).encode()))


def samples_of(contract: Contract, wanted: Wanted) -> Samples:
    settings: Any = dict(wanted)
    operation, breaking, config = (
        settings.pop(k, None) for k in ("operation", "breaking", "config")
    )
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    settings = settings if config is None else read_project(config).settings(settings)
    return Samples(contract, operation, breaking, settings)
