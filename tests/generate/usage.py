"""Checked by mypy against a generated module. An ignored line must be an error."""

from typing import Literal, assert_type

from team_outcomes import BuildRunOutcome, MailSendEvidence, MailSendOutcome, OtherOutcome, parse


def narrows(value: object) -> None:
    outcome = parse(value)
    if isinstance(outcome, BuildRunOutcome):
        assert_type(outcome.evidence["sizes"], dict[str, list[float]])
        if (root := outcome.evidence["root"]) and root["left"]["kind"] == "leaf":
            assert_type(root["left"]["price"], float | str)
    if outcome.capability == "mail" and outcome.operation == "send":
        assert_type(outcome, MailSendOutcome)
        assert_type(outcome.evidence["error"]["code"], Literal["rejected", "timed_out"])
    if outcome.capability == "mail":
        assert_type(outcome, MailSendOutcome | OtherOutcome)


def builds() -> MailSendOutcome:
    MailSendEvidence(recipients="2")  # type: ignore[typeddict-item]
    return MailSendOutcome(
        id="e1",
        parent_id=None,
        timestamp="2026-08-12T12:00:00Z",
        operation_id="mail/1",
        result="cancelled",
        duration_ms=5,
        evidence={"recipients": 2},
    )
