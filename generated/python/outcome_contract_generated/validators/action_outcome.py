"""Generated from schemas/ by `nox -s generate`. Do not edit."""

VERSION = "2.22.3"
from decimal import Decimal
import re
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException


REGEX_PATTERNS = {
    '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]': re.compile('[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]')
}

NoneType = type(None)

def validate(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'ActionOutcome', 'type': 'object', 'required': ['ax', 'action', 'effect', 'audience', 'target', 'state', 'summary', 'postcondition', 'receipt', 'next'], 'properties': {'ax': {'type': 'string', 'const': 'outcome/1'}, 'action': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'effect': {'type': 'string', 'enum': ['private', 'others']}, 'audience': {'type': 'object', 'required': ['only', 'who'], 'properties': {'only': {'type': 'boolean'}, 'who': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'target': {'type': ['object', 'null'], 'required': ['kind', 'id'], 'properties': {'kind': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'name': {'type': 'string'}}}, 'state': {'type': 'string', 'enum': ['done', 'queued', 'planned', 'needs-human', 'uncertain', 'refused', 'failed']}, 'summary': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'postcondition': {'type': 'object', 'required': ['checked', 'holds', 'how'], 'properties': {'checked': {'type': 'boolean'}, 'holds': {'type': ['boolean', 'null']}, 'how': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'receipt': {'type': ['object', 'null'], 'required': ['id', 'at', 'by', 'why'], 'properties': {'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'at': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'by': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'type': ['string', 'null']}}}, 'next': {'type': 'array', 'maxItems': 1000, 'items': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}}, 'error': {'type': 'object', 'required': ['code', 'exit', 'thing', 'problem', 'fix', 'message'], 'properties': {'code': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'exit': {'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'thing': {'type': 'string'}, 'problem': {'type': 'string'}, 'fix': {'type': ['string', 'null']}, 'message': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'human': {'type': 'object', 'required': ['reason', 'resume'], 'properties': {'reason': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'resume': {'$ref': '#/definitions/NextStep'}}}}, 'definitions': {'Effect': {'type': 'string', 'enum': ['private', 'others']}, 'State': {'type': 'string', 'enum': ['done', 'queued', 'planned', 'needs-human', 'uncertain', 'refused', 'failed']}, 'Audience': {'type': 'object', 'required': ['only', 'who'], 'properties': {'only': {'type': 'boolean'}, 'who': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'Target': {'type': ['object', 'null'], 'required': ['kind', 'id'], 'properties': {'kind': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'name': {'type': 'string'}}}, 'Postcondition': {'type': 'object', 'required': ['checked', 'holds', 'how'], 'properties': {'checked': {'type': 'boolean'}, 'holds': {'type': ['boolean', 'null']}, 'how': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'Receipt': {'type': ['object', 'null'], 'required': ['id', 'at', 'by', 'why'], 'properties': {'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'at': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'by': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'type': ['string', 'null']}}}, 'NextStep': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}, 'ActionError': {'type': 'object', 'required': ['code', 'exit', 'thing', 'problem', 'fix', 'message'], 'properties': {'code': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'exit': {'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'thing': {'type': 'string'}, 'problem': {'type': 'string'}, 'fix': {'type': ['string', 'null']}, 'message': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'Human': {'type': 'object', 'required': ['reason', 'resume'], 'properties': {'reason': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'resume': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}}}, 'NotBlank': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'}, 'Text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['ax', 'action', 'effect', 'audience', 'target', 'state', 'summary', 'postcondition', 'receipt', 'next']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'ActionOutcome', 'type': 'object', 'required': ['ax', 'action', 'effect', 'audience', 'target', 'state', 'summary', 'postcondition', 'receipt', 'next'], 'properties': {'ax': {'type': 'string', 'const': 'outcome/1'}, 'action': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'effect': {'type': 'string', 'enum': ['private', 'others']}, 'audience': {'type': 'object', 'required': ['only', 'who'], 'properties': {'only': {'type': 'boolean'}, 'who': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'target': {'type': ['object', 'null'], 'required': ['kind', 'id'], 'properties': {'kind': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'name': {'type': 'string'}}}, 'state': {'type': 'string', 'enum': ['done', 'queued', 'planned', 'needs-human', 'uncertain', 'refused', 'failed']}, 'summary': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'postcondition': {'type': 'object', 'required': ['checked', 'holds', 'how'], 'properties': {'checked': {'type': 'boolean'}, 'holds': {'type': ['boolean', 'null']}, 'how': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'receipt': {'type': ['object', 'null'], 'required': ['id', 'at', 'by', 'why'], 'properties': {'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'at': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'by': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'type': ['string', 'null']}}}, 'next': {'type': 'array', 'maxItems': 1000, 'items': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}}, 'error': {'type': 'object', 'required': ['code', 'exit', 'thing', 'problem', 'fix', 'message'], 'properties': {'code': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'exit': {'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'thing': {'type': 'string'}, 'problem': {'type': 'string'}, 'fix': {'type': ['string', 'null']}, 'message': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'human': {'type': 'object', 'required': ['reason', 'resume'], 'properties': {'reason': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'resume': {'$ref': '#/definitions/NextStep'}}}}, 'definitions': {'Effect': {'type': 'string', 'enum': ['private', 'others']}, 'State': {'type': 'string', 'enum': ['done', 'queued', 'planned', 'needs-human', 'uncertain', 'refused', 'failed']}, 'Audience': {'type': 'object', 'required': ['only', 'who'], 'properties': {'only': {'type': 'boolean'}, 'who': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'Target': {'type': ['object', 'null'], 'required': ['kind', 'id'], 'properties': {'kind': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'name': {'type': 'string'}}}, 'Postcondition': {'type': 'object', 'required': ['checked', 'holds', 'how'], 'properties': {'checked': {'type': 'boolean'}, 'holds': {'type': ['boolean', 'null']}, 'how': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'Receipt': {'type': ['object', 'null'], 'required': ['id', 'at', 'by', 'why'], 'properties': {'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'at': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'by': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'type': ['string', 'null']}}}, 'NextStep': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}, 'ActionError': {'type': 'object', 'required': ['code', 'exit', 'thing', 'problem', 'fix', 'message'], 'properties': {'code': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'exit': {'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'thing': {'type': 'string'}, 'problem': {'type': 'string'}, 'fix': {'type': ['string', 'null']}, 'message': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, 'Human': {'type': 'object', 'required': ['reason', 'resume'], 'properties': {'reason': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'resume': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}}}, 'NotBlank': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'}, 'Text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='required'))
        data_keys = set(data.keys())
        if "ax" in data_keys:
            data_keys.remove("ax")
            data__ax = data["ax"]
            if not isinstance(data__ax, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".ax must be string", value=data__ax, name="" + (name_prefix or "data") + ".ax", definition={'type': 'string', 'const': 'outcome/1'}, rule='type'))
            if not (isinstance(data__ax, str) and data__ax == 'outcome/1'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".ax must be same as const definition: outcome/1", value=data__ax, name="" + (name_prefix or "data") + ".ax", definition={'type': 'string', 'const': 'outcome/1'}, rule='const'))
        if "action" in data_keys:
            data_keys.remove("action")
            data__action = data["action"]
            if not isinstance(data__action, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".action must be string", value=data__action, name="" + (name_prefix or "data") + ".action", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__action, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__action):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".action must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__action, name="" + (name_prefix or "data") + ".action", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "effect" in data_keys:
            data_keys.remove("effect")
            data__effect = data["effect"]
            if not isinstance(data__effect, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".effect must be string", value=data__effect, name="" + (name_prefix or "data") + ".effect", definition={'type': 'string', 'enum': ['private', 'others']}, rule='type'))
            if not (isinstance(data__effect, str) and data__effect == 'private' or isinstance(data__effect, str) and data__effect == 'others'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".effect must be one of ['private', 'others']", value=data__effect, name="" + (name_prefix or "data") + ".effect", definition={'type': 'string', 'enum': ['private', 'others']}, rule='enum'))
        if "audience" in data_keys:
            data_keys.remove("audience")
            data__audience = data["audience"]
            try:
                validate___definitions_audience(data__audience, custom_formats, (name_prefix or "data") + ".audience")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
        if "target" in data_keys:
            data_keys.remove("target")
            data__target = data["target"]
            try:
                validate___definitions_target(data__target, custom_formats, (name_prefix or "data") + ".target")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
        if "state" in data_keys:
            data_keys.remove("state")
            data__state = data["state"]
            if not isinstance(data__state, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".state must be string", value=data__state, name="" + (name_prefix or "data") + ".state", definition={'type': 'string', 'enum': ['done', 'queued', 'planned', 'needs-human', 'uncertain', 'refused', 'failed']}, rule='type'))
            if not (isinstance(data__state, str) and data__state == 'done' or isinstance(data__state, str) and data__state == 'queued' or isinstance(data__state, str) and data__state == 'planned' or isinstance(data__state, str) and data__state == 'needs-human' or isinstance(data__state, str) and data__state == 'uncertain' or isinstance(data__state, str) and data__state == 'refused' or isinstance(data__state, str) and data__state == 'failed'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".state must be one of ['done', 'queued', 'planned', 'needs-human', 'uncertain', 'refused', 'failed']", value=data__state, name="" + (name_prefix or "data") + ".state", definition={'type': 'string', 'enum': ['done', 'queued', 'planned', 'needs-human', 'uncertain', 'refused', 'failed']}, rule='enum'))
        if "summary" in data_keys:
            data_keys.remove("summary")
            data__summary = data["summary"]
            if not isinstance(data__summary, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".summary must be string", value=data__summary, name="" + (name_prefix or "data") + ".summary", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__summary, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__summary):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".summary must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__summary, name="" + (name_prefix or "data") + ".summary", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "postcondition" in data_keys:
            data_keys.remove("postcondition")
            data__postcondition = data["postcondition"]
            try:
                validate___definitions_postcondition(data__postcondition, custom_formats, (name_prefix or "data") + ".postcondition")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
        if "receipt" in data_keys:
            data_keys.remove("receipt")
            data__receipt = data["receipt"]
            try:
                validate___definitions_receipt(data__receipt, custom_formats, (name_prefix or "data") + ".receipt")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
        if "next" in data_keys:
            data_keys.remove("next")
            data__next = data["next"]
            if not isinstance(data__next, (list, tuple)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".next must be array", value=data__next, name="" + (name_prefix or "data") + ".next", definition={'type': 'array', 'maxItems': 1000, 'items': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}}, rule='type'))
            data__next_is_list = isinstance(data__next, (list, tuple))
            if data__next_is_list:
                data__next_len = len(data__next)
                if data__next_len > 1000:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".next must contain less than or equal to 1000 items", value=data__next, name="" + (name_prefix or "data") + ".next", definition={'type': 'array', 'maxItems': 1000, 'items': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}}, rule='maxItems'))
                for data__next_x, data__next_item in enumerate(data__next):
                    try:
                        validate___definitions_nextstep(data__next_item, custom_formats, (name_prefix or "data") + ".next[{data__next_x}]".format(**locals()))
                    except JsonSchemaValuesException as e:
                        errors.extend(e.errors)
        if "error" in data_keys:
            data_keys.remove("error")
            data__error = data["error"]
            try:
                validate___definitions_actionerror(data__error, custom_formats, (name_prefix or "data") + ".error")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
        if "human" in data_keys:
            data_keys.remove("human")
            data__human = data["human"]
            try:
                validate___definitions_human(data__human, custom_formats, (name_prefix or "data") + ".human")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_human(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['reason', 'resume'], 'properties': {'reason': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'resume': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['reason', 'resume']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['reason', 'resume'], 'properties': {'reason': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'resume': {'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}}}, rule='required'))
        data_keys = set(data.keys())
        if "reason" in data_keys:
            data_keys.remove("reason")
            data__reason = data["reason"]
            if not isinstance(data__reason, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".reason must be string", value=data__reason, name="" + (name_prefix or "data") + ".reason", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__reason, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__reason):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".reason must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__reason, name="" + (name_prefix or "data") + ".reason", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "resume" in data_keys:
            data_keys.remove("resume")
            data__resume = data["resume"]
            try:
                validate___definitions_nextstep(data__resume, custom_formats, (name_prefix or "data") + ".resume")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_actionerror(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['code', 'exit', 'thing', 'problem', 'fix', 'message'], 'properties': {'code': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'exit': {'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'thing': {'type': 'string'}, 'problem': {'type': 'string'}, 'fix': {'type': ['string', 'null']}, 'message': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['code', 'exit', 'thing', 'problem', 'fix', 'message']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['code', 'exit', 'thing', 'problem', 'fix', 'message'], 'properties': {'code': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'exit': {'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'thing': {'type': 'string'}, 'problem': {'type': 'string'}, 'fix': {'type': ['string', 'null']}, 'message': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='required'))
        data_keys = set(data.keys())
        if "code" in data_keys:
            data_keys.remove("code")
            data__code = data["code"]
            if not isinstance(data__code, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".code must be string", value=data__code, name="" + (name_prefix or "data") + ".code", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__code, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__code):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".code must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__code, name="" + (name_prefix or "data") + ".code", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "exit" in data_keys:
            data_keys.remove("exit")
            data__exit = data["exit"]
            if not isinstance(data__exit, (int)) and not (isinstance(data__exit, float) and data__exit.is_integer()) or isinstance(data__exit, bool):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".exit must be integer", value=data__exit, name="" + (name_prefix or "data") + ".exit", definition={'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}, rule='type'))
            if isinstance(data__exit, (int, float, Decimal)) and not isinstance(data__exit, bool):
                if data__exit < -9007199254740991:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".exit must be bigger than or equal to -9007199254740991", value=data__exit, name="" + (name_prefix or "data") + ".exit", definition={'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}, rule='minimum'))
                if data__exit > 9007199254740991:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".exit must be smaller than or equal to 9007199254740991", value=data__exit, name="" + (name_prefix or "data") + ".exit", definition={'type': 'integer', 'minimum': -9007199254740991, 'maximum': 9007199254740991}, rule='maximum'))
        if "thing" in data_keys:
            data_keys.remove("thing")
            data__thing = data["thing"]
            if not isinstance(data__thing, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".thing must be string", value=data__thing, name="" + (name_prefix or "data") + ".thing", definition={'type': 'string'}, rule='type'))
        if "problem" in data_keys:
            data_keys.remove("problem")
            data__problem = data["problem"]
            if not isinstance(data__problem, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".problem must be string", value=data__problem, name="" + (name_prefix or "data") + ".problem", definition={'type': 'string'}, rule='type'))
        if "fix" in data_keys:
            data_keys.remove("fix")
            data__fix = data["fix"]
            if not isinstance(data__fix, (str, NoneType)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".fix must be string or null", value=data__fix, name="" + (name_prefix or "data") + ".fix", definition={'type': ['string', 'null']}, rule='type'))
        if "message" in data_keys:
            data_keys.remove("message")
            data__message = data["message"]
            if not isinstance(data__message, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".message must be string", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__message, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__message):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".message must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__message, name="" + (name_prefix or "data") + ".message", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_nextstep(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['command', 'why']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['command', 'why'], 'properties': {'command': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'sourceCheckout': {'type': 'boolean', 'const': True}}}, rule='required'))
        data_keys = set(data.keys())
        if "command" in data_keys:
            data_keys.remove("command")
            data__command = data["command"]
            if not isinstance(data__command, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".command must be string", value=data__command, name="" + (name_prefix or "data") + ".command", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__command, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__command):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".command must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__command, name="" + (name_prefix or "data") + ".command", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "why" in data_keys:
            data_keys.remove("why")
            data__why = data["why"]
            if not isinstance(data__why, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".why must be string", value=data__why, name="" + (name_prefix or "data") + ".why", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__why, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__why):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".why must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__why, name="" + (name_prefix or "data") + ".why", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "sourceCheckout" in data_keys:
            data_keys.remove("sourceCheckout")
            data__sourceCheckout = data["sourceCheckout"]
            if not isinstance(data__sourceCheckout, (bool)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".sourceCheckout must be boolean", value=data__sourceCheckout, name="" + (name_prefix or "data") + ".sourceCheckout", definition={'type': 'boolean', 'const': True}, rule='type'))
            if not (isinstance(data__sourceCheckout, bool) and data__sourceCheckout is True):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".sourceCheckout must be same as const definition: True", value=data__sourceCheckout, name="" + (name_prefix or "data") + ".sourceCheckout", definition={'type': 'boolean', 'const': True}, rule='const'))
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_receipt(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict, NoneType)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object or null", value=data, name="" + (name_prefix or "data") + "", definition={'type': ['object', 'null'], 'required': ['id', 'at', 'by', 'why'], 'properties': {'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'at': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'by': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'type': ['string', 'null']}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['id', 'at', 'by', 'why']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': ['object', 'null'], 'required': ['id', 'at', 'by', 'why'], 'properties': {'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'at': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'by': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'why': {'type': ['string', 'null']}}}, rule='required'))
        data_keys = set(data.keys())
        if "id" in data_keys:
            data_keys.remove("id")
            data__id = data["id"]
            if not isinstance(data__id, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".id must be string", value=data__id, name="" + (name_prefix or "data") + ".id", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__id, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__id):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".id must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__id, name="" + (name_prefix or "data") + ".id", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "at" in data_keys:
            data_keys.remove("at")
            data__at = data["at"]
            if not isinstance(data__at, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".at must be string", value=data__at, name="" + (name_prefix or "data") + ".at", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__at, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__at):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".at must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__at, name="" + (name_prefix or "data") + ".at", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "by" in data_keys:
            data_keys.remove("by")
            data__by = data["by"]
            if not isinstance(data__by, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".by must be string", value=data__by, name="" + (name_prefix or "data") + ".by", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__by, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__by):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".by must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__by, name="" + (name_prefix or "data") + ".by", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "why" in data_keys:
            data_keys.remove("why")
            data__why = data["why"]
            if not isinstance(data__why, (str, NoneType)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".why must be string or null", value=data__why, name="" + (name_prefix or "data") + ".why", definition={'type': ['string', 'null']}, rule='type'))
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_postcondition(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['checked', 'holds', 'how'], 'properties': {'checked': {'type': 'boolean'}, 'holds': {'type': ['boolean', 'null']}, 'how': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['checked', 'holds', 'how']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['checked', 'holds', 'how'], 'properties': {'checked': {'type': 'boolean'}, 'holds': {'type': ['boolean', 'null']}, 'how': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='required'))
        data_keys = set(data.keys())
        if "checked" in data_keys:
            data_keys.remove("checked")
            data__checked = data["checked"]
            if not isinstance(data__checked, (bool)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".checked must be boolean", value=data__checked, name="" + (name_prefix or "data") + ".checked", definition={'type': 'boolean'}, rule='type'))
        if "holds" in data_keys:
            data_keys.remove("holds")
            data__holds = data["holds"]
            if not isinstance(data__holds, (bool, NoneType)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".holds must be boolean or null", value=data__holds, name="" + (name_prefix or "data") + ".holds", definition={'type': ['boolean', 'null']}, rule='type'))
        if "how" in data_keys:
            data_keys.remove("how")
            data__how = data["how"]
            if not isinstance(data__how, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".how must be string", value=data__how, name="" + (name_prefix or "data") + ".how", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__how, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__how):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".how must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__how, name="" + (name_prefix or "data") + ".how", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_target(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict, NoneType)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object or null", value=data, name="" + (name_prefix or "data") + "", definition={'type': ['object', 'null'], 'required': ['kind', 'id'], 'properties': {'kind': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'name': {'type': 'string'}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['kind', 'id']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': ['object', 'null'], 'required': ['kind', 'id'], 'properties': {'kind': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'id': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, 'name': {'type': 'string'}}}, rule='required'))
        data_keys = set(data.keys())
        if "kind" in data_keys:
            data_keys.remove("kind")
            data__kind = data["kind"]
            if not isinstance(data__kind, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be string", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__kind, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__kind):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".kind must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "id" in data_keys:
            data_keys.remove("id")
            data__id = data["id"]
            if not isinstance(data__id, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".id must be string", value=data__id, name="" + (name_prefix or "data") + ".id", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__id, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__id):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".id must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__id, name="" + (name_prefix or "data") + ".id", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
        if "name" in data_keys:
            data_keys.remove("name")
            data__name = data["name"]
            if not isinstance(data__name, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".name must be string", value=data__name, name="" + (name_prefix or "data") + ".name", definition={'type': 'string'}, rule='type'))
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_audience(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['only', 'who'], 'properties': {'only': {'type': 'boolean'}, 'who': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['only', 'who']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['only', 'who'], 'properties': {'only': {'type': 'boolean'}, 'who': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='required'))
        data_keys = set(data.keys())
        if "only" in data_keys:
            data_keys.remove("only")
            data__only = data["only"]
            if not isinstance(data__only, (bool)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".only must be boolean", value=data__only, name="" + (name_prefix or "data") + ".only", definition={'type': 'boolean'}, rule='type'))
        if "who" in data_keys:
            data_keys.remove("who")
            data__who = data["who"]
            if not isinstance(data__who, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".who must be string", value=data__who, name="" + (name_prefix or "data") + ".who", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='type'))
            if isinstance(data__who, str):
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__who):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".who must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__who, name="" + (name_prefix or "data") + ".who", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}, rule='pattern'))
    if errors: raise JsonSchemaValuesException(errors)
    return data
