"""Why generating stops."""


class Unsupported(ValueError):
    """`schemas/` says something that a checker would not enforce. The message says what to do."""
