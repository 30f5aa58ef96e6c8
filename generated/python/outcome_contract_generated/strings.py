"""Generated from schemas/ by `nox -s generate`. Do not edit.

Each function says whether a decoded model's strings match their schemas' patterns.
"""

import re

from outcome_contract_generated import models

NOT_BLANK_PATTERN = '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'
BLANKS = '\x00\t\n\x0b\x0c\r \xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff'
SPACES = BLANKS.replace("\0", "")  # what JavaScript trims
_BLANK = frozenset(BLANKS)
match_name = re.compile('[a-z][a-z0-9_-]*').fullmatch
_known_name: set[str] = set()


def _learn_name(text: str) -> bool:
    matches = match_name(text) is not None
    if matches and len(_known_name) < 1024:
        _known_name.add(text)
    return matches


match_timestamp = re.compile('(?:[0-9][0-9][0-9][0-9]-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9][0-9](?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])').fullmatch


def action_outcome(model: models.ActionOutcome) -> bool:
    for item in model.next or ():
        if not (
            (item.command[0] not in _BLANK or item.command.strip(BLANKS) != '')
            and (item.why[0] not in _BLANK or item.why.strip(BLANKS) != '')
        ):
            return False
    return (
        (model.action[0] not in _BLANK or model.action.strip(BLANKS) != '')
        and (model.audience.who[0] not in _BLANK or model.audience.who.strip(BLANKS) != '')
        and (not model.target or (model.target.kind[0] not in _BLANK or model.target.kind.strip(BLANKS) != '') and (model.target.id[0] not in _BLANK or model.target.id.strip(BLANKS) != ''))
        and (model.summary[0] not in _BLANK or model.summary.strip(BLANKS) != '')
        and (model.postcondition.how[0] not in _BLANK or model.postcondition.how.strip(BLANKS) != '')
        and (not model.receipt or (model.receipt.id[0] not in _BLANK or model.receipt.id.strip(BLANKS) != '') and (model.receipt.at[0] not in _BLANK or model.receipt.at.strip(BLANKS) != '') and (model.receipt.by[0] not in _BLANK or model.receipt.by.strip(BLANKS) != ''))
        and (not model.error or (model.error.code[0] not in _BLANK or model.error.code.strip(BLANKS) != '') and (model.error.message[0] not in _BLANK or model.error.message.strip(BLANKS) != ''))
        and (not model.human or (model.human.reason[0] not in _BLANK or model.human.reason.strip(BLANKS) != '') and (model.human.resume.command[0] not in _BLANK or model.human.resume.command.strip(BLANKS) != '') and (model.human.resume.why[0] not in _BLANK or model.human.resume.why.strip(BLANKS) != ''))
    )


def operation_outcome(model: models.OperationOutcome) -> bool:
    return (
        match_timestamp(model.timestamp) is not None
        and '\x00' not in model.operation_id
        and (model.capability in _known_name or _learn_name(model.capability))
        and (model.operation in _known_name or _learn_name(model.operation))
    )


def journal_header(model: models.JournalHeader) -> bool:
    return (
        match_timestamp(model.timestamp) is not None
    )


def journal_entry(model: models.JournalEntry) -> bool:
    return (
        match_timestamp(model.timestamp) is not None
    )


def analysis(model: models.Analysis) -> bool:
    return (
        (not isinstance(model.session_id, str) or (model.session_id[0] not in _BLANK or model.session_id.strip(BLANKS) != ''))
        and segment(model.root)
    )


def segment(model: models.Segment) -> bool:
    nodes = [model]
    for node in nodes:
        if not (
            (node.goal.text[0] not in _BLANK or node.goal.text.strip(BLANKS) != '')
            and (node.outcome.explanation[0] not in _BLANK or node.outcome.explanation.strip(BLANKS) != '')
        ):
            return False
        if node.children:
            nodes += node.children
    return True
