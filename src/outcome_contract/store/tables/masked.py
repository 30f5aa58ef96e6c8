"""The column type for free text that may quote a secret."""

from typing import Any

from sqlalchemy import Dialect

from outcome_contract._text.secrets import mask_json
from outcome_contract.store.columns import Json

# JSON allows a space before a value, and release 0.1.0, which masked nothing, never wrote one.
_ALREADY_MASKED = " "


class MaskedText(str):
    """Text that is known to be masked, so that storing it need not start the scanner."""

    __slots__ = ()


class Masked(Json):
    """JSON whose strings are masked when written, or when read if 0.1.0 wrote them."""

    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        masked = value if isinstance(value, MaskedText) else mask_json(value)[0]
        text = super().process_bind_param(masked, dialect)
        return text and _ALREADY_MASKED + text

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        read = super().process_result_value(value, dialect)
        return read if value is None or value.startswith(_ALREADY_MASKED) else mask_json(read)[0]
