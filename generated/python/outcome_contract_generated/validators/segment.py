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
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'Segment', 'type': 'object', 'required': ['id', 'trigger', 'goal', 'outcome'], 'properties': {'id': {'type': 'string'}, 'trigger': {'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': 'string', 'enum': ['New', 'Correction']}, 'source': {'type': 'string', 'enum': ['user', 'agent', 'subagent']}}}, 'goal': {'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, 'kind': {'type': 'string', 'enum': ['Plan', 'Action']}}}, 'outcome': {'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': 'string', 'enum': ['Success', 'Failure']}, 'explanation': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}}}, 'meta': {'type': ['object', 'null'], 'properties': {'event_range': {'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, 'wall_clock_s': {'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, 'tokens_in': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'tokens_out': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'model': {'type': ['string', 'null']}}}, 'children': {'type': ['array', 'null'], 'items': {'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'Segment', 'type': 'object', 'required': ['id', 'trigger', 'goal', 'outcome'], 'properties': {'id': {'type': 'string'}, 'trigger': {'$ref': '#/definitions/Trigger'}, 'goal': {'$ref': '#/definitions/Goal'}, 'outcome': {'$ref': '#/definitions/SegmentOutcome'}, 'meta': {'$ref': '#/definitions/SegmentMeta'}, 'children': {'type': ['array', 'null'], 'items': {'$ref': '#'}}}, 'definitions': {'Trigger': {'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': 'string', 'enum': ['New', 'Correction']}, 'source': {'type': 'string', 'enum': ['user', 'agent', 'subagent']}}}, 'Goal': {'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, 'kind': {'type': 'string', 'enum': ['Plan', 'Action']}}}, 'SegmentOutcome': {'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': 'string', 'enum': ['Success', 'Failure']}, 'explanation': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}}}, 'SegmentMeta': {'type': ['object', 'null'], 'properties': {'event_range': {'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, 'wall_clock_s': {'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, 'tokens_in': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'tokens_out': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'model': {'type': ['string', 'null']}}}, 'NotBlank': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'}, 'Text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}}}, 'definitions': {'Trigger': {'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': 'string', 'enum': ['New', 'Correction']}, 'source': {'type': 'string', 'enum': ['user', 'agent', 'subagent']}}}, 'Goal': {'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, 'kind': {'type': 'string', 'enum': ['Plan', 'Action']}}}, 'SegmentOutcome': {'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': 'string', 'enum': ['Success', 'Failure']}, 'explanation': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}}}, 'SegmentMeta': {'type': ['object', 'null'], 'properties': {'event_range': {'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, 'wall_clock_s': {'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, 'tokens_in': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'tokens_out': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'model': {'type': ['string', 'null']}}}, 'NotBlank': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'}, 'Text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['id', 'trigger', 'goal', 'outcome']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'Segment', 'type': 'object', 'required': ['id', 'trigger', 'goal', 'outcome'], 'properties': {'id': {'type': 'string'}, 'trigger': {'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': 'string', 'enum': ['New', 'Correction']}, 'source': {'type': 'string', 'enum': ['user', 'agent', 'subagent']}}}, 'goal': {'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, 'kind': {'type': 'string', 'enum': ['Plan', 'Action']}}}, 'outcome': {'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': 'string', 'enum': ['Success', 'Failure']}, 'explanation': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}}}, 'meta': {'type': ['object', 'null'], 'properties': {'event_range': {'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, 'wall_clock_s': {'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, 'tokens_in': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'tokens_out': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'model': {'type': ['string', 'null']}}}, 'children': {'type': ['array', 'null'], 'items': {'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'Segment', 'type': 'object', 'required': ['id', 'trigger', 'goal', 'outcome'], 'properties': {'id': {'type': 'string'}, 'trigger': {'$ref': '#/definitions/Trigger'}, 'goal': {'$ref': '#/definitions/Goal'}, 'outcome': {'$ref': '#/definitions/SegmentOutcome'}, 'meta': {'$ref': '#/definitions/SegmentMeta'}, 'children': {'type': ['array', 'null'], 'items': {'$ref': '#'}}}, 'definitions': {'Trigger': {'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': 'string', 'enum': ['New', 'Correction']}, 'source': {'type': 'string', 'enum': ['user', 'agent', 'subagent']}}}, 'Goal': {'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, 'kind': {'type': 'string', 'enum': ['Plan', 'Action']}}}, 'SegmentOutcome': {'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': 'string', 'enum': ['Success', 'Failure']}, 'explanation': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}}}, 'SegmentMeta': {'type': ['object', 'null'], 'properties': {'event_range': {'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, 'wall_clock_s': {'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, 'tokens_in': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'tokens_out': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'model': {'type': ['string', 'null']}}}, 'NotBlank': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'}, 'Text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}}}, 'definitions': {'Trigger': {'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': 'string', 'enum': ['New', 'Correction']}, 'source': {'type': 'string', 'enum': ['user', 'agent', 'subagent']}}}, 'Goal': {'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, 'kind': {'type': 'string', 'enum': ['Plan', 'Action']}}}, 'SegmentOutcome': {'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': 'string', 'enum': ['Success', 'Failure']}, 'explanation': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}}}, 'SegmentMeta': {'type': ['object', 'null'], 'properties': {'event_range': {'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, 'wall_clock_s': {'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, 'tokens_in': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'tokens_out': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'model': {'type': ['string', 'null']}}}, 'NotBlank': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'}, 'Text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}, rule='required'))
        data_keys = set(data.keys())
        if "id" in data_keys:
            data_keys.remove("id")
            data__id = data["id"]
            if not isinstance(data__id, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".id must be string", value=data__id, name="" + (name_prefix or "data") + ".id", definition={'type': 'string'}, rule='type'))
        if "trigger" in data_keys:
            data_keys.remove("trigger")
            data__trigger = data["trigger"]
            try:
                validate___definitions_trigger(data__trigger, custom_formats, (name_prefix or "data") + ".trigger")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
        if "goal" in data_keys:
            data_keys.remove("goal")
            data__goal = data["goal"]
            try:
                validate___definitions_goal(data__goal, custom_formats, (name_prefix or "data") + ".goal")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
        if "outcome" in data_keys:
            data_keys.remove("outcome")
            data__outcome = data["outcome"]
            try:
                validate___definitions_segmentoutcome(data__outcome, custom_formats, (name_prefix or "data") + ".outcome")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
        if "meta" in data_keys:
            data_keys.remove("meta")
            data__meta = data["meta"]
            try:
                validate___definitions_segmentmeta(data__meta, custom_formats, (name_prefix or "data") + ".meta")
            except JsonSchemaValuesException as e:
                errors.extend(e.errors)
        if "children" in data_keys:
            data_keys.remove("children")
            data__children = data["children"]
            if not isinstance(data__children, (list, tuple, NoneType)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".children must be array or null", value=data__children, name="" + (name_prefix or "data") + ".children", definition={'type': ['array', 'null'], 'items': {'$schema': 'http://json-schema.org/draft-07/schema#', 'title': 'Segment', 'type': 'object', 'required': ['id', 'trigger', 'goal', 'outcome'], 'properties': {'id': {'type': 'string'}, 'trigger': {'$ref': '#/definitions/Trigger'}, 'goal': {'$ref': '#/definitions/Goal'}, 'outcome': {'$ref': '#/definitions/SegmentOutcome'}, 'meta': {'$ref': '#/definitions/SegmentMeta'}, 'children': {'type': ['array', 'null'], 'items': {'$ref': '#'}}}, 'definitions': {'Trigger': {'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': 'string', 'enum': ['New', 'Correction']}, 'source': {'type': 'string', 'enum': ['user', 'agent', 'subagent']}}}, 'Goal': {'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, 'kind': {'type': 'string', 'enum': ['Plan', 'Action']}}}, 'SegmentOutcome': {'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': 'string', 'enum': ['Success', 'Failure']}, 'explanation': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}}}, 'SegmentMeta': {'type': ['object', 'null'], 'properties': {'event_range': {'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, 'wall_clock_s': {'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, 'tokens_in': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'tokens_out': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'model': {'type': ['string', 'null']}}}, 'NotBlank': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'}, 'Text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string'}}}}, rule='type'))
            data__children_is_list = isinstance(data__children, (list, tuple))
            if data__children_is_list:
                data__children_len = len(data__children)
                for data__children_x, data__children_item in enumerate(data__children):
                    try:
                        validate(data__children_item, custom_formats, (name_prefix or "data") + ".children[{data__children_x}]".format(**locals()))
                    except JsonSchemaValuesException as e:
                        errors.extend(e.errors)
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_segmentmeta(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict, NoneType)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object or null", value=data, name="" + (name_prefix or "data") + "", definition={'type': ['object', 'null'], 'properties': {'event_range': {'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, 'wall_clock_s': {'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, 'tokens_in': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'tokens_out': {'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, 'model': {'type': ['string', 'null']}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data_keys = set(data.keys())
        if "event_range" in data_keys:
            data_keys.remove("event_range")
            data__eventrange = data["event_range"]
            if not isinstance(data__eventrange, (list, tuple, NoneType)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".event_range must be array or null", value=data__eventrange, name="" + (name_prefix or "data") + ".event_range", definition={'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, rule='type'))
            data__eventrange_is_list = isinstance(data__eventrange, (list, tuple))
            if data__eventrange_is_list:
                data__eventrange_len = len(data__eventrange)
                if data__eventrange_len < 2:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".event_range must contain at least 2 items", value=data__eventrange, name="" + (name_prefix or "data") + ".event_range", definition={'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, rule='minItems'))
                if data__eventrange_len > 2:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".event_range must contain less than or equal to 2 items", value=data__eventrange, name="" + (name_prefix or "data") + ".event_range", definition={'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': [{'type': 'string'}, {'type': 'string'}]}, rule='maxItems'))
                if data__eventrange_len > 0:
                    data__eventrange__0 = data__eventrange[0]
                    if not isinstance(data__eventrange__0, (str)):
                        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".event_range[0] must be string", value=data__eventrange__0, name="" + (name_prefix or "data") + ".event_range[0]", definition={'type': 'string'}, rule='type'))
                if data__eventrange_len > 1:
                    data__eventrange__1 = data__eventrange[1]
                    if not isinstance(data__eventrange__1, (str)):
                        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".event_range[1] must be string", value=data__eventrange__1, name="" + (name_prefix or "data") + ".event_range[1]", definition={'type': 'string'}, rule='type'))
        if "wall_clock_s" in data_keys:
            data_keys.remove("wall_clock_s")
            data__wallclocks = data["wall_clock_s"]
            if not isinstance(data__wallclocks, (int, float, Decimal, NoneType)) or isinstance(data__wallclocks, bool):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".wall_clock_s must be number or null", value=data__wallclocks, name="" + (name_prefix or "data") + ".wall_clock_s", definition={'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, rule='type'))
            if isinstance(data__wallclocks, (int, float, Decimal)) and not isinstance(data__wallclocks, bool):
                if data__wallclocks < -1.7976931348623157e+308:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".wall_clock_s must be bigger than or equal to -1.7976931348623157e+308", value=data__wallclocks, name="" + (name_prefix or "data") + ".wall_clock_s", definition={'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, rule='minimum'))
                if data__wallclocks > 1.7976931348623157e+308:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".wall_clock_s must be smaller than or equal to 1.7976931348623157e+308", value=data__wallclocks, name="" + (name_prefix or "data") + ".wall_clock_s", definition={'type': ['number', 'null'], 'minimum': -1.7976931348623157e+308, 'maximum': 1.7976931348623157e+308}, rule='maximum'))
        if "tokens_in" in data_keys:
            data_keys.remove("tokens_in")
            data__tokensin = data["tokens_in"]
            if not isinstance(data__tokensin, (int, NoneType)) and not (isinstance(data__tokensin, float) and data__tokensin.is_integer()) or isinstance(data__tokensin, bool):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".tokens_in must be integer or null", value=data__tokensin, name="" + (name_prefix or "data") + ".tokens_in", definition={'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, rule='type'))
            if isinstance(data__tokensin, (int, float, Decimal)) and not isinstance(data__tokensin, bool):
                if data__tokensin < -9007199254740991:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".tokens_in must be bigger than or equal to -9007199254740991", value=data__tokensin, name="" + (name_prefix or "data") + ".tokens_in", definition={'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, rule='minimum'))
                if data__tokensin > 9007199254740991:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".tokens_in must be smaller than or equal to 9007199254740991", value=data__tokensin, name="" + (name_prefix or "data") + ".tokens_in", definition={'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, rule='maximum'))
        if "tokens_out" in data_keys:
            data_keys.remove("tokens_out")
            data__tokensout = data["tokens_out"]
            if not isinstance(data__tokensout, (int, NoneType)) and not (isinstance(data__tokensout, float) and data__tokensout.is_integer()) or isinstance(data__tokensout, bool):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".tokens_out must be integer or null", value=data__tokensout, name="" + (name_prefix or "data") + ".tokens_out", definition={'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, rule='type'))
            if isinstance(data__tokensout, (int, float, Decimal)) and not isinstance(data__tokensout, bool):
                if data__tokensout < -9007199254740991:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".tokens_out must be bigger than or equal to -9007199254740991", value=data__tokensout, name="" + (name_prefix or "data") + ".tokens_out", definition={'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, rule='minimum'))
                if data__tokensout > 9007199254740991:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".tokens_out must be smaller than or equal to 9007199254740991", value=data__tokensout, name="" + (name_prefix or "data") + ".tokens_out", definition={'type': ['integer', 'null'], 'minimum': -9007199254740991, 'maximum': 9007199254740991}, rule='maximum'))
        if "model" in data_keys:
            data_keys.remove("model")
            data__model = data["model"]
            if not isinstance(data__model, (str, NoneType)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".model must be string or null", value=data__model, name="" + (name_prefix or "data") + ".model", definition={'type': ['string', 'null']}, rule='type'))
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_segmentoutcome(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': 'string', 'enum': ['Success', 'Failure']}, 'explanation': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['kind', 'explanation']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['kind', 'explanation'], 'properties': {'kind': {'type': 'string', 'enum': ['Success', 'Failure']}, 'explanation': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}}}, rule='required'))
        data_keys = set(data.keys())
        if "kind" in data_keys:
            data_keys.remove("kind")
            data__kind = data["kind"]
            if not isinstance(data__kind, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be string", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'type': 'string', 'enum': ['Success', 'Failure']}, rule='type'))
            if not (isinstance(data__kind, str) and data__kind == 'Success' or isinstance(data__kind, str) and data__kind == 'Failure'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be one of ['Success', 'Failure']", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'type': 'string', 'enum': ['Success', 'Failure']}, rule='enum'))
        if "explanation" in data_keys:
            data_keys.remove("explanation")
            data__explanation = data["explanation"]
            if not isinstance(data__explanation, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".explanation must be string", value=data__explanation, name="" + (name_prefix or "data") + ".explanation", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}, rule='type'))
            if isinstance(data__explanation, str):
                data__explanation_len = len(data__explanation)
                if data__explanation_len > 140:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".explanation must be shorter than or equal to 140 characters", value=data__explanation, name="" + (name_prefix or "data") + ".explanation", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}, rule='maxLength'))
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__explanation):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".explanation must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__explanation, name="" + (name_prefix or "data") + ".explanation", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 140}, rule='pattern'))
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_goal(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, 'kind': {'type': 'string', 'enum': ['Plan', 'Action']}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['text', 'kind']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['text', 'kind'], 'properties': {'text': {'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, 'kind': {'type': 'string', 'enum': ['Plan', 'Action']}}}, rule='required'))
        data_keys = set(data.keys())
        if "text" in data_keys:
            data_keys.remove("text")
            data__text = data["text"]
            if not isinstance(data__text, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".text must be string", value=data__text, name="" + (name_prefix or "data") + ".text", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, rule='type'))
            if isinstance(data__text, str):
                data__text_len = len(data__text)
                if data__text_len > 500:
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".text must be shorter than or equal to 500 characters", value=data__text, name="" + (name_prefix or "data") + ".text", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, rule='maxLength'))
                if not REGEX_PATTERNS['[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]'].search(data__text):
                    errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".text must match pattern [^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]", value=data__text, name="" + (name_prefix or "data") + ".text", definition={'title': 'text that is not blank', 'pattern': '[^\\x00\\t\\n\\v\\f\\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]', 'type': 'string', 'maxLength': 500}, rule='pattern'))
        if "kind" in data_keys:
            data_keys.remove("kind")
            data__kind = data["kind"]
            if not isinstance(data__kind, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be string", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'type': 'string', 'enum': ['Plan', 'Action']}, rule='type'))
            if not (isinstance(data__kind, str) and data__kind == 'Plan' or isinstance(data__kind, str) and data__kind == 'Action'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be one of ['Plan', 'Action']", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'type': 'string', 'enum': ['Plan', 'Action']}, rule='enum'))
    if errors: raise JsonSchemaValuesException(errors)
    return data

def validate___definitions_trigger(data, custom_formats={}, name_prefix=None):
    errors = []
    if not isinstance(data, (dict)):
        errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must be object", value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': 'string', 'enum': ['New', 'Correction']}, 'source': {'type': 'string', 'enum': ['user', 'agent', 'subagent']}}}, rule='type'))
    data_is_dict = isinstance(data, dict)
    if data_is_dict:
        data__missing_keys = set(['kind', 'source']) - data.keys()
        if data__missing_keys:
            errors.append(JsonSchemaValueException("" + (name_prefix or "data") + " must contain " + (str(sorted(data__missing_keys)) + " properties"), value=data, name="" + (name_prefix or "data") + "", definition={'type': 'object', 'required': ['kind', 'source'], 'properties': {'kind': {'type': 'string', 'enum': ['New', 'Correction']}, 'source': {'type': 'string', 'enum': ['user', 'agent', 'subagent']}}}, rule='required'))
        data_keys = set(data.keys())
        if "kind" in data_keys:
            data_keys.remove("kind")
            data__kind = data["kind"]
            if not isinstance(data__kind, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be string", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'type': 'string', 'enum': ['New', 'Correction']}, rule='type'))
            if not (isinstance(data__kind, str) and data__kind == 'New' or isinstance(data__kind, str) and data__kind == 'Correction'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".kind must be one of ['New', 'Correction']", value=data__kind, name="" + (name_prefix or "data") + ".kind", definition={'type': 'string', 'enum': ['New', 'Correction']}, rule='enum'))
        if "source" in data_keys:
            data_keys.remove("source")
            data__source = data["source"]
            if not isinstance(data__source, (str)):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".source must be string", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'type': 'string', 'enum': ['user', 'agent', 'subagent']}, rule='type'))
            if not (isinstance(data__source, str) and data__source == 'user' or isinstance(data__source, str) and data__source == 'agent' or isinstance(data__source, str) and data__source == 'subagent'):
                errors.append(JsonSchemaValueException("" + (name_prefix or "data") + ".source must be one of ['user', 'agent', 'subagent']", value=data__source, name="" + (name_prefix or "data") + ".source", definition={'type': 'string', 'enum': ['user', 'agent', 'subagent']}, rule='enum'))
    if errors: raise JsonSchemaValuesException(errors)
    return data
