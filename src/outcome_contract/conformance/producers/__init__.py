"""Testing a producer: a tool that answers with `outcome/1` on its CLI, HTTP and MCP surfaces."""

from outcome_contract.conformance.producers.runner import check_producer

__all__ = ["check_producer"]
