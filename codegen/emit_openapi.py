"""The OpenAPI document, from the operations' declarations and their schemas."""

import json
import re
from collections import defaultdict
from typing import Any

from codegen.source import NOTICE, Schema, Source, class_name
from codegen.walking import relink, rewrite, without
from outcome_contract._version import __version__
from outcome_contract.operations import API_PREFIX, Operation, Route
from outcome_contract.operations.registry import operations
from outcome_contract.surfaces.http import events
from outcome_contract_codegen.naming import pascal_case

_ERRORS = {
    "4XX": "Refused, and nothing happened: 400 malformed, 401 no key, 403 foreign Host or Origin,"
    " 404 not found, 409 duplicate or limit, 413 too large, 422 invalid.",
    "5XX": "Failed.",
}
_HEALTH = {
    "operationId": "health",
    "summary": "Whether the server is up.",
    "security": [],
    "responses": {"200": {"description": "It is."}},
}


def emit(source: Source) -> dict[str, str]:
    components = _Components(source)
    outcome = components.named("action-outcome")
    errors = {status: _response(text, outcome) for status, text in _ERRORS.items()}
    paths: dict[str, Schema] = defaultdict(dict)
    for operation in operations():
        for route in operation.routes:
            described = _describe(operation, route, components)
            paths[API_PREFIX + route.path][route.method.lower()] = described
    paths |= events.OPENAPI
    paths = {
        path: {
            method: described | {"responses": described["responses"] | errors}
            for method, described in methods.items()
        }
        for path, methods in paths.items()
    }
    document = {
        "openapi": "3.1.0",
        "info": {
            "title": "outcome-contract",
            "version": __version__,
            "description": "A read returns its data. A write, and any refusal or failure, returns"
            f" an outcome/1.\n\n{NOTICE}",
        },
        "servers": [{"url": "./", "description": "Where this document is served."}],
        "security": [{"apiKey": []}, {"bearer": []}],
        "paths": paths | {"/healthz": {"get": _HEALTH}},
        "components": {
            "securitySchemes": {
                "apiKey": {"type": "apiKey", "in": "header", "name": "X-API-Key"},
                "bearer": {"type": "http", "scheme": "bearer"},
            },
            "schemas": dict(sorted(components.schemas.items())),
        },
    }
    return {"generated/openapi.json": json.dumps(document, indent=2) + "\n"}


class _Components:
    """The schemas that the document refers to, each copied in when it is first named."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.schemas: dict[str, Schema] = {}

    def named(self, name: str, pointer: str = "") -> Schema:
        """A reference to the schema `name`, or to a part of it."""
        key = pascal_case(name) + pascal_case(re.sub("/(definitions|properties)(?=/)", "", pointer))
        if "/properties/" in pointer:  # Client generators give the plain name to the parent's copy.
            key += "Field"
        if key not in self.schemas:
            self.schemas[key] = {}  # A recursive schema finds itself here.
            self.schemas[key] = self.adopt(self._source.lookup(f"#{pointer}", name), name)
        return {"$ref": f"#/components/schemas/{key}"}

    def added(self, key: str, schema: Schema) -> Schema:
        """A reference to a schema that only this document has. Clients name a class after it."""
        self.schemas[key] = schema
        return {"$ref": f"#/components/schemas/{key}"}

    def adopt(self, schema: Schema, within: str) -> Schema:
        """A part of the schema `within`, with its references led to components."""
        own = rewrite(schema, lambda node: without(node, "$comment"))
        own = without(own, "$schema", "$id", "definitions")
        return relink(own, within, lambda name, pointer: self.named(name, pointer)["$ref"])

    def resolved(self, name: str) -> Schema:
        """The object schema `name`, even if it only refers to another."""
        schema = self.adopt(self._source.schemas[name], name)
        while "properties" not in schema:
            schema = self.schemas[class_name(schema.get("allOf", [schema])[0])]
        return schema


def _describe(operation: Operation, route: Route, components: _Components) -> Schema:
    schema = components.resolved(operation.input)
    in_path = re.findall(r"\{(\w+)\}", route.path)
    rest = {
        name: shape
        for name, shape in schema["properties"].items()
        if route.takes(name) and name not in in_path
    }
    required = [name for name in schema.get("required", ()) if name in rest]
    parameters = [_parameter(name, "path", schema["properties"][name], True) for name in in_path]
    described: Schema = {
        "operationId": "_".join([route.method.lower(), *re.findall(r"\w+", route.path)]),
        "summary": route.summary or operation.summary,
        "description": operation.explanation(route),
        "tags": list(operation.tool.groups[:1] if operation.tool else ["sessions"]),
        "parameters": parameters,
    }
    if route.method == "GET":
        parameters += (_parameter(name, "query", rest[name], name in required) for name in rest)
    elif rest:
        body = without(schema, "title") | {"properties": rest, "required": required}
        described["requestBody"] = {"required": bool(required), "content": _json(body)}
    return described | {"responses": _responses(operation, route, components)}


def _responses(operation: Operation, route: Route, components: _Components) -> Schema:
    output = components.named(operation.output)
    if operation.effect == "read":
        return {"200": _response("The data.", output)}
    envelope = components.named("action-outcome")
    name = pascal_case(operation.output.removesuffix("-output")) + "Answer"
    outcome = components.added(name, {"allOf": [envelope, output]})
    # Client generators cannot narrow `state` in a branch, and pass over a condition.
    uncertain = {"properties": {"state": {"const": "uncertain"}}}
    pending = {"anyOf": [outcome, envelope], "if": uncertain, "else": outcome}
    return {
        "200": _response("Done, or planned.", outcome),
        **({"201": _response("Created.", outcome)} if route.creates else {}),
        "202": _response("Queued; or uncertain, and then without the data.", pending),
    }


def _parameter(name: str, place: str, shape: Schema, required: bool) -> Schema:
    return {
        "name": name,
        "in": place,
        "description": shape.get("description", ""),
        "required": required,
        "schema": without(shape, "description"),
    }


def _response(description: str, schema: Schema) -> Schema:
    return {"description": description, "content": _json(schema)}


def _json(schema: Schema) -> dict[str, Any]:
    return {"application/json": {"schema": schema}}
