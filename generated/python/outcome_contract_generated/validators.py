"""Generated from schemas/ by `nox -s generate`. Do not edit.

Each validator takes a JSON value, its pointer and a list. It adds each fault of shape to the list,
and returns the model, which has a stand-in for each value of the wrong type.
"""

import re
from collections.abc import Callable
from typing import Any

from msgspec import UNSET

from outcome_contract_generated import models
from outcome_contract_generated.strings import BLANKS

#: A keyword; the pointer, value and schema of what breaks it; and the missing or unknown key.
Fault = tuple[str, str, Any, Any, str | None]

_schema_0 = {'type': 'object', 'required': ['ax', 'action', 'effect', 'audience', 'target', 'state', 'summary', 'postcondition', 'receipt', 'next'], 'properties': {'ax': {'type': ['string']}, 'action': {'type': ['string']}, 'effect': {'type': ['string']}, 'audience': {'type': ['object']}, 'target': {'type': ['object', 'null']}, 'state': {'type': ['string']}, 'summary': {'type': ['string']}, 'postcondition': {'type': ['object']}, 'receipt': {'type': ['object', 'null']}, 'next': {'type': ['array']}, 'error': {'type': ['object']}, 'human': {'type': ['object']}}}
_schema_1 = {'type': 'string', 'const': 'outcome/1'}
_schema_2 = {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}
_schema_3 = {'type': 'string', 'enum': ['private', 'others']}
_schema_4 = {'type': 'object', 'required': ['only', 'who'], 'properties': {'only': {'type': ['boolean']}, 'who': {'type': ['string']}}}
_schema_5 = {'type': 'boolean'}
_schema_6 = {'type': ['object', 'null'], 'required': ['kind', 'id'], 'properties': {'kind': {'type': ['string']}, 'id': {'type': ['string']}, 'name': {'type': ['string']}}}
_schema_7 = {'type': 'string'}
_schema_8 = {'type': 'string', 'enum': ['done', 'queued', 'planned', 'needs-human', 'uncertain', 'refused', 'failed']}
_schema_9 = {'type': 'object', 'required': ['checked', 'holds', 'how'], 'properties': {'checked': {'type': ['boolean']}, 'holds': {'type': ['boolean', 'null']}, 'how': {'type': ['string']}}}
_schema_10 = {'type': ['boolean', 'null']}
_schema_11 = {'type': ['object', 'null'], 'required': ['id', 'at', 'by', 'why'], 'properties': {'id': {'type': ['string']}, 'at': {'type': ['string']}, 'by': {'type': ['string']}, 'why': {'type': ['string', 'null']}}}
_schema_12 = {'type': ['string', 'null']}
_schema_13 = {'type': 'array', 'maxItems': 1000}
_schema_14 = {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'type': ['string']}, 'why': {'type': ['string']}, 'sourceCheckout': {'type': ['boolean']}}}
_schema_15 = {'type': 'boolean', 'const': True}
_schema_16 = {'type': 'object', 'required': ['code', 'exit', 'thing', 'problem', 'fix', 'message'], 'properties': {'code': {'type': ['string']}, 'exit': {'type': ['integer']}, 'thing': {'type': ['string']}, 'problem': {'type': ['string']}, 'fix': {'type': ['string', 'null']}, 'message': {'type': ['string']}}}
_schema_17 = {'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}
_schema_18 = {'type': 'object', 'required': ['reason', 'resume'], 'properties': {'reason': {'type': ['string']}, 'resume': {'type': ['object']}}}
_schema_19 = {'type': 'object', 'required': ['type', 'id', 'parentId', 'timestamp', 'operationId', 'capability', 'operation', 'result', 'durationMs', 'evidence'], 'additionalProperties': False, 'properties': {'type': {'type': ['string']}, 'id': {'type': ['string']}, 'parentId': {'type': ['string', 'null']}, 'timestamp': {'type': ['string']}, 'operationId': {'type': ['string']}, 'capability': {'type': ['string']}, 'operation': {'type': ['string']}, 'result': {'type': ['string']}, 'durationMs': {'type': ['integer']}, 'evidence': {'type': []}}}
_schema_20 = {'type': 'string', 'const': 'operation_outcome'}
_search_21 = re.compile('^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])\\Z').search
_schema_22 = {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$'}
_schema_23 = {'type': 'string', 'title': 'an id without NUL', 'minLength': 1, 'pattern': '^[^\\x00]*$'}
_search_24 = re.compile('^[^\\x00]*\\Z').search
_schema_25 = {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$'}
_search_26 = re.compile('^[a-z][a-z0-9_-]*\\Z').search
_schema_27 = {'type': 'string', 'enum': ['succeeded', 'failed', 'cancelled']}
_schema_28 = {'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}
_keys_29 = frozenset(['type', 'id', 'parentId', 'timestamp', 'operationId', 'capability', 'operation', 'result', 'durationMs', 'evidence'])
_schema_30 = {'type': 'object', 'required': ['type', 'version', 'id', 'timestamp', 'cwd'], 'properties': {'type': {'type': ['string']}, 'version': {'type': ['integer']}, 'id': {'type': ['string']}, 'timestamp': {'type': ['string']}, 'cwd': {'type': ['string']}}}
_schema_31 = {'type': 'string', 'const': 'session'}
_schema_32 = {'type': 'integer', 'enum': [1, 2]}
_schema_33 = {'type': 'object', 'required': ['type', 'id', 'parentId', 'timestamp'], 'properties': {'type': {'type': ['string']}, 'id': {'type': ['string']}, 'parentId': {'type': ['string', 'null']}, 'timestamp': {'type': ['string']}}}
_schema_34 = {'type': 'object', 'required': ['session_id', 'root'], 'properties': {'session_id': {'type': ['integer', 'string']}, 'analyzer_session_id': {'type': ['integer', 'null']}, 'schema_version': {'type': ['string']}, 'root': {'type': ['object']}, 'notes': {'type': ['string', 'null']}}}
_schema_35 = {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': ['integer', 'string'], 'minimum': 1, 'maximum': 9007199254740991}
_schema_36 = {'type': 'object', 'required': ['id', 'trigger', 'goal', 'outcome'], 'properties': {'id': {'type': ['string']}, 'trigger': {'type': ['object']}, 'goal': {'type': ['object']}, 'outcome': {'type': ['object']}, 'meta': {'type': ['object', 'null']}, 'children': {'type': ['array', 'null']}}}
_schema_37 = {'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': ['string']}, 'source': {'type': ['string']}}}
_schema_38 = {'type': 'string', 'enum': ['New', 'Correction']}
_schema_39 = {'type': 'string', 'enum': ['user', 'agent', 'subagent']}
_schema_40 = {'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'type': ['string']}, 'kind': {'type': ['string']}}}
_schema_41 = {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}
_schema_42 = {'type': 'string', 'enum': ['Plan', 'Action']}
_schema_43 = {'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': ['string']}, 'explanation': {'type': ['string']}}}
_schema_44 = {'type': 'string', 'enum': ['Success', 'Failure']}
_schema_45 = {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}
_schema_46 = {'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2}
_schema_47 = {'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}
_schema_48 = {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}
_schema_49 = {'type': ['object', 'null'], 'properties': {'event_range': {'type': ['array', 'null']}, 'wall_clock_s': {'type': ['number', 'null']}, 'tokens_in': {'type': ['integer', 'null']}, 'tokens_out': {'type': ['integer', 'null']}, 'model': {'type': ['string', 'null']}}}
_schema_50 = {'type': ['array', 'null']}
_schema_51 = {'type': 'string', 'const': '1'}


def _action_outcome(value: Any, at: str, faults: list[Fault]) -> Any:
    if type(value) is dict:
        value__ax = value.get('ax', UNSET)
        if type(value__ax) is str:
            if value__ax not in {'outcome/1'}:
                faults.append(('enum', f'{at}/ax', value__ax, _schema_1, None))
        elif value__ax is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'ax'))
            value__ax = ''
        else:
            faults.append(('type', f'{at}/ax', value__ax, _schema_1, None))
            value__ax = ''
        value__action = value.get('action', UNSET)
        if type(value__action) is str:
            if value__action[:1] in BLANKS and not value__action.strip(BLANKS):
                faults.append(('pattern', f'{at}/action', value__action, _schema_2, None))
        elif value__action is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'action'))
            value__action = ''
        else:
            faults.append(('type', f'{at}/action', value__action, _schema_2, None))
            value__action = ''
        value__effect = value.get('effect', UNSET)
        if type(value__effect) is str:
            if value__effect not in {'private', 'others'}:
                faults.append(('enum', f'{at}/effect', value__effect, _schema_3, None))
        elif value__effect is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'effect'))
            value__effect = ''
        else:
            faults.append(('type', f'{at}/effect', value__effect, _schema_3, None))
            value__effect = ''
        value__audience = value.get('audience', UNSET)
        if type(value__audience) is dict:
            value__audience__only = value__audience.get('only', UNSET)
            if type(value__audience__only) is bool:
                pass
            elif value__audience__only is UNSET:
                faults.append(('required', f'{at}/audience', value__audience, _schema_4, 'only'))
                value__audience__only = False
            else:
                faults.append(('type', f'{at}/audience/only', value__audience__only, _schema_5, None))
                value__audience__only = False
            value__audience__who = value__audience.get('who', UNSET)
            if type(value__audience__who) is str:
                if value__audience__who[:1] in BLANKS and not value__audience__who.strip(BLANKS):
                    faults.append(('pattern', f'{at}/audience/who', value__audience__who, _schema_2, None))
            elif value__audience__who is UNSET:
                faults.append(('required', f'{at}/audience', value__audience, _schema_4, 'who'))
                value__audience__who = ''
            else:
                faults.append(('type', f'{at}/audience/who', value__audience__who, _schema_2, None))
                value__audience__who = ''
            value__audience = models.Audience(only=value__audience__only, who=value__audience__who)
        elif value__audience is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'audience'))
            value__audience = models.Audience(only=False, who='')
        else:
            faults.append(('type', f'{at}/audience', value__audience, _schema_4, None))
            value__audience = models.Audience(only=False, who='')
        value__target = value.get('target', UNSET)
        if type(value__target) is dict:
            value__target__kind = value__target.get('kind', UNSET)
            if type(value__target__kind) is str:
                if value__target__kind[:1] in BLANKS and not value__target__kind.strip(BLANKS):
                    faults.append(('pattern', f'{at}/target/kind', value__target__kind, _schema_2, None))
            elif value__target__kind is UNSET:
                faults.append(('required', f'{at}/target', value__target, _schema_6, 'kind'))
                value__target__kind = ''
            else:
                faults.append(('type', f'{at}/target/kind', value__target__kind, _schema_2, None))
                value__target__kind = ''
            value__target__id = value__target.get('id', UNSET)
            if type(value__target__id) is str:
                if value__target__id[:1] in BLANKS and not value__target__id.strip(BLANKS):
                    faults.append(('pattern', f'{at}/target/id', value__target__id, _schema_2, None))
            elif value__target__id is UNSET:
                faults.append(('required', f'{at}/target', value__target, _schema_6, 'id'))
                value__target__id = ''
            else:
                faults.append(('type', f'{at}/target/id', value__target__id, _schema_2, None))
                value__target__id = ''
            value__target__name = value__target.get('name', UNSET)
            if value__target__name is not UNSET:
                if type(value__target__name) is str:
                    pass
                else:
                    faults.append(('type', f'{at}/target/name', value__target__name, _schema_7, None))
                    value__target__name = ''
            value__target = models.Target(kind=value__target__kind, id=value__target__id, name=value__target__name)
        elif value__target is None:
            pass
        elif value__target is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'target'))
            value__target = models.Target(kind='', id='')
        else:
            faults.append(('type', f'{at}/target', value__target, _schema_6, None))
            value__target = models.Target(kind='', id='')
        value__state = value.get('state', UNSET)
        if type(value__state) is str:
            if value__state not in {'done', 'queued', 'planned', 'needs-human', 'uncertain', 'refused', 'failed'}:
                faults.append(('enum', f'{at}/state', value__state, _schema_8, None))
        elif value__state is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'state'))
            value__state = ''
        else:
            faults.append(('type', f'{at}/state', value__state, _schema_8, None))
            value__state = ''
        value__summary = value.get('summary', UNSET)
        if type(value__summary) is str:
            if value__summary[:1] in BLANKS and not value__summary.strip(BLANKS):
                faults.append(('pattern', f'{at}/summary', value__summary, _schema_2, None))
        elif value__summary is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'summary'))
            value__summary = ''
        else:
            faults.append(('type', f'{at}/summary', value__summary, _schema_2, None))
            value__summary = ''
        value__postcondition = value.get('postcondition', UNSET)
        if type(value__postcondition) is dict:
            value__postcondition__checked = value__postcondition.get('checked', UNSET)
            if type(value__postcondition__checked) is bool:
                pass
            elif value__postcondition__checked is UNSET:
                faults.append(('required', f'{at}/postcondition', value__postcondition, _schema_9, 'checked'))
                value__postcondition__checked = False
            else:
                faults.append(('type', f'{at}/postcondition/checked', value__postcondition__checked, _schema_5, None))
                value__postcondition__checked = False
            value__postcondition__holds = value__postcondition.get('holds', UNSET)
            if type(value__postcondition__holds) is bool:
                pass
            elif value__postcondition__holds is None:
                pass
            elif value__postcondition__holds is UNSET:
                faults.append(('required', f'{at}/postcondition', value__postcondition, _schema_9, 'holds'))
                value__postcondition__holds = False
            else:
                faults.append(('type', f'{at}/postcondition/holds', value__postcondition__holds, _schema_10, None))
                value__postcondition__holds = False
            value__postcondition__how = value__postcondition.get('how', UNSET)
            if type(value__postcondition__how) is str:
                if value__postcondition__how[:1] in BLANKS and not value__postcondition__how.strip(BLANKS):
                    faults.append(('pattern', f'{at}/postcondition/how', value__postcondition__how, _schema_2, None))
            elif value__postcondition__how is UNSET:
                faults.append(('required', f'{at}/postcondition', value__postcondition, _schema_9, 'how'))
                value__postcondition__how = ''
            else:
                faults.append(('type', f'{at}/postcondition/how', value__postcondition__how, _schema_2, None))
                value__postcondition__how = ''
            value__postcondition = models.Postcondition(checked=value__postcondition__checked, holds=value__postcondition__holds, how=value__postcondition__how)
        elif value__postcondition is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'postcondition'))
            value__postcondition = models.Postcondition(checked=False, holds=False, how='')
        else:
            faults.append(('type', f'{at}/postcondition', value__postcondition, _schema_9, None))
            value__postcondition = models.Postcondition(checked=False, holds=False, how='')
        value__receipt = value.get('receipt', UNSET)
        if type(value__receipt) is dict:
            value__receipt__id = value__receipt.get('id', UNSET)
            if type(value__receipt__id) is str:
                if value__receipt__id[:1] in BLANKS and not value__receipt__id.strip(BLANKS):
                    faults.append(('pattern', f'{at}/receipt/id', value__receipt__id, _schema_2, None))
            elif value__receipt__id is UNSET:
                faults.append(('required', f'{at}/receipt', value__receipt, _schema_11, 'id'))
                value__receipt__id = ''
            else:
                faults.append(('type', f'{at}/receipt/id', value__receipt__id, _schema_2, None))
                value__receipt__id = ''
            value__receipt__at = value__receipt.get('at', UNSET)
            if type(value__receipt__at) is str:
                if value__receipt__at[:1] in BLANKS and not value__receipt__at.strip(BLANKS):
                    faults.append(('pattern', f'{at}/receipt/at', value__receipt__at, _schema_2, None))
            elif value__receipt__at is UNSET:
                faults.append(('required', f'{at}/receipt', value__receipt, _schema_11, 'at'))
                value__receipt__at = ''
            else:
                faults.append(('type', f'{at}/receipt/at', value__receipt__at, _schema_2, None))
                value__receipt__at = ''
            value__receipt__by = value__receipt.get('by', UNSET)
            if type(value__receipt__by) is str:
                if value__receipt__by[:1] in BLANKS and not value__receipt__by.strip(BLANKS):
                    faults.append(('pattern', f'{at}/receipt/by', value__receipt__by, _schema_2, None))
            elif value__receipt__by is UNSET:
                faults.append(('required', f'{at}/receipt', value__receipt, _schema_11, 'by'))
                value__receipt__by = ''
            else:
                faults.append(('type', f'{at}/receipt/by', value__receipt__by, _schema_2, None))
                value__receipt__by = ''
            value__receipt__why = value__receipt.get('why', UNSET)
            if type(value__receipt__why) is str:
                pass
            elif value__receipt__why is None:
                pass
            elif value__receipt__why is UNSET:
                faults.append(('required', f'{at}/receipt', value__receipt, _schema_11, 'why'))
                value__receipt__why = ''
            else:
                faults.append(('type', f'{at}/receipt/why', value__receipt__why, _schema_12, None))
                value__receipt__why = ''
            value__receipt = models.Receipt(id=value__receipt__id, at=value__receipt__at, by=value__receipt__by, why=value__receipt__why)
        elif value__receipt is None:
            pass
        elif value__receipt is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'receipt'))
            value__receipt = models.Receipt(id='', at='', by='', why='')
        else:
            faults.append(('type', f'{at}/receipt', value__receipt, _schema_11, None))
            value__receipt = models.Receipt(id='', at='', by='', why='')
        value__next = value.get('next', UNSET)
        if type(value__next) is list:
            if len(value__next) > 1000:
                faults.append(('maxItems', f'{at}/next', value__next, _schema_13, None))
                value__next = []
            else:
                value__next__built = []
                for value__next__index, value__next__item in enumerate(value__next):
                    if type(value__next__item) is dict:
                        value__next__item__command = value__next__item.get('command', UNSET)
                        if type(value__next__item__command) is str:
                            if value__next__item__command[:1] in BLANKS and not value__next__item__command.strip(BLANKS):
                                faults.append(('pattern', f'{at}/next/{value__next__index}/command', value__next__item__command, _schema_2, None))
                        elif value__next__item__command is UNSET:
                            faults.append(('required', f'{at}/next/{value__next__index}', value__next__item, _schema_14, 'command'))
                            value__next__item__command = ''
                        else:
                            faults.append(('type', f'{at}/next/{value__next__index}/command', value__next__item__command, _schema_2, None))
                            value__next__item__command = ''
                        value__next__item__why = value__next__item.get('why', UNSET)
                        if type(value__next__item__why) is str:
                            if value__next__item__why[:1] in BLANKS and not value__next__item__why.strip(BLANKS):
                                faults.append(('pattern', f'{at}/next/{value__next__index}/why', value__next__item__why, _schema_2, None))
                        elif value__next__item__why is UNSET:
                            faults.append(('required', f'{at}/next/{value__next__index}', value__next__item, _schema_14, 'why'))
                            value__next__item__why = ''
                        else:
                            faults.append(('type', f'{at}/next/{value__next__index}/why', value__next__item__why, _schema_2, None))
                            value__next__item__why = ''
                        value__next__item__source_checkout = value__next__item.get('sourceCheckout', UNSET)
                        if value__next__item__source_checkout is not UNSET:
                            if type(value__next__item__source_checkout) is bool:
                                if value__next__item__source_checkout not in {True}:
                                    faults.append(('enum', f'{at}/next/{value__next__index}/sourceCheckout', value__next__item__source_checkout, _schema_15, None))
                            else:
                                faults.append(('type', f'{at}/next/{value__next__index}/sourceCheckout', value__next__item__source_checkout, _schema_15, None))
                                value__next__item__source_checkout = False
                        value__next__item = models.NextStep(command=value__next__item__command, why=value__next__item__why, source_checkout=value__next__item__source_checkout)
                    else:
                        faults.append(('type', f'{at}/next/{value__next__index}', value__next__item, _schema_14, None))
                        value__next__item = models.NextStep(command='', why='')
                    value__next__built.append(value__next__item)
                value__next = value__next__built
        elif value__next is UNSET:
            faults.append(('required', f'{at}', value, _schema_0, 'next'))
            value__next = []
        else:
            faults.append(('type', f'{at}/next', value__next, _schema_13, None))
            value__next = []
        value__error = value.get('error', UNSET)
        if value__error is not UNSET:
            if type(value__error) is dict:
                value__error__code = value__error.get('code', UNSET)
                if type(value__error__code) is str:
                    if value__error__code[:1] in BLANKS and not value__error__code.strip(BLANKS):
                        faults.append(('pattern', f'{at}/error/code', value__error__code, _schema_2, None))
                elif value__error__code is UNSET:
                    faults.append(('required', f'{at}/error', value__error, _schema_16, 'code'))
                    value__error__code = ''
                else:
                    faults.append(('type', f'{at}/error/code', value__error__code, _schema_2, None))
                    value__error__code = ''
                value__error__exit = value__error.get('exit', UNSET)
                if type(value__error__exit) is int or type(value__error__exit) is float and value__error__exit.is_integer():
                    if value__error__exit < -9007199254740991:
                        faults.append(('minimum', f'{at}/error/exit', value__error__exit, _schema_17, None))
                    elif value__error__exit > 9007199254740991:
                        faults.append(('maximum', f'{at}/error/exit', value__error__exit, _schema_17, None))
                elif value__error__exit is UNSET:
                    faults.append(('required', f'{at}/error', value__error, _schema_16, 'exit'))
                    value__error__exit = 0
                else:
                    faults.append(('type', f'{at}/error/exit', value__error__exit, _schema_17, None))
                    value__error__exit = 0
                value__error__thing = value__error.get('thing', UNSET)
                if type(value__error__thing) is str:
                    pass
                elif value__error__thing is UNSET:
                    faults.append(('required', f'{at}/error', value__error, _schema_16, 'thing'))
                    value__error__thing = ''
                else:
                    faults.append(('type', f'{at}/error/thing', value__error__thing, _schema_7, None))
                    value__error__thing = ''
                value__error__problem = value__error.get('problem', UNSET)
                if type(value__error__problem) is str:
                    pass
                elif value__error__problem is UNSET:
                    faults.append(('required', f'{at}/error', value__error, _schema_16, 'problem'))
                    value__error__problem = ''
                else:
                    faults.append(('type', f'{at}/error/problem', value__error__problem, _schema_7, None))
                    value__error__problem = ''
                value__error__fix = value__error.get('fix', UNSET)
                if type(value__error__fix) is str:
                    pass
                elif value__error__fix is None:
                    pass
                elif value__error__fix is UNSET:
                    faults.append(('required', f'{at}/error', value__error, _schema_16, 'fix'))
                    value__error__fix = ''
                else:
                    faults.append(('type', f'{at}/error/fix', value__error__fix, _schema_12, None))
                    value__error__fix = ''
                value__error__message = value__error.get('message', UNSET)
                if type(value__error__message) is str:
                    if value__error__message[:1] in BLANKS and not value__error__message.strip(BLANKS):
                        faults.append(('pattern', f'{at}/error/message', value__error__message, _schema_2, None))
                elif value__error__message is UNSET:
                    faults.append(('required', f'{at}/error', value__error, _schema_16, 'message'))
                    value__error__message = ''
                else:
                    faults.append(('type', f'{at}/error/message', value__error__message, _schema_2, None))
                    value__error__message = ''
                value__error = models.ActionError(code=value__error__code, exit=value__error__exit, thing=value__error__thing, problem=value__error__problem, fix=value__error__fix, message=value__error__message)
            else:
                faults.append(('type', f'{at}/error', value__error, _schema_16, None))
                value__error = models.ActionError(code='', exit=0, thing='', problem='', fix='', message='')
        value__human = value.get('human', UNSET)
        if value__human is not UNSET:
            if type(value__human) is dict:
                value__human__reason = value__human.get('reason', UNSET)
                if type(value__human__reason) is str:
                    if value__human__reason[:1] in BLANKS and not value__human__reason.strip(BLANKS):
                        faults.append(('pattern', f'{at}/human/reason', value__human__reason, _schema_2, None))
                elif value__human__reason is UNSET:
                    faults.append(('required', f'{at}/human', value__human, _schema_18, 'reason'))
                    value__human__reason = ''
                else:
                    faults.append(('type', f'{at}/human/reason', value__human__reason, _schema_2, None))
                    value__human__reason = ''
                value__human__resume = value__human.get('resume', UNSET)
                if type(value__human__resume) is dict:
                    value__human__resume__command = value__human__resume.get('command', UNSET)
                    if type(value__human__resume__command) is str:
                        if value__human__resume__command[:1] in BLANKS and not value__human__resume__command.strip(BLANKS):
                            faults.append(('pattern', f'{at}/human/resume/command', value__human__resume__command, _schema_2, None))
                    elif value__human__resume__command is UNSET:
                        faults.append(('required', f'{at}/human/resume', value__human__resume, _schema_14, 'command'))
                        value__human__resume__command = ''
                    else:
                        faults.append(('type', f'{at}/human/resume/command', value__human__resume__command, _schema_2, None))
                        value__human__resume__command = ''
                    value__human__resume__why = value__human__resume.get('why', UNSET)
                    if type(value__human__resume__why) is str:
                        if value__human__resume__why[:1] in BLANKS and not value__human__resume__why.strip(BLANKS):
                            faults.append(('pattern', f'{at}/human/resume/why', value__human__resume__why, _schema_2, None))
                    elif value__human__resume__why is UNSET:
                        faults.append(('required', f'{at}/human/resume', value__human__resume, _schema_14, 'why'))
                        value__human__resume__why = ''
                    else:
                        faults.append(('type', f'{at}/human/resume/why', value__human__resume__why, _schema_2, None))
                        value__human__resume__why = ''
                    value__human__resume__source_checkout = value__human__resume.get('sourceCheckout', UNSET)
                    if value__human__resume__source_checkout is not UNSET:
                        if type(value__human__resume__source_checkout) is bool:
                            if value__human__resume__source_checkout not in {True}:
                                faults.append(('enum', f'{at}/human/resume/sourceCheckout', value__human__resume__source_checkout, _schema_15, None))
                        else:
                            faults.append(('type', f'{at}/human/resume/sourceCheckout', value__human__resume__source_checkout, _schema_15, None))
                            value__human__resume__source_checkout = False
                    value__human__resume = models.NextStep(command=value__human__resume__command, why=value__human__resume__why, source_checkout=value__human__resume__source_checkout)
                elif value__human__resume is UNSET:
                    faults.append(('required', f'{at}/human', value__human, _schema_18, 'resume'))
                    value__human__resume = models.NextStep(command='', why='')
                else:
                    faults.append(('type', f'{at}/human/resume', value__human__resume, _schema_14, None))
                    value__human__resume = models.NextStep(command='', why='')
                value__human = models.Human(reason=value__human__reason, resume=value__human__resume)
            else:
                faults.append(('type', f'{at}/human', value__human, _schema_18, None))
                value__human = models.Human(reason='', resume=models.NextStep(command='', why=''))
        value = models.ActionOutcome(ax=value__ax, action=value__action, effect=value__effect, audience=value__audience, target=value__target, state=value__state, summary=value__summary, postcondition=value__postcondition, receipt=value__receipt, next=value__next, error=value__error, human=value__human)
    else:
        faults.append(('type', f'{at}', value, _schema_0, None))
        value = models.ActionOutcome(ax='', action='', effect='', audience=models.Audience(only=False, who=''), target=models.Target(kind='', id=''), state='', summary='', postcondition=models.Postcondition(checked=False, holds=False, how=''), receipt=models.Receipt(id='', at='', by='', why=''), next=[])
    return value


def _operation_outcome(value: Any, at: str, faults: list[Fault]) -> Any:
    if type(value) is dict:
        value__type = value.get('type', UNSET)
        if type(value__type) is str:
            if value__type not in {'operation_outcome'}:
                faults.append(('enum', f'{at}/type', value__type, _schema_20, None))
        elif value__type is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'type'))
            value__type = ''
        else:
            faults.append(('type', f'{at}/type', value__type, _schema_20, None))
            value__type = ''
        value__id = value.get('id', UNSET)
        if type(value__id) is str:
            pass
        elif value__id is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'id'))
            value__id = ''
        else:
            faults.append(('type', f'{at}/id', value__id, _schema_7, None))
            value__id = ''
        value__parent_id = value.get('parentId', UNSET)
        if type(value__parent_id) is str:
            pass
        elif value__parent_id is None:
            pass
        elif value__parent_id is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'parentId'))
            value__parent_id = ''
        else:
            faults.append(('type', f'{at}/parentId', value__parent_id, _schema_12, None))
            value__parent_id = ''
        value__timestamp = value.get('timestamp', UNSET)
        if type(value__timestamp) is str:
            if not _search_21(value__timestamp):
                faults.append(('pattern', f'{at}/timestamp', value__timestamp, _schema_22, None))
        elif value__timestamp is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'timestamp'))
            value__timestamp = ''
        else:
            faults.append(('type', f'{at}/timestamp', value__timestamp, _schema_22, None))
            value__timestamp = ''
        value__operation_id = value.get('operationId', UNSET)
        if type(value__operation_id) is str:
            if len(value__operation_id) < 1:
                faults.append(('minLength', f'{at}/operationId', value__operation_id, _schema_23, None))
            elif not _search_24(value__operation_id):
                faults.append(('pattern', f'{at}/operationId', value__operation_id, _schema_23, None))
        elif value__operation_id is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'operationId'))
            value__operation_id = ''
        else:
            faults.append(('type', f'{at}/operationId', value__operation_id, _schema_23, None))
            value__operation_id = ''
        value__capability = value.get('capability', UNSET)
        if type(value__capability) is str:
            if len(value__capability) > 64:
                faults.append(('maxLength', f'{at}/capability', value__capability, _schema_25, None))
            elif not _search_26(value__capability):
                faults.append(('pattern', f'{at}/capability', value__capability, _schema_25, None))
        elif value__capability is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'capability'))
            value__capability = ''
        else:
            faults.append(('type', f'{at}/capability', value__capability, _schema_25, None))
            value__capability = ''
        value__operation = value.get('operation', UNSET)
        if type(value__operation) is str:
            if len(value__operation) > 64:
                faults.append(('maxLength', f'{at}/operation', value__operation, _schema_25, None))
            elif not _search_26(value__operation):
                faults.append(('pattern', f'{at}/operation', value__operation, _schema_25, None))
        elif value__operation is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'operation'))
            value__operation = ''
        else:
            faults.append(('type', f'{at}/operation', value__operation, _schema_25, None))
            value__operation = ''
        value__result = value.get('result', UNSET)
        if type(value__result) is str:
            if value__result not in {'succeeded', 'failed', 'cancelled'}:
                faults.append(('enum', f'{at}/result', value__result, _schema_27, None))
        elif value__result is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'result'))
            value__result = ''
        else:
            faults.append(('type', f'{at}/result', value__result, _schema_27, None))
            value__result = ''
        value__duration_ms = value.get('durationMs', UNSET)
        if type(value__duration_ms) is int or type(value__duration_ms) is float and value__duration_ms.is_integer():
            if value__duration_ms < 0:
                faults.append(('minimum', f'{at}/durationMs', value__duration_ms, _schema_28, None))
            elif value__duration_ms > 9007199254740991:
                faults.append(('maximum', f'{at}/durationMs', value__duration_ms, _schema_28, None))
        elif value__duration_ms is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'durationMs'))
            value__duration_ms = 0
        else:
            faults.append(('type', f'{at}/durationMs', value__duration_ms, _schema_28, None))
            value__duration_ms = 0
        value__evidence = value.get('evidence', UNSET)
        if value__evidence is UNSET:
            faults.append(('required', f'{at}', value, _schema_19, 'evidence'))
            value__evidence = None
        if not _keys_29.issuperset(value):
            for key in value:
                if key not in _keys_29:
                    faults.append(('additionalProperties', f'{at}', value, _schema_19, key))
        value = models.OperationOutcome(type=value__type, id=value__id, parent_id=value__parent_id, timestamp=value__timestamp, operation_id=value__operation_id, capability=value__capability, operation=value__operation, result=value__result, duration_ms=value__duration_ms, evidence=value__evidence)
    else:
        faults.append(('type', f'{at}', value, _schema_19, None))
        value = models.OperationOutcome(type='', id='', parent_id='', timestamp='', operation_id='', capability='', operation='', result='', duration_ms=0, evidence=None)
    return value


def _journal_header(value: Any, at: str, faults: list[Fault]) -> Any:
    if type(value) is dict:
        value__type = value.get('type', UNSET)
        if type(value__type) is str:
            if value__type not in {'session'}:
                faults.append(('enum', f'{at}/type', value__type, _schema_31, None))
        elif value__type is UNSET:
            faults.append(('required', f'{at}', value, _schema_30, 'type'))
            value__type = ''
        else:
            faults.append(('type', f'{at}/type', value__type, _schema_31, None))
            value__type = ''
        value__version = value.get('version', UNSET)
        if type(value__version) is int or type(value__version) is float and value__version.is_integer():
            if value__version not in {1, 2}:
                faults.append(('enum', f'{at}/version', value__version, _schema_32, None))
        elif value__version is UNSET:
            faults.append(('required', f'{at}', value, _schema_30, 'version'))
            value__version = 0
        else:
            faults.append(('type', f'{at}/version', value__version, _schema_32, None))
            value__version = 0
        value__id = value.get('id', UNSET)
        if type(value__id) is str:
            pass
        elif value__id is UNSET:
            faults.append(('required', f'{at}', value, _schema_30, 'id'))
            value__id = ''
        else:
            faults.append(('type', f'{at}/id', value__id, _schema_7, None))
            value__id = ''
        value__timestamp = value.get('timestamp', UNSET)
        if type(value__timestamp) is str:
            if not _search_21(value__timestamp):
                faults.append(('pattern', f'{at}/timestamp', value__timestamp, _schema_22, None))
        elif value__timestamp is UNSET:
            faults.append(('required', f'{at}', value, _schema_30, 'timestamp'))
            value__timestamp = ''
        else:
            faults.append(('type', f'{at}/timestamp', value__timestamp, _schema_22, None))
            value__timestamp = ''
        value__cwd = value.get('cwd', UNSET)
        if type(value__cwd) is str:
            pass
        elif value__cwd is UNSET:
            faults.append(('required', f'{at}', value, _schema_30, 'cwd'))
            value__cwd = ''
        else:
            faults.append(('type', f'{at}/cwd', value__cwd, _schema_7, None))
            value__cwd = ''
        value = models.JournalHeader(type=value__type, version=value__version, id=value__id, timestamp=value__timestamp, cwd=value__cwd)
    else:
        faults.append(('type', f'{at}', value, _schema_30, None))
        value = models.JournalHeader(type='', version=0, id='', timestamp='', cwd='')
    return value


def _journal_entry(value: Any, at: str, faults: list[Fault]) -> Any:
    if type(value) is dict:
        value__type = value.get('type', UNSET)
        if type(value__type) is str:
            pass
        elif value__type is UNSET:
            faults.append(('required', f'{at}', value, _schema_33, 'type'))
            value__type = ''
        else:
            faults.append(('type', f'{at}/type', value__type, _schema_7, None))
            value__type = ''
        value__id = value.get('id', UNSET)
        if type(value__id) is str:
            pass
        elif value__id is UNSET:
            faults.append(('required', f'{at}', value, _schema_33, 'id'))
            value__id = ''
        else:
            faults.append(('type', f'{at}/id', value__id, _schema_7, None))
            value__id = ''
        value__parent_id = value.get('parentId', UNSET)
        if type(value__parent_id) is str:
            pass
        elif value__parent_id is None:
            pass
        elif value__parent_id is UNSET:
            faults.append(('required', f'{at}', value, _schema_33, 'parentId'))
            value__parent_id = ''
        else:
            faults.append(('type', f'{at}/parentId', value__parent_id, _schema_12, None))
            value__parent_id = ''
        value__timestamp = value.get('timestamp', UNSET)
        if type(value__timestamp) is str:
            if not _search_21(value__timestamp):
                faults.append(('pattern', f'{at}/timestamp', value__timestamp, _schema_22, None))
        elif value__timestamp is UNSET:
            faults.append(('required', f'{at}', value, _schema_33, 'timestamp'))
            value__timestamp = ''
        else:
            faults.append(('type', f'{at}/timestamp', value__timestamp, _schema_22, None))
            value__timestamp = ''
        value = models.JournalEntry(type=value__type, id=value__id, parent_id=value__parent_id, timestamp=value__timestamp)
    else:
        faults.append(('type', f'{at}', value, _schema_33, None))
        value = models.JournalEntry(type='', id='', parent_id='', timestamp='')
    return value


def _analysis(value: Any, at: str, faults: list[Fault]) -> Any:
    if type(value) is dict:
        value__session_id = value.get('session_id', UNSET)
        if type(value__session_id) is int or type(value__session_id) is float and value__session_id.is_integer():
            if value__session_id < 1:
                faults.append(('minimum', f'{at}/session_id', value__session_id, _schema_35, None))
            elif value__session_id > 9007199254740991:
                faults.append(('maximum', f'{at}/session_id', value__session_id, _schema_35, None))
        elif type(value__session_id) is str:
            if value__session_id[:1] in BLANKS and not value__session_id.strip(BLANKS):
                faults.append(('pattern', f'{at}/session_id', value__session_id, _schema_35, None))
        elif value__session_id is UNSET:
            faults.append(('required', f'{at}', value, _schema_34, 'session_id'))
            value__session_id = 0
        else:
            faults.append(('type', f'{at}/session_id', value__session_id, _schema_35, None))
            value__session_id = 0
        value__root = value.get('root', UNSET)
        if type(value__root) is dict:
            value__root__id = value__root.get('id', UNSET)
            if type(value__root__id) is str:
                pass
            elif value__root__id is UNSET:
                faults.append(('required', f'{at}/root', value__root, _schema_36, 'id'))
                value__root__id = ''
            else:
                faults.append(('type', f'{at}/root/id', value__root__id, _schema_7, None))
                value__root__id = ''
            value__root__trigger = value__root.get('trigger', UNSET)
            if type(value__root__trigger) is dict:
                value__root__trigger__kind = value__root__trigger.get('kind', UNSET)
                if type(value__root__trigger__kind) is str:
                    if value__root__trigger__kind not in {'New', 'Correction'}:
                        faults.append(('enum', f'{at}/root/trigger/kind', value__root__trigger__kind, _schema_38, None))
                elif value__root__trigger__kind is UNSET:
                    faults.append(('required', f'{at}/root/trigger', value__root__trigger, _schema_37, 'kind'))
                    value__root__trigger__kind = ''
                else:
                    faults.append(('type', f'{at}/root/trigger/kind', value__root__trigger__kind, _schema_38, None))
                    value__root__trigger__kind = ''
                value__root__trigger__source = value__root__trigger.get('source', UNSET)
                if type(value__root__trigger__source) is str:
                    if value__root__trigger__source not in {'user', 'agent', 'subagent'}:
                        faults.append(('enum', f'{at}/root/trigger/source', value__root__trigger__source, _schema_39, None))
                elif value__root__trigger__source is UNSET:
                    faults.append(('required', f'{at}/root/trigger', value__root__trigger, _schema_37, 'source'))
                    value__root__trigger__source = ''
                else:
                    faults.append(('type', f'{at}/root/trigger/source', value__root__trigger__source, _schema_39, None))
                    value__root__trigger__source = ''
                value__root__trigger = models.Trigger(kind=value__root__trigger__kind, source=value__root__trigger__source)
            elif value__root__trigger is UNSET:
                faults.append(('required', f'{at}/root', value__root, _schema_36, 'trigger'))
                value__root__trigger = models.Trigger(kind='', source='')
            else:
                faults.append(('type', f'{at}/root/trigger', value__root__trigger, _schema_37, None))
                value__root__trigger = models.Trigger(kind='', source='')
            value__root__goal = value__root.get('goal', UNSET)
            if type(value__root__goal) is dict:
                value__root__goal__text = value__root__goal.get('text', UNSET)
                if type(value__root__goal__text) is str:
                    if value__root__goal__text[:1] in BLANKS and not value__root__goal__text.strip(BLANKS):
                        faults.append(('pattern', f'{at}/root/goal/text', value__root__goal__text, _schema_41, None))
                    elif len(value__root__goal__text) > 500:
                        faults.append(('maxLength', f'{at}/root/goal/text', value__root__goal__text, _schema_41, None))
                elif value__root__goal__text is UNSET:
                    faults.append(('required', f'{at}/root/goal', value__root__goal, _schema_40, 'text'))
                    value__root__goal__text = ''
                else:
                    faults.append(('type', f'{at}/root/goal/text', value__root__goal__text, _schema_41, None))
                    value__root__goal__text = ''
                value__root__goal__kind = value__root__goal.get('kind', UNSET)
                if type(value__root__goal__kind) is str:
                    if value__root__goal__kind not in {'Plan', 'Action'}:
                        faults.append(('enum', f'{at}/root/goal/kind', value__root__goal__kind, _schema_42, None))
                elif value__root__goal__kind is UNSET:
                    faults.append(('required', f'{at}/root/goal', value__root__goal, _schema_40, 'kind'))
                    value__root__goal__kind = ''
                else:
                    faults.append(('type', f'{at}/root/goal/kind', value__root__goal__kind, _schema_42, None))
                    value__root__goal__kind = ''
                value__root__goal = models.Goal(text=value__root__goal__text, kind=value__root__goal__kind)
            elif value__root__goal is UNSET:
                faults.append(('required', f'{at}/root', value__root, _schema_36, 'goal'))
                value__root__goal = models.Goal(text='', kind='')
            else:
                faults.append(('type', f'{at}/root/goal', value__root__goal, _schema_40, None))
                value__root__goal = models.Goal(text='', kind='')
            value__root__outcome = value__root.get('outcome', UNSET)
            if type(value__root__outcome) is dict:
                value__root__outcome__kind = value__root__outcome.get('kind', UNSET)
                if type(value__root__outcome__kind) is str:
                    if value__root__outcome__kind not in {'Success', 'Failure'}:
                        faults.append(('enum', f'{at}/root/outcome/kind', value__root__outcome__kind, _schema_44, None))
                elif value__root__outcome__kind is UNSET:
                    faults.append(('required', f'{at}/root/outcome', value__root__outcome, _schema_43, 'kind'))
                    value__root__outcome__kind = ''
                else:
                    faults.append(('type', f'{at}/root/outcome/kind', value__root__outcome__kind, _schema_44, None))
                    value__root__outcome__kind = ''
                value__root__outcome__explanation = value__root__outcome.get('explanation', UNSET)
                if type(value__root__outcome__explanation) is str:
                    if value__root__outcome__explanation[:1] in BLANKS and not value__root__outcome__explanation.strip(BLANKS):
                        faults.append(('pattern', f'{at}/root/outcome/explanation', value__root__outcome__explanation, _schema_45, None))
                    elif len(value__root__outcome__explanation) > 140:
                        faults.append(('maxLength', f'{at}/root/outcome/explanation', value__root__outcome__explanation, _schema_45, None))
                elif value__root__outcome__explanation is UNSET:
                    faults.append(('required', f'{at}/root/outcome', value__root__outcome, _schema_43, 'explanation'))
                    value__root__outcome__explanation = ''
                else:
                    faults.append(('type', f'{at}/root/outcome/explanation', value__root__outcome__explanation, _schema_45, None))
                    value__root__outcome__explanation = ''
                value__root__outcome = models.SegmentOutcome(kind=value__root__outcome__kind, explanation=value__root__outcome__explanation)
            elif value__root__outcome is UNSET:
                faults.append(('required', f'{at}/root', value__root, _schema_36, 'outcome'))
                value__root__outcome = models.SegmentOutcome(kind='', explanation='')
            else:
                faults.append(('type', f'{at}/root/outcome', value__root__outcome, _schema_43, None))
                value__root__outcome = models.SegmentOutcome(kind='', explanation='')
            value__root__meta = value__root.get('meta', UNSET)
            if value__root__meta is not UNSET:
                if type(value__root__meta) is dict:
                    value__root__meta__event_range = value__root__meta.get('event_range', UNSET)
                    if value__root__meta__event_range is not UNSET:
                        if type(value__root__meta__event_range) is list:
                            if len(value__root__meta__event_range) < 2:
                                faults.append(('minItems', f'{at}/root/meta/event_range', value__root__meta__event_range, _schema_46, None))
                                value__root__meta__event_range = ('', '',)
                            elif len(value__root__meta__event_range) > 2:
                                faults.append(('maxItems', f'{at}/root/meta/event_range', value__root__meta__event_range, _schema_46, None))
                                value__root__meta__event_range = ('', '',)
                            else:
                                value__root__meta__event_range__built = []
                                for value__root__meta__event_range__index, value__root__meta__event_range__item in enumerate(value__root__meta__event_range):
                                    if type(value__root__meta__event_range__item) is str:
                                        pass
                                    else:
                                        faults.append(('type', f'{at}/root/meta/event_range/{value__root__meta__event_range__index}', value__root__meta__event_range__item, _schema_7, None))
                                        value__root__meta__event_range__item = ''
                                    value__root__meta__event_range__built.append(value__root__meta__event_range__item)
                                value__root__meta__event_range = tuple(value__root__meta__event_range__built)
                        elif value__root__meta__event_range is None:
                            pass
                        else:
                            faults.append(('type', f'{at}/root/meta/event_range', value__root__meta__event_range, _schema_46, None))
                            value__root__meta__event_range = ('', '',)
                    value__root__meta__wall_clock_s = value__root__meta.get('wall_clock_s', UNSET)
                    if value__root__meta__wall_clock_s is not UNSET:
                        if type(value__root__meta__wall_clock_s) is int or isinstance(value__root__meta__wall_clock_s, float):
                            if value__root__meta__wall_clock_s < -1.7976931348623157e+308:
                                faults.append(('minimum', f'{at}/root/meta/wall_clock_s', value__root__meta__wall_clock_s, _schema_47, None))
                            elif value__root__meta__wall_clock_s > 1.7976931348623157e+308:
                                faults.append(('maximum', f'{at}/root/meta/wall_clock_s', value__root__meta__wall_clock_s, _schema_47, None))
                        elif value__root__meta__wall_clock_s is None:
                            pass
                        else:
                            faults.append(('type', f'{at}/root/meta/wall_clock_s', value__root__meta__wall_clock_s, _schema_47, None))
                            value__root__meta__wall_clock_s = 0
                    value__root__meta__tokens_in = value__root__meta.get('tokens_in', UNSET)
                    if value__root__meta__tokens_in is not UNSET:
                        if type(value__root__meta__tokens_in) is int or type(value__root__meta__tokens_in) is float and value__root__meta__tokens_in.is_integer():
                            if value__root__meta__tokens_in < -9007199254740991:
                                faults.append(('minimum', f'{at}/root/meta/tokens_in', value__root__meta__tokens_in, _schema_48, None))
                            elif value__root__meta__tokens_in > 9007199254740991:
                                faults.append(('maximum', f'{at}/root/meta/tokens_in', value__root__meta__tokens_in, _schema_48, None))
                        elif value__root__meta__tokens_in is None:
                            pass
                        else:
                            faults.append(('type', f'{at}/root/meta/tokens_in', value__root__meta__tokens_in, _schema_48, None))
                            value__root__meta__tokens_in = 0
                    value__root__meta__tokens_out = value__root__meta.get('tokens_out', UNSET)
                    if value__root__meta__tokens_out is not UNSET:
                        if type(value__root__meta__tokens_out) is int or type(value__root__meta__tokens_out) is float and value__root__meta__tokens_out.is_integer():
                            if value__root__meta__tokens_out < -9007199254740991:
                                faults.append(('minimum', f'{at}/root/meta/tokens_out', value__root__meta__tokens_out, _schema_48, None))
                            elif value__root__meta__tokens_out > 9007199254740991:
                                faults.append(('maximum', f'{at}/root/meta/tokens_out', value__root__meta__tokens_out, _schema_48, None))
                        elif value__root__meta__tokens_out is None:
                            pass
                        else:
                            faults.append(('type', f'{at}/root/meta/tokens_out', value__root__meta__tokens_out, _schema_48, None))
                            value__root__meta__tokens_out = 0
                    value__root__meta__model = value__root__meta.get('model', UNSET)
                    if value__root__meta__model is not UNSET:
                        if type(value__root__meta__model) is str:
                            pass
                        elif value__root__meta__model is None:
                            pass
                        else:
                            faults.append(('type', f'{at}/root/meta/model', value__root__meta__model, _schema_12, None))
                            value__root__meta__model = ''
                    value__root__meta = models.SegmentMeta(event_range=value__root__meta__event_range, wall_clock_s=value__root__meta__wall_clock_s, tokens_in=value__root__meta__tokens_in, tokens_out=value__root__meta__tokens_out, model=value__root__meta__model)
                elif value__root__meta is None:
                    pass
                else:
                    faults.append(('type', f'{at}/root/meta', value__root__meta, _schema_49, None))
                    value__root__meta = models.SegmentMeta()
            value__root__children = value__root.get('children', UNSET)
            if value__root__children is not UNSET:
                if type(value__root__children) is list:
                    value__root__children__built = []
                    for value__root__children__index, value__root__children__item in enumerate(value__root__children):
                        value__root__children__item = _segment(value__root__children__item, f'{at}/root/children/{value__root__children__index}', faults)
                        value__root__children__built.append(value__root__children__item)
                    value__root__children = value__root__children__built
                elif value__root__children is None:
                    pass
                else:
                    faults.append(('type', f'{at}/root/children', value__root__children, _schema_50, None))
                    value__root__children = []
            value__root = models.Segment(id=value__root__id, trigger=value__root__trigger, goal=value__root__goal, outcome=value__root__outcome, meta=value__root__meta, children=value__root__children)
        elif value__root is UNSET:
            faults.append(('required', f'{at}', value, _schema_34, 'root'))
            value__root = models.Segment(id='', trigger=models.Trigger(kind='', source=''), goal=models.Goal(text='', kind=''), outcome=models.SegmentOutcome(kind='', explanation=''))
        else:
            faults.append(('type', f'{at}/root', value__root, _schema_36, None))
            value__root = models.Segment(id='', trigger=models.Trigger(kind='', source=''), goal=models.Goal(text='', kind=''), outcome=models.SegmentOutcome(kind='', explanation=''))
        value__analyzer_session_id = value.get('analyzer_session_id', UNSET)
        if value__analyzer_session_id is not UNSET:
            if type(value__analyzer_session_id) is int or type(value__analyzer_session_id) is float and value__analyzer_session_id.is_integer():
                if value__analyzer_session_id < -9007199254740991:
                    faults.append(('minimum', f'{at}/analyzer_session_id', value__analyzer_session_id, _schema_48, None))
                elif value__analyzer_session_id > 9007199254740991:
                    faults.append(('maximum', f'{at}/analyzer_session_id', value__analyzer_session_id, _schema_48, None))
            elif value__analyzer_session_id is None:
                pass
            else:
                faults.append(('type', f'{at}/analyzer_session_id', value__analyzer_session_id, _schema_48, None))
                value__analyzer_session_id = 0
        value__schema_version = value.get('schema_version', UNSET)
        if value__schema_version is not UNSET:
            if type(value__schema_version) is str:
                if value__schema_version not in {'1'}:
                    faults.append(('enum', f'{at}/schema_version', value__schema_version, _schema_51, None))
            else:
                faults.append(('type', f'{at}/schema_version', value__schema_version, _schema_51, None))
                value__schema_version = ''
        value__notes = value.get('notes', UNSET)
        if value__notes is not UNSET:
            if type(value__notes) is str:
                pass
            elif value__notes is None:
                pass
            else:
                faults.append(('type', f'{at}/notes', value__notes, _schema_12, None))
                value__notes = ''
        value = models.Analysis(session_id=value__session_id, root=value__root, analyzer_session_id=value__analyzer_session_id, schema_version=value__schema_version, notes=value__notes)
    else:
        faults.append(('type', f'{at}', value, _schema_34, None))
        value = models.Analysis(session_id=0, root=models.Segment(id='', trigger=models.Trigger(kind='', source=''), goal=models.Goal(text='', kind=''), outcome=models.SegmentOutcome(kind='', explanation='')))
    return value


def _segment(value: Any, at: str, faults: list[Fault]) -> Any:
    if type(value) is dict:
        value__id = value.get('id', UNSET)
        if type(value__id) is str:
            pass
        elif value__id is UNSET:
            faults.append(('required', f'{at}', value, _schema_36, 'id'))
            value__id = ''
        else:
            faults.append(('type', f'{at}/id', value__id, _schema_7, None))
            value__id = ''
        value__trigger = value.get('trigger', UNSET)
        if type(value__trigger) is dict:
            value__trigger__kind = value__trigger.get('kind', UNSET)
            if type(value__trigger__kind) is str:
                if value__trigger__kind not in {'New', 'Correction'}:
                    faults.append(('enum', f'{at}/trigger/kind', value__trigger__kind, _schema_38, None))
            elif value__trigger__kind is UNSET:
                faults.append(('required', f'{at}/trigger', value__trigger, _schema_37, 'kind'))
                value__trigger__kind = ''
            else:
                faults.append(('type', f'{at}/trigger/kind', value__trigger__kind, _schema_38, None))
                value__trigger__kind = ''
            value__trigger__source = value__trigger.get('source', UNSET)
            if type(value__trigger__source) is str:
                if value__trigger__source not in {'user', 'agent', 'subagent'}:
                    faults.append(('enum', f'{at}/trigger/source', value__trigger__source, _schema_39, None))
            elif value__trigger__source is UNSET:
                faults.append(('required', f'{at}/trigger', value__trigger, _schema_37, 'source'))
                value__trigger__source = ''
            else:
                faults.append(('type', f'{at}/trigger/source', value__trigger__source, _schema_39, None))
                value__trigger__source = ''
            value__trigger = models.Trigger(kind=value__trigger__kind, source=value__trigger__source)
        elif value__trigger is UNSET:
            faults.append(('required', f'{at}', value, _schema_36, 'trigger'))
            value__trigger = models.Trigger(kind='', source='')
        else:
            faults.append(('type', f'{at}/trigger', value__trigger, _schema_37, None))
            value__trigger = models.Trigger(kind='', source='')
        value__goal = value.get('goal', UNSET)
        if type(value__goal) is dict:
            value__goal__text = value__goal.get('text', UNSET)
            if type(value__goal__text) is str:
                if value__goal__text[:1] in BLANKS and not value__goal__text.strip(BLANKS):
                    faults.append(('pattern', f'{at}/goal/text', value__goal__text, _schema_41, None))
                elif len(value__goal__text) > 500:
                    faults.append(('maxLength', f'{at}/goal/text', value__goal__text, _schema_41, None))
            elif value__goal__text is UNSET:
                faults.append(('required', f'{at}/goal', value__goal, _schema_40, 'text'))
                value__goal__text = ''
            else:
                faults.append(('type', f'{at}/goal/text', value__goal__text, _schema_41, None))
                value__goal__text = ''
            value__goal__kind = value__goal.get('kind', UNSET)
            if type(value__goal__kind) is str:
                if value__goal__kind not in {'Plan', 'Action'}:
                    faults.append(('enum', f'{at}/goal/kind', value__goal__kind, _schema_42, None))
            elif value__goal__kind is UNSET:
                faults.append(('required', f'{at}/goal', value__goal, _schema_40, 'kind'))
                value__goal__kind = ''
            else:
                faults.append(('type', f'{at}/goal/kind', value__goal__kind, _schema_42, None))
                value__goal__kind = ''
            value__goal = models.Goal(text=value__goal__text, kind=value__goal__kind)
        elif value__goal is UNSET:
            faults.append(('required', f'{at}', value, _schema_36, 'goal'))
            value__goal = models.Goal(text='', kind='')
        else:
            faults.append(('type', f'{at}/goal', value__goal, _schema_40, None))
            value__goal = models.Goal(text='', kind='')
        value__outcome = value.get('outcome', UNSET)
        if type(value__outcome) is dict:
            value__outcome__kind = value__outcome.get('kind', UNSET)
            if type(value__outcome__kind) is str:
                if value__outcome__kind not in {'Success', 'Failure'}:
                    faults.append(('enum', f'{at}/outcome/kind', value__outcome__kind, _schema_44, None))
            elif value__outcome__kind is UNSET:
                faults.append(('required', f'{at}/outcome', value__outcome, _schema_43, 'kind'))
                value__outcome__kind = ''
            else:
                faults.append(('type', f'{at}/outcome/kind', value__outcome__kind, _schema_44, None))
                value__outcome__kind = ''
            value__outcome__explanation = value__outcome.get('explanation', UNSET)
            if type(value__outcome__explanation) is str:
                if value__outcome__explanation[:1] in BLANKS and not value__outcome__explanation.strip(BLANKS):
                    faults.append(('pattern', f'{at}/outcome/explanation', value__outcome__explanation, _schema_45, None))
                elif len(value__outcome__explanation) > 140:
                    faults.append(('maxLength', f'{at}/outcome/explanation', value__outcome__explanation, _schema_45, None))
            elif value__outcome__explanation is UNSET:
                faults.append(('required', f'{at}/outcome', value__outcome, _schema_43, 'explanation'))
                value__outcome__explanation = ''
            else:
                faults.append(('type', f'{at}/outcome/explanation', value__outcome__explanation, _schema_45, None))
                value__outcome__explanation = ''
            value__outcome = models.SegmentOutcome(kind=value__outcome__kind, explanation=value__outcome__explanation)
        elif value__outcome is UNSET:
            faults.append(('required', f'{at}', value, _schema_36, 'outcome'))
            value__outcome = models.SegmentOutcome(kind='', explanation='')
        else:
            faults.append(('type', f'{at}/outcome', value__outcome, _schema_43, None))
            value__outcome = models.SegmentOutcome(kind='', explanation='')
        value__meta = value.get('meta', UNSET)
        if value__meta is not UNSET:
            if type(value__meta) is dict:
                value__meta__event_range = value__meta.get('event_range', UNSET)
                if value__meta__event_range is not UNSET:
                    if type(value__meta__event_range) is list:
                        if len(value__meta__event_range) < 2:
                            faults.append(('minItems', f'{at}/meta/event_range', value__meta__event_range, _schema_46, None))
                            value__meta__event_range = ('', '',)
                        elif len(value__meta__event_range) > 2:
                            faults.append(('maxItems', f'{at}/meta/event_range', value__meta__event_range, _schema_46, None))
                            value__meta__event_range = ('', '',)
                        else:
                            value__meta__event_range__built = []
                            for value__meta__event_range__index, value__meta__event_range__item in enumerate(value__meta__event_range):
                                if type(value__meta__event_range__item) is str:
                                    pass
                                else:
                                    faults.append(('type', f'{at}/meta/event_range/{value__meta__event_range__index}', value__meta__event_range__item, _schema_7, None))
                                    value__meta__event_range__item = ''
                                value__meta__event_range__built.append(value__meta__event_range__item)
                            value__meta__event_range = tuple(value__meta__event_range__built)
                    elif value__meta__event_range is None:
                        pass
                    else:
                        faults.append(('type', f'{at}/meta/event_range', value__meta__event_range, _schema_46, None))
                        value__meta__event_range = ('', '',)
                value__meta__wall_clock_s = value__meta.get('wall_clock_s', UNSET)
                if value__meta__wall_clock_s is not UNSET:
                    if type(value__meta__wall_clock_s) is int or isinstance(value__meta__wall_clock_s, float):
                        if value__meta__wall_clock_s < -1.7976931348623157e+308:
                            faults.append(('minimum', f'{at}/meta/wall_clock_s', value__meta__wall_clock_s, _schema_47, None))
                        elif value__meta__wall_clock_s > 1.7976931348623157e+308:
                            faults.append(('maximum', f'{at}/meta/wall_clock_s', value__meta__wall_clock_s, _schema_47, None))
                    elif value__meta__wall_clock_s is None:
                        pass
                    else:
                        faults.append(('type', f'{at}/meta/wall_clock_s', value__meta__wall_clock_s, _schema_47, None))
                        value__meta__wall_clock_s = 0
                value__meta__tokens_in = value__meta.get('tokens_in', UNSET)
                if value__meta__tokens_in is not UNSET:
                    if type(value__meta__tokens_in) is int or type(value__meta__tokens_in) is float and value__meta__tokens_in.is_integer():
                        if value__meta__tokens_in < -9007199254740991:
                            faults.append(('minimum', f'{at}/meta/tokens_in', value__meta__tokens_in, _schema_48, None))
                        elif value__meta__tokens_in > 9007199254740991:
                            faults.append(('maximum', f'{at}/meta/tokens_in', value__meta__tokens_in, _schema_48, None))
                    elif value__meta__tokens_in is None:
                        pass
                    else:
                        faults.append(('type', f'{at}/meta/tokens_in', value__meta__tokens_in, _schema_48, None))
                        value__meta__tokens_in = 0
                value__meta__tokens_out = value__meta.get('tokens_out', UNSET)
                if value__meta__tokens_out is not UNSET:
                    if type(value__meta__tokens_out) is int or type(value__meta__tokens_out) is float and value__meta__tokens_out.is_integer():
                        if value__meta__tokens_out < -9007199254740991:
                            faults.append(('minimum', f'{at}/meta/tokens_out', value__meta__tokens_out, _schema_48, None))
                        elif value__meta__tokens_out > 9007199254740991:
                            faults.append(('maximum', f'{at}/meta/tokens_out', value__meta__tokens_out, _schema_48, None))
                    elif value__meta__tokens_out is None:
                        pass
                    else:
                        faults.append(('type', f'{at}/meta/tokens_out', value__meta__tokens_out, _schema_48, None))
                        value__meta__tokens_out = 0
                value__meta__model = value__meta.get('model', UNSET)
                if value__meta__model is not UNSET:
                    if type(value__meta__model) is str:
                        pass
                    elif value__meta__model is None:
                        pass
                    else:
                        faults.append(('type', f'{at}/meta/model', value__meta__model, _schema_12, None))
                        value__meta__model = ''
                value__meta = models.SegmentMeta(event_range=value__meta__event_range, wall_clock_s=value__meta__wall_clock_s, tokens_in=value__meta__tokens_in, tokens_out=value__meta__tokens_out, model=value__meta__model)
            elif value__meta is None:
                pass
            else:
                faults.append(('type', f'{at}/meta', value__meta, _schema_49, None))
                value__meta = models.SegmentMeta()
        value__children = value.get('children', UNSET)
        if value__children is not UNSET:
            if type(value__children) is list:
                value__children__built = []
                for value__children__index, value__children__item in enumerate(value__children):
                    value__children__item = _segment(value__children__item, f'{at}/children/{value__children__index}', faults)
                    value__children__built.append(value__children__item)
                value__children = value__children__built
            elif value__children is None:
                pass
            else:
                faults.append(('type', f'{at}/children', value__children, _schema_50, None))
                value__children = []
        value = models.Segment(id=value__id, trigger=value__trigger, goal=value__goal, outcome=value__outcome, meta=value__meta, children=value__children)
    else:
        faults.append(('type', f'{at}', value, _schema_36, None))
        value = models.Segment(id='', trigger=models.Trigger(kind='', source=''), goal=models.Goal(text='', kind=''), outcome=models.SegmentOutcome(kind='', explanation=''))
    return value


VALIDATORS: dict[str, Callable[[Any, str, list[Fault]], Any]] = {
    'action-outcome': _action_outcome,
    'operation-outcome': _operation_outcome,
    'journal-header': _journal_header,
    'journal-entry': _journal_entry,
    'analysis': _analysis,
    'segment': _segment,
}
