"""Why generating stops."""


class ToolMissing(Exception):
    """An emitter needs a program that is not installed."""


class Unsupported(ValueError):
    """`schemas/` says something that a checker would not enforce. The message says what to do."""
