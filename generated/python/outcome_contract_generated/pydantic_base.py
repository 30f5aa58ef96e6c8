"""Generated from schemas/ by `nox -s generate`. Do not edit."""

from pydantic import BaseModel, ConfigDict


class Part(BaseModel):
    """An object in a document. It keeps unknown keys, and dumps under its JSON keys."""

    model_config = ConfigDict(extra="allow", serialize_by_alias=True, hide_input_in_errors=True)
