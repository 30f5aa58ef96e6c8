"""Generated from schemas/ by `nox -s generate`. Do not edit."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

OnlyTrue: TypeAlias = Literal[True]
# 90 stays an int. An integer past these bounds may not fit a double, so the validator judges it.
Number: TypeAlias = Annotated[int, Meta(ge=-(2**53), le=2**53)] | float
