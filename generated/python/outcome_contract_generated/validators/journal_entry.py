"""Generated from schemas/ by `nox -s generate`. Do not edit."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


REGEX_PATTERNS = {
    '\\n': re.compile('\\n'),
    '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$': re.compile('^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'JournalEntry', 'type': 'object', 'required': ['type', 'id', 'parentId', 'timestamp'], 'properties': {'type': {'type': 'string'}, 'id': {'type': 'string'}, 'parentId': {'type': ['string', 'null']}, 'timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}}, 'definitions': {'EntryType': {'type': 'string', 'enum': ['message', 'model_change', 'thinking_level_change', 'retry', 'compaction', 'custom', 'custom_message', 'work_plan', 'subagent']}, 'Timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['type', 'id', 'parentId', 'timestamp']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'JournalEntry', 'type': 'object', 'required': ['type', 'id', 'parentId', 'timestamp'], 'properties': {'type': {'type': 'string'}, 'id': {'type': 'string'}, 'parentId': {'type': ['string', 'null']}, 'timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}}, 'definitions': {'EntryType': {'type': 'string', 'enum': ['message', 'model_change', 'thinking_level_change', 'retry', 'compaction', 'custom', 'custom_message', 'work_plan', 'subagent']}, 'Timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}}}, rule='required'))
        data_keys = set(data.keys())
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'type': 'string'}, rule='type'))
        if "id" in data_keys:
            data_keys.remove("id")
            data__id = data["id"]
            if not isinstance(data__id, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".id must be string", value=data__id, name="" + (name_prefix or "data") + ".id", definition={'type': 'string'}, rule='type'))
        if "parentId" in data_keys:
            data_keys.remove("parentId")
            data__parentId = data["parentId"]
            if not isinstance(data__parentId, (str, NoneType)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".parentId must be string or null", value=data__parentId, name="" + (name_prefix or "data") + ".parentId", definition={'type': ['string', 'null']}, rule='type'))
        if "timestamp" in data_keys:
            data_keys.remove("timestamp")
            data__timestamp = data["timestamp"]
            if not isinstance(data__timestamp, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must be string", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='type'))
            try:
                if not isinstance(data__timestamp, (str)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must be string", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'type': 'string', 'pattern': '\\n'}, rule='type')
                if isinstance(data__timestamp, str):
                    if not REGEX_PATTERNS['\\n'].search(data__timestamp):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must match pattern \\n", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'type': 'string', 'pattern': '\\n'}, rule='pattern')
            except (JsonSchemaValueException, JsonSchemaValuesException): pass
            else:
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must NOT match a disallowed definition", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='not'))
            if isinstance(data__timestamp, str):
                if not REGEX_PATTERNS['^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$'].search(data__timestamp):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".timestamp must match pattern ^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$", value=data__timestamp, name="" + (name_prefix or "data") + ".timestamp", definition={'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='pattern'))
    if errors: raise JsonSchemaValuesException(errors)
    return data
