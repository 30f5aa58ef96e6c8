"""The demo's analyzer. It asks no model: it looks up the made-up session in the prompt."""

import json
import re
import sys
import time

from outcome_contract.analyses.demo.stories import NOTES, story

_PAUSE_SECONDS = 1.5  # Long enough to watch a batch, and to stop it.

found = re.search(rb"made-up session (\d+)", sys.stdin.buffer.read())
if found is None:
    sys.exit("The demo's analyzer knows only the demo's sessions.")
time.sleep(_PAUSE_SECONDS)
print(json.dumps({"root": story(int(found[1])).root, "notes": NOTES}))
