"""The handlers and renderers, each imported when it is first called.

`handlers.sessions.add` is the real function to mypy, which so checks every link to it. At run time
it only remembers that name. So a declaration can be loaded quickly and without any extra, while the
handler's module imports all that it needs at its top. A missing extra is raised by the call.

Only functions can be reached in this way, not constants or classes.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["handlers", "renderers"]


class _Deferred:
    """A dotted name. Calling it calls the function that has this name."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._function: Callable[..., Any] | None = None

    def __getattr__(self, name: str) -> _Deferred:
        if name.startswith("_"):
            raise AttributeError(name)
        return _Deferred(f"{self._name}.{name}")

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        if self._function is None:
            module, _, name = self._name.rpartition(".")
            self._function = getattr(import_module(module), name)
        return self._function(*arguments, **options)


if TYPE_CHECKING:
    from outcome_contract.operations import handlers, renderers
else:
    handlers = _Deferred(f"{__package__}.handlers")
    renderers = _Deferred(f"{__package__}.renderers")
