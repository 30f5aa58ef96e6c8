"""From pydantic models to the JSON that they stand for."""

import dataclasses
import json
from collections.abc import Callable
from typing import Any

import msgspec
from pydantic import MISSING, BaseModel, RootModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from outcome_contract._json import without_surrogates
from outcome_contract._json.values import to_json_value

_OUR_MODULES = ("outcome_contract.pydantic.documents", "outcome_contract_generated.pydantic_models")
#: Whether the value that an unset field holds only stands in for an absent key.
_StandsIn = Callable[[FieldInfo, Any], bool]


def serialized(self, dump, info):  # type: ignore[no-untyped-def]
    """What pydantic writes for a document, alone or inside another model.

    It has no annotations, since pydantic would take its return type for the document's schema.
    """
    try:
        dumped = dump(self)
        if info.mode_is_json():
            msgspec.json.encode(dumped)  # the quickest search for a lone surrogate
    except ValueError:  # pydantic's writer, which FastAPI uses, would fail on one
        text = json.dumps(self.model_dump(), ensure_ascii=False, default=to_jsonable_python)
        dumped = dump(self := self.model_validate(json.loads(without_surrogates(text))))
    return dumped if is_ours(type(self)) else _without_absent(self, dumped, _is_default)


def is_ours(model: type) -> bool:
    """False for a user's model, even a subclass of ours."""
    return model.__module__ in _OUR_MODULES


def plain(value: Any) -> Any:
    """The value with each model in it as a dict."""
    if isinstance(value, BaseModel):
        if is_ours(type(value)):  # which holds plain JSON already
            return value.model_dump(by_alias=True, warnings=False)
        # A user's may have dates and serializers. A default counts as given, unless it is None.
        dumped = value.model_dump(mode="json", by_alias=True, warnings=False)
        return _without_absent(value, dumped, lambda _, held: held is None)
    if isinstance(value, msgspec.Struct):
        return to_json_value(value)
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items() if item is not MISSING}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def _without_absent(value: Any, dumped: Any, stands_in: _StandsIn) -> Any:
    """A value's dump, less each field that was never set and whose value only stands in for it."""
    if isinstance(value, RootModel):
        return _without_absent(value.root, dumped, stands_in)
    if isinstance(value, BaseModel) and isinstance(dumped, dict):
        for name, field in type(value).model_fields.items():
            key = field.serialization_alias if field.serialization_alias in dumped else name
            held = getattr(value, name, None)
            if name not in value.model_fields_set and stands_in(field, held):
                dumped.pop(key, None)
            elif key in dumped:
                _without_absent(held, dumped[key], stands_in)
    elif dataclasses.is_dataclass(value) and isinstance(dumped, dict):
        _without_default_nulls(value, dumped, stands_in)
    elif isinstance(value, dict) and isinstance(dumped, dict):
        _without_absent([*value.values()], [*dumped.values()], stands_in)
    elif isinstance(value, list | tuple) and isinstance(dumped, list | tuple):
        for item, its_dump in zip(value, dumped, strict=True) if len(value) == len(dumped) else ():
            _without_absent(item, its_dump, stands_in)
    return dumped


def _without_default_nulls(value: Any, dumped: dict[str, Any], stands_in: _StandsIn) -> None:
    """A dataclass does not know which fields were set, so a default of None counts as absent."""
    for own in dataclasses.fields(value):
        field = getattr(value, "__pydantic_fields__", {}).get(own.name, own)
        alias = getattr(field, "serialization_alias", None)
        key, held = alias if alias in dumped else own.name, getattr(value, own.name)
        if held is None and field.default is None:
            dumped.pop(key, None)
        elif key in dumped:
            _without_absent(held, dumped[key], stands_in)


def _is_default(field: FieldInfo, held: Any) -> bool:
    """Whether an unset field still holds its default. A default list may have been added to."""
    if field.default_factory_takes_validated_data:
        return False
    return bool(held == field.get_default(call_default_factory=True))
