"""What this package can do, declared once. The CLI, HTTP, MCP and the pages only translate.

`declarations/` says what each operation is, `handlers/` does it, and `renderers/` words its answer.
"""

from outcome_contract.operations.operation import (
    API_PREFIX,
    DEFAULT_TOOL_GROUPS,
    TOOL_GROUPS,
    Caller,
    Command,
    Json,
    Operation,
    Route,
    Surface,
    Tool,
)
from outcome_contract.operations.performing import Answer, error_answer, perform

__all__ = [
    "API_PREFIX",
    "DEFAULT_TOOL_GROUPS",
    "TOOL_GROUPS",
    "Answer",
    "Caller",
    "Command",
    "Json",
    "Operation",
    "Route",
    "Surface",
    "Tool",
    "error_answer",
    "perform",
]
