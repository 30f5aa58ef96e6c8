"""Each kind of JSON document: its model, its string checks and its rules."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

import msgspec

from outcome_contract.checking.rules import rules_of
from outcome_contract.findings import Finding
from outcome_contract_generated import models, strings
from outcome_contract_generated.contracts import CONTRACTS, TITLES
from outcome_contract_generated.words import ENTRY_TYPES

Model = TypeVar("Model", bound=msgspec.Struct)


class DocumentType(Generic[Model]):
    """All that is needed to check one kind of document.

    `model` enforces types and bounds as it is decoded. `strings` then says whether its strings
    match their patterns, and `rules` gives the findings about its meaning. `limit` looks at a
    plain value for a fault past which nothing else is checked, such as an unknown version.
    """

    __slots__ = ("closed", "decide", "limit", "model", "name", "rules", "rules_decoded", "strings")

    def __init__(
        self,
        name: str,
        model: type[Model],
        strings: Callable[[Model], bool],
        rules: Callable[[Model], list[Finding]] = lambda model: [],
        limit: Callable[[dict[str, Any]], Finding | None] = lambda value: None,
        rules_decoded: Callable[[Model, bytes], list[Finding]] | None = None,
    ) -> None:
        self.name = name
        self.model: Any = model
        #: Whether it refuses unknown keys.
        self.closed = model.__struct_config__.forbid_unknown_fields
        self.strings = strings
        self.rules = rules
        #: The same rules, if they are quicker when given the text that the model came from.
        self.rules_decoded = rules_decoded
        self.limit = limit
        #: Gives the model, with stand-ins where the shape is faulty, and every finding.
        self.decide: Callable[[Any], tuple[Model | None, list[Finding]]] = self._decide_first

    def _decide_first(self, value: Any) -> tuple[Model | None, list[Finding]]:
        """Valid input never needs the deciding path, so it is loaded only when it is first used."""
        from outcome_contract.checking.shape import decider

        self.decide = decider(self.name, self.rules, self.limit)
        return self.decide(value)


DocumentTypes = Mapping[str, DocumentType[Any]]


def _named(name: str) -> DocumentType[Any]:
    model, check_strings = getattr(models, TITLES[name]), getattr(strings, name.replace("-", "_"))
    return DocumentType(name, model, check_strings, *rules_of(name))


#: The contracts whose document is one JSON value.
DOCUMENT_TYPES: DocumentTypes = {name: _named(name) for name in CONTRACTS if name in TITLES}
HEADER = _named("journal-header")
ENTRY = _named("journal-entry")
#: `ENTRY` for the quick path. It refuses other types, so that an outcome cannot pass as an entry.
KNOWN_ENTRY = DocumentType(
    ENTRY.name, ENTRY.model, lambda entry: entry.type in ENTRY_TYPES and ENTRY.strings(entry)
)
