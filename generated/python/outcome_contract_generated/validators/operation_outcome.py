"""Generated from schemas/ by `nox -s generate`. Do not edit."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


REGEX_PATTERNS = {
    '\\n': re.compile('\\n'),
    '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$': re.compile('^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])\\Z'),
    '^[^\\x00]*$': re.compile('^[^\\x00]*\\Z'),
    '^[a-z][a-z0-9_-]*$': re.compile('^[a-z][a-z0-9_-]*\\Z')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'OperationOutcome', 'type': 'object', 'required': ['type', 'id', 'parentId', 'timestamp', 'operationId', 'capability', 'operation', 'result', 'durationMs', 'evidence'], 'additionalProperties': False, 'properties': {'type': {'type': 'string', 'const': 'operation_outcome'}, 'id': {'type': 'string'}, 'parentId': {'type': ['string', 'null']}, 'timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'operationId': {'type': 'string', 'title': 'an id without NUL', 'minLength': 1, 'pattern': '^[^\\x00]*$'}, 'capability': {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'operation': {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'result': {'type': 'string', 'enum': ['succeeded', 'failed', 'cancelled']}, 'durationMs': {'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}, 'evidence': {}}, 'definitions': {'Result': {'type': 'string', 'enum': ['succeeded', 'failed', 'cancelled']}, 'Timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'Name': {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'Count': {'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['type', 'id', 'parentId', 'timestamp', 'operationId', 'capability', 'operation', 'result', 'durationMs', 'evidence']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'OperationOutcome', 'type': 'object', 'required': ['type', 'id', 'parentId', 'timestamp', 'operationId', 'capability', 'operation', 'result', 'durationMs', 'evidence'], 'additionalProperties': False, 'properties': {'type': {'type': 'string', 'const': 'operation_outcome'}, 'id': {'type': 'string'}, 'parentId': {'type': ['string', 'null']}, 'timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'operationId': {'type': 'string', 'title': 'an id without NUL', 'minLength': 1, 'pattern': '^[^\\x00]*$'}, 'capability': {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'operation': {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'result': {'type': 'string', 'enum': ['succeeded', 'failed', 'cancelled']}, 'durationMs': {'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}, 'evidence': {}}, 'definitions': {'Result': {'type': 'string', 'enum': ['succeeded', 'failed', 'cancelled']}, 'Timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'Name': {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'Count': {'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}}}, rule='required'))
        data_keys = set(data.keys())
        if "type" in data_keys:
            data_keys.remove("type")
            data__type = data["type"]
            if not isinstance(data__type, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".type must be string", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'type': 'string', 'const': 'operation_outcome'}, rule='type'))
            if not (isinstance(data__type, str) and data__type == 'operation_outcome'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".type must be same as const definition: operation_outcome", value=data__type, name="" + (name_prefix or "data") + ".type", definition={'type': 'string', 'const': 'operation_outcome'}, rule='const'))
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
        if "operationId" in data_keys:
            data_keys.remove("operationId")
            data__operationId = data["operationId"]
            if not isinstance(data__operationId, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".operationId must be string", value=data__operationId, name="" + (name_prefix or "data") + ".operationId", definition={'type': 'string', 'title': 'an id without NUL', 'minLength': 1, 'pattern': '^[^\\x00]*$'}, rule='type'))
            if isinstance(data__operationId, str):
                data__operationId_len = len(data__operationId)
                if data__operationId_len < 1:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".operationId must be longer than or equal to 1 characters", value=data__operationId, name="" + (name_prefix or "data") + ".operationId", definition={'type': 'string', 'title': 'an id without NUL', 'minLength': 1, 'pattern': '^[^\\x00]*$'}, rule='minLength'))
                if not REGEX_PATTERNS['^[^\\x00]*$'].search(data__operationId):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".operationId must match pattern ^[^\\x00]*$", value=data__operationId, name="" + (name_prefix or "data") + ".operationId", definition={'type': 'string', 'title': 'an id without NUL', 'minLength': 1, 'pattern': '^[^\\x00]*$'}, rule='pattern'))
        if "capability" in data_keys:
            data_keys.remove("capability")
            data__capability = data["capability"]
            if not isinstance(data__capability, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".capability must be string", value=data__capability, name="" + (name_prefix or "data") + ".capability", definition={'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='type'))
            try:
                if not isinstance(data__capability, (str)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".capability must be string", value=data__capability, name="" + (name_prefix or "data") + ".capability", definition={'type': 'string', 'pattern': '\\n'}, rule='type')
                if isinstance(data__capability, str):
                    if not REGEX_PATTERNS['\\n'].search(data__capability):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".capability must match pattern \\n", value=data__capability, name="" + (name_prefix or "data") + ".capability", definition={'type': 'string', 'pattern': '\\n'}, rule='pattern')
            except (JsonSchemaValueException, JsonSchemaValuesException): pass
            else:
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".capability must NOT match a disallowed definition", value=data__capability, name="" + (name_prefix or "data") + ".capability", definition={'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='not'))
            if isinstance(data__capability, str):
                data__capability_len = len(data__capability)
                if data__capability_len > 64:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".capability must be shorter than or equal to 64 characters", value=data__capability, name="" + (name_prefix or "data") + ".capability", definition={'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='maxLength'))
                if not REGEX_PATTERNS['^[a-z][a-z0-9_-]*$'].search(data__capability):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".capability must match pattern ^[a-z][a-z0-9_-]*$", value=data__capability, name="" + (name_prefix or "data") + ".capability", definition={'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='pattern'))
        if "operation" in data_keys:
            data_keys.remove("operation")
            data__operation = data["operation"]
            if not isinstance(data__operation, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".operation must be string", value=data__operation, name="" + (name_prefix or "data") + ".operation", definition={'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='type'))
            try:
                if not isinstance(data__operation, (str)):
                    raise JsonSchemaValueException("" + (name_prefix or "data") + ".operation must be string", value=data__operation, name="" + (name_prefix or "data") + ".operation", definition={'type': 'string', 'pattern': '\\n'}, rule='type')
                if isinstance(data__operation, str):
                    if not REGEX_PATTERNS['\\n'].search(data__operation):
                        raise JsonSchemaValueException("" + (name_prefix or "data") + ".operation must match pattern \\n", value=data__operation, name="" + (name_prefix or "data") + ".operation", definition={'type': 'string', 'pattern': '\\n'}, rule='pattern')
            except (JsonSchemaValueException, JsonSchemaValuesException): pass
            else:
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".operation must NOT match a disallowed definition", value=data__operation, name="" + (name_prefix or "data") + ".operation", definition={'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='not'))
            if isinstance(data__operation, str):
                data__operation_len = len(data__operation)
                if data__operation_len > 64:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".operation must be shorter than or equal to 64 characters", value=data__operation, name="" + (name_prefix or "data") + ".operation", definition={'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='maxLength'))
                if not REGEX_PATTERNS['^[a-z][a-z0-9_-]*$'].search(data__operation):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".operation must match pattern ^[a-z][a-z0-9_-]*$", value=data__operation, name="" + (name_prefix or "data") + ".operation", definition={'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, rule='pattern'))
        if "result" in data_keys:
            data_keys.remove("result")
            data__result = data["result"]
            if not isinstance(data__result, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".result must be string", value=data__result, name="" + (name_prefix or "data") + ".result", definition={'type': 'string', 'enum': ['succeeded', 'failed', 'cancelled']}, rule='type'))
            if not (isinstance(data__result, str) and data__result == 'succeeded' or isinstance(data__result, str) and data__result == 'failed' or isinstance(data__result, str) and data__result == 'cancelled'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".result must be one of ['succeeded', 'failed', 'cancelled']", value=data__result, name="" + (name_prefix or "data") + ".result", definition={'type': 'string', 'enum': ['succeeded', 'failed', 'cancelled']}, rule='enum'))
        if "durationMs" in data_keys:
            data_keys.remove("durationMs")
            data__durationMs = data["durationMs"]
            if not isinstance(data__durationMs, (int)) and not (isinstance(data__durationMs, float) and data__durationMs.is_integer()) or isinstance(data__durationMs, bool):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".durationMs must be integer", value=data__durationMs, name="" + (name_prefix or "data") + ".durationMs", definition={'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}, rule='type'))
            if isinstance(data__durationMs, (int, float, Decimal)) and not isinstance(data__durationMs, bool):
                if data__durationMs < 0:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".durationMs must be bigger than or equal to 0", value=data__durationMs, name="" + (name_prefix or "data") + ".durationMs", definition={'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}, rule='minimum'))
                if data__durationMs > 9007199254740991:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".durationMs must be smaller than or equal to 9007199254740991", value=data__durationMs, name="" + (name_prefix or "data") + ".durationMs", definition={'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}, rule='maximum'))
        if "evidence" in data_keys:
            data_keys.remove("evidence")
            data__evidence = data["evidence"]
        if data_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must not contain "+str(data_keys)+" properties", value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'OperationOutcome', 'type': 'object', 'required': ['type', 'id', 'parentId', 'timestamp', 'operationId', 'capability', 'operation', 'result', 'durationMs', 'evidence'], 'additionalProperties': False, 'properties': {'type': {'type': 'string', 'const': 'operation_outcome'}, 'id': {'type': 'string'}, 'parentId': {'type': ['string', 'null']}, 'timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'operationId': {'type': 'string', 'title': 'an id without NUL', 'minLength': 1, 'pattern': '^[^\\x00]*$'}, 'capability': {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'operation': {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'result': {'type': 'string', 'enum': ['succeeded', 'failed', 'cancelled']}, 'durationMs': {'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}, 'evidence': {}}, 'definitions': {'Result': {'type': 'string', 'enum': ['succeeded', 'failed', 'cancelled']}, 'Timestamp': {'title': 'an RFC 3339 time on a real date, with a zone, such as 2026-08-12T12:00:00Z or 2026-08-12T14:00:00+02:00', 'type': 'string', 'pattern': '^(?:[0-9]{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)|(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)-02-29)[Tt](?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\\.[0-9]+|)(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'Name': {'title': 'a lowercase name: a-z first, then a-z, 0-9, _ or -', 'type': 'string', 'maxLength': 64, 'pattern': '^[a-z][a-z0-9_-]*$', 'not': {'type': 'string', 'pattern': '\\n'}}, 'Count': {'type': 'integer', 'minimum': 0, 'maximum': 9007199254740991}}}, rule='additionalProperties'))
    if errors: raise JsonSchemaValuesException(errors)
    return data
