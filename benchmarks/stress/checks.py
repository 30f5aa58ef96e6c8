"""Whether what was answered is what was stored."""

import json
import os
from collections import Counter
from statistics import median

import psycopg

from benchmarks.stress.load import JOURNALS
from outcome_contract import validate_json
from tests.support.programs import outcomes

MOST_GROWTH = 0.1


def exported(url, home):
    """Each journal as the command prints it, in a data folder that no server has used."""
    env = os.environ | {"OUTCOMES_HOME": str(home), "OUTCOMES_DATABASE_URL": url}
    names = (f"load-{number}" for number in range(JOURNALS))
    return {name: outcomes("journal", "export", name, env=env, check=True).stdout for name in names}


def stored(url, journals):
    """How often each write's mark is found, and the sessions without one whole current analysis."""
    lines = (line for text in journals.values() for line in text.splitlines()[1:])
    marks = Counter(json.loads(line)["operationId"] for line in lines)
    with psycopg.connect(url) as db:
        marks.update(slug for (slug,) in db.execute("SELECT slug FROM sessions"))
        saves = db.execute("SELECT notes FROM outcome_analyses")
        marks.update(json.loads(notes) for (notes,) in saves)
        broken = db.execute(
            "SELECT session_id FROM outcome_analyses"
            " LEFT JOIN outcome_analysis_trees ON analysis_id = id GROUP BY session_id"
            " HAVING count(*) - count(superseded_at) <> 1 OR count(root) <> count(*)"
        )
        return marks, broken.fetchall()


def levels(samples):
    """Memory in the second fifth of a server's life, when it is warm, and in the last fifth."""
    fifth = len(samples) // 5
    return median(samples[fifth : 2 * fifth]), median(samples[-fifth:])


def faults(results, memory, outage, url, journals):
    """What breaks each promise."""
    marks, broken = stored(url, journals)
    writes = [result for result in results if result.mark]
    troubled = [result for result in results if result.ending in ("failed", "uncertain")]
    well_formed = ("ok", "failed", "uncertain", "cut off")
    recovered = {each.kind for each in results if each.ending == "ok" and each.start > outage[1]}
    return {
        "Every acknowledged write is there, once": [
            write for write in writes if write.ending == "ok" and marks[write.mark] != 1
        ],
        "No write that was said to have failed is there": [
            write for write in writes if write.ending == "failed" and marks[write.mark]
        ],
        "Every error is a valid outcome, or an error page": [
            result for result in results if result.ending not in well_formed
        ],
        "Nothing fails while the database is up": [
            result
            for result in troubled
            if result.start + result.seconds < outage[0] or result.start > outage[1]
        ],
        "Everything works again afterwards": [*{result.kind for result in results} - recovered],
        "Each analyzed session has one current analysis, and every tree": broken,
        "Every journal is valid": [
            name for name, text in journals.items() if not validate_json(text).ok
        ],
        f"Memory grows by less than {MOST_GROWTH:.0%}": [
            name for name, (early, late) in memory.items() if late > early * (1 + MOST_GROWTH)
        ],
    }
