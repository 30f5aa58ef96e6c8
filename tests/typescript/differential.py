"""TypeScript's verdicts on mutated documents, held to Python's.

For a longer run than the test's: python -m tests.typescript.differential COUNT [SEED]
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.differential import cases, disagreements
from tests.typescript.package import install

_TYPESCRIPT = """
const [path, jobs] = input, all = (await import("node:fs")).readFileSync(path);
let end = 0;
return jobs.map(([size, name, isText]) => {
  const bytes = all.subarray(end, (end += size));
  const validation = validateJson(bytes, name);
  if (isText) assert.deepEqual(validateJson(bytes.toString(), name), validation);
  return validation;
});
"""


def compare(project, batch, seen):
    """The cases on which the two differ. Each is given as bytes and, if it can be, as a string."""
    with tempfile.NamedTemporaryFile() as file:
        file.writelines(data for data, _ in batch)
        file.flush()
        jobs = [(len(data), contract, _is_text(data)) for data, contract in batch]
        return disagreements(batch, project.evaluate(_TYPESCRIPT, [file.name, jobs]), seen)


def _is_text(data):
    return data.decode(errors="ignore").encode() == data


def main(count, seed=0):
    rng, seen, differences = random.Random(seed), Counter(), 0
    with tempfile.TemporaryDirectory() as scratch:
        project = install(Path(scratch))
        for start in range(0, count, 5000):
            for difference in compare(project, list(cases(rng, min(5000, count - start))), seen):
                differences += 1
                print(difference)
    print(f"{count:,} documents, {len(seen) - 1} rule codes met, {differences} disagreements")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
