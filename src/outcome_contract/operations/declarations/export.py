"""Sending outcomes and analyses to a tracing system.

Only the command line has it: a server that sent to an address of its caller's would be a way in to
whatever that server can reach.
"""

from outcome_contract.operations.deferred import handlers
from outcome_contract.operations.operation import Command, Operation

EXPORT = Operation(
    name="export",
    summary="Send outcomes and analyses to an OpenTelemetry receiver.",
    description="It speaks OTLP over HTTP, and honours the OTEL_EXPORTER_OTLP_* settings. Evidence"
    " and transcript text are never sent. Sending twice sends the same spans.",
    input="export-input",
    output="export-output",
    effect="others",
    handler=handlers.export.export,
    commands=[Command("export", positional=["journals"])],
)

OPERATIONS = [EXPORT]
