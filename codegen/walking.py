"""The package's schema walker, loaded by its path.

Importing it would run the package's `__init__`, which needs what is yet to be generated.
"""

import runpy
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from outcome_contract._json import schemas as _schemas
else:
    _PATH = Path(__file__).parents[1] / "src/outcome_contract/_json/schemas.py"
    _schemas = SimpleNamespace(**runpy.run_path(str(_PATH)))

SUFFIX = _schemas.SUFFIX
follow = _schemas.follow
relink = _schemas.relink
rewrite = _schemas.rewrite
split_reference = _schemas.split_reference
without = _schemas.without
