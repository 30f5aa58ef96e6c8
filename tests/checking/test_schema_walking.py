"""The one walker of our own schemas."""

from outcome_contract._json.schemas import follow, inline, relink

TREE = {
    "properties": {
        "$ref": {"description": "A key, not a keyword.", "allOf": [{"$ref": "#/definitions/a~1b"}]},
        "pair": {"items": [{"$ref": "#"}, {"const": {"$ref": "data"}}]},
    },
    "definitions": {"a/b": {"type": "string", "description": "Text."}},
}


def test_follow_reads_escapes_and_indexes():
    assert follow(TREE, "tree.schema.json#/definitions/a~1b/type") == "string"
    assert follow(TREE, "#/properties/pair/items/0") == {"$ref": "#"}


def test_inline_writes_out_all_but_what_recurs():
    assert inline(TREE, lambda reference: {"title": reference}) == {
        "properties": {
            "$ref": {"type": "string", "description": "A key, not a keyword."},
            "pair": {"items": [{"title": "#"}, {"const": {"$ref": "data"}}]},
        }
    }


def test_relink_names_the_schema_that_each_reference_leads_to():
    schema = {"anyOf": [{"$ref": "#"}, {"$ref": "../common.schema.json#/definitions/Name"}]}
    assert relink(schema, "own", lambda name, pointer: name + pointer) == {
        "anyOf": [{"$ref": "own"}, {"$ref": "common/definitions/Name"}]
    }
