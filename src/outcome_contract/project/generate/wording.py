"""The catalogue's messages for faulty evidence, filled in as far as the schema alone allows."""

from collections.abc import Callable, Iterable
from typing import Any

from outcome_contract._text import show
from outcome_contract.checking.evidence import wording
from outcome_contract.findings import Finding
from outcome_contract.project.generate.model import FOUND
from outcome_contract_generated import messages, phrases


def for_keyword(keyword: str, bound: Any) -> str:
    if keyword in wording.NUMBERS:
        return wording.NUMBERS[keyword]("", bound).message
    if keyword in wording.SIZES:
        word, size = wording.SIZES[keyword]
        return word("", size(bound)).message
    match keyword:
        case "type" | "enum" | "not" if not bound:
            return _with_found(messages.operation_evidence_schema_nothing)
        case "type":
            return _with_found(messages.operation_evidence_schema_type, wording.types(bound))
        case "enum":
            choices = wording.some(map(show, bound))
            return messages.operation_evidence_schema_choice("", choices).message
        case "pattern":
            return _plain(messages.operation_evidence_schema_pattern("", bound).message)
        case "uniqueItems":
            return messages.operation_evidence_schema_repeated("").message
    return _with_found(messages.operation_evidence_schema_keyword, keyword)


def for_missing(key: str, given: str | None) -> str:
    if given is None:
        return messages.operation_evidence_schema_missing("", key).message
    return messages.operation_evidence_schema_needed("", key, given).message


def for_allowed(keys: Iterable[str], patterns: Iterable[str]) -> str:
    allowed = [*map(show, keys), *map(phrases.match_of, filter(None, patterns))]
    return _plain(wording.some(allowed)) if allowed else ""


def for_no_alternative(keyword: str, tags: list[Any]) -> str:
    if not tags:
        return _with_found(messages.operation_evidence_schema_no_alternative, keyword)
    choices = wording.some(map(show, tags))
    return _with_found(messages.operation_evidence_schema_no_tag, keyword, choices)


def for_several() -> str:
    return _with_found(messages.operation_evidence_schema_several)


def _with_found(word: Callable[..., Finding], *fills: str) -> str:
    """A message whose first hole is the value's type, with that hole left open."""
    return word("", None, *fills).message.replace(phrases.null(), FOUND, 1)


def _plain(text: str) -> str:
    """Text from a schema, in which a NUL must not pass for the hole."""
    return text.replace(FOUND, "\\0")
