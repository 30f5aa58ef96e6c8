"""Records a night's work in the journal that is named: python produce.py JOURNAL."""

import sys

from outcomes_generated import CHECKER, DeployReleaseEvidence, MailSendEvidence

from outcome_contract.journal import Journal

with Journal(sys.argv[1], checker=CHECKER) as journal:
    with journal.timed(operation_id="deploy/1", capability="deploy", operation="release") as timing:
        timing.evidence = DeployReleaseEvidence(version="1.4.0", replicas={"eu": 3, "us": 2})

    journal.append(
        operation_id="mail/1",
        capability="mail",
        operation="send",
        result="failed",
        duration_ms=30_000,
        evidence=MailSendEvidence(recipients=12, error={"code": "timed_out", "retryable": True}),
    )
