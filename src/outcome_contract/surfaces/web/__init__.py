"""The pages. Drawing a tree needs no server, so the routes are imported only when asked for."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from outcome_contract.surfaces.web.routing import routes, sign_in_page

__all__ = ["routes", "sign_in_page"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from outcome_contract.surfaces.web import routing

    return getattr(routing, name)
