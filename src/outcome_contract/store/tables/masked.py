"""The column type for free text that may quote a secret."""

import json
from typing import Any

from sqlalchemy import Dialect

from outcome_contract._text.secrets import mask_json
from outcome_contract.store.columns import Json

# JSON allows a space before a value, and release 0.1.0, which masked nothing, never wrote one.
_ALREADY_MASKED = " "
# A sort by title reads every title, and `json.loads` spends most of its time looking for spaces.
_decode_from = json.JSONDecoder().raw_decode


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
        if value is None:
            return None
        if value.startswith(_ALREADY_MASKED):
            return _decode_from(value, len(_ALREADY_MASKED))[0]
        return mask_json(json.loads(value))[0]
