"""`keep_extra_keys`, in contracts.json, is the one list of the models that keep unknown keys."""

import json
import re
import shutil

import pytest

from codegen import emit_contracts, emit_go, emit_typescript
from codegen.errors import Unsupported
from codegen.source import Source
from tests.support.programs import ROOT


def also_keeping(root, name):
    path = shutil.copytree(ROOT / "schemas", root / "schemas") / "contracts.json"
    listed = json.loads(path.read_bytes())
    listed["keep_extra_keys"].append(f"{name}.schema.json")
    path.write_text(json.dumps(listed))
    return Source(root)


def test_every_language_follows_it(tmp_path):
    source = also_keeping(tmp_path, "analysis")
    python, go, typescript = (
        "".join(emitter.emit(source).values())
        for emitter in (emit_contracts, emit_go, emit_typescript)
    )
    assert "models.Analysis: Analysis" in python
    assert "Extra map" in re.search(r"type Analysis struct.*?\n}", go, re.S)[0]
    assert '"analysis": WithExtra<Analysis>;' in typescript


def test_a_schema_that_no_contract_uses_is_refused(tmp_path):
    with pytest.raises(Unsupported, match="keep_extra_keys has rule"):
        also_keeping(tmp_path, "rule")
