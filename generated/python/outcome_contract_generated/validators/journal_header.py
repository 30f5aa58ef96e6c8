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
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'JournalHeader', 'type': 'object', 'required': ['type', 'version', 'id', 'timestamp', 'cwd'], 'properties': {'type': {'type': 'string', 'const': 'session'}, 'version': {'type': 'integer', 'enum': [1, 2]}, 'id': {'type': 'string'}, 'timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'cwd': {'type': 'string'}}, 'definitions': {'Timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['type', 'version', 'id', 'timestamp', 'cwd']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'JournalHeader', 'type': 'object', 'required': ['type', 'version', 'id', 'timestamp', 'cwd'], 'properties': {'type': {'type': 'string', 'const': 'session'}, 'version': {'type': 'integer', 'enum': [1, 2]}, 'id': {'type': 'string'}, 'timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'cwd': {'type': 'string'}}, 'definitions': {'Timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}}}, rule='required'))
        data_keys = set(data.keys())
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'type': 'string', 'const': 'session'}, rule='type'))
            if not (isinstance(data__type, str) and data__type == 'session'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".type must be same as const definition: session", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'type': 'string', 'const': 'session'}, rule='const'))
        if "version" in data_keys:
            data_keys.remove("version")
            data__version = data["version"]
            if not isinstance(data__version, (int)) and not (isinstance(data__version, float) and data__version.is_integer()) or isinstance(data__version, bool):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".version must be integer", value=data__version, name="" + (name_prefix or "data") + ".version", definition={'type': 'integer', 'enum': [1, 2]}, rule='type'))
            if not (isinstance(data__version, (int, float)) and not isinstance(data__version, bool) and data__version == 1 or isinstance(data__version, (int, float)) and not isinstance(data__version, bool) and data__version == 2):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".version must be one of [1, 2]", value=data__version, name="" + (name_prefix or "data") + ".version", definition={'type': 'integer', 'enum': [1, 2]}, rule='enum'))
        if "id" in data_keys:
            data_keys.remove("id")
            data__id = data["id"]
            if not isinstance(data__id, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".id must be string", value=data__id, name="" + (name_prefix or "data") + ".id", definition={'type': 'string'}, rule='type'))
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
        if "cwd" in data_keys:
            data_keys.remove("cwd")
            data__cwd = data["cwd"]
            if not isinstance(data__cwd, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".cwd must be string", value=data__cwd, name="" + (name_prefix or "data") + ".cwd", definition={'type': 'string'}, rule='type'))
    if errors: raise JsonSchemaValuesException(errors)
    return data
