"""What this package can do, declared once. The CLI, HTTP and MCP surfaces only translate."""

from outcome_contract.operations.declaration import Caller, Command, Json, Operation, Route, Tool
from outcome_contract.operations.performing import Answer, perform

__all__ = ["Answer", "Caller", "Command", "Json", "Operation", "Route", "Tool", "perform"]
