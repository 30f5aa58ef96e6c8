"""What the Python that `outcomes generate` writes calls. It needs only the `evidence` extra."""

import re
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from msgspec import structs

from outcome_contract._json import encode, load
from outcome_contract.checking import Checker
from outcome_contract.checking.options import Settings
from outcome_contract.models import OperationOutcome

Typed = TypeVar("Typed", bound=OperationOutcome)

#: A float that may be whole, as 3.0 and 1e16 are.
_MAYBE_WHOLE = re.compile(rb"\.0\b|[0-9]e\+?[0-9]")


class TypedChecker(Generic[Typed]):
    """Checks with a team's schemas, and gives each outcome the class of its operation."""

    def __init__(
        self,
        schemas: Mapping[str, Any],
        classes: Mapping[str, type[Typed]],
        other: type[Typed],
        *,
        require: bool,
    ) -> None:
        settings = Settings(evidence_schemas=schemas, require_evidence_schemas=require)
        #: It detects each document's contract.
        self.checker = Checker(None, **settings)
        self._outcomes = Checker("operation-outcome", **settings)
        self._journals = Checker("journal", **settings)
        self._classes = {tuple(key.split("/")): each for key, each in classes.items()}
        self._other = other
        self.validate = self.checker.validate
        self.validate_json = self.checker.validate_json

    def parse(self, value: object) -> Typed:
        """A plain value or a model, as a typed outcome. Raises `InvalidDocument`."""
        return self._typed(self._outcomes.parse(value))

    def parse_json(self, data: bytes | str) -> Typed:
        """The typed outcome in some JSON text. Raises `InvalidDocument`."""
        return self._typed(self._outcomes.parse_json(data))

    def parse_journal(self, data: bytes | str) -> list[Typed]:
        """The typed outcomes in the text of a whole journal. Raises `InvalidDocument`."""
        entries = self._journals.parse_json(data).entries
        return [self._typed(entry) for entry in entries if isinstance(entry, OperationOutcome)]

    def _typed(self, outcome: OperationOutcome) -> Typed:
        # JSON Schema calls 3.0 an integer, so it must be an `int` where the type says so.
        if _MAYBE_WHOLE.search(text := encode(outcome.evidence)):
            outcome.evidence = load(text)
        kind = self._classes.get((outcome.capability, outcome.operation), self._other)
        return kind(**structs.asdict(outcome))
