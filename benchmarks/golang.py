"""The Go module's Parse functions, beside encoding/json alone and with a JSON Schema library.

It needs Debian's golang-github-xeipuuv-gojsonschema-dev and
golang-github-flowstack-go-jsonschema-dev.
"""

import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import COMPARED, HERE, scaled, table, versus
from benchmarks.typescript import workloads
from codegen.source import Source

DEBIAN = Path("/usr/share/gocode")
PEERS = {"gojsonschema": "xeipuuv", "go-jsonschema": "flowstack"}


def build(scratch):
    """The racing program, with a copy of the module's structs that encoding/json can fill."""
    shutil.copytree(HERE.parent / "go", scratch / "src/outcomecontract")
    types = (HERE.parent / "go/types_gen.go").read_text()
    types = re.sub(r"^func .*?^}\n", "", types, flags=re.M | re.S)
    types = re.sub(r"Optional\[\*?(.*)\] `", r"*\1 `", types)
    (scratch / "src/plain").mkdir()
    (scratch / "src/plain/types.go").write_text(types.replace("outcomecontract", "plain"))
    environment = os.environ | {"GO111MODULE": "off", "GOPATH": f"{scratch}{os.pathsep}{DEBIAN}"}
    command = ["go", "build", "-o", scratch / "race", HERE / "go_race/main.go"]
    subprocess.run(command, env=environment, check=True)
    return scratch / "race"


def speeds(program):
    source = Source(HERE.parent)
    schemas = {name: source.flat(name) for name in source.documents}
    for work, contract, texts in workloads(random.Random(2)):
        job = {"Contract": contract, "Texts": texts, "Schemas": schemas}
        asked = json.dumps(job | {"Seconds": scaled(2000) / 1000}).encode()
        took = json.loads(subprocess.check_output([program], input=asked))
        fastest = min(PEERS, key=took.get)
        bare = f"{took['json.Unmarshal'] / took['ours']:.2f}x"
        yield [*versus(work, took["ours"], took[fastest], 2), fastest, bare]


def main():
    for name, owner in PEERS.items():
        if not (DEBIAN / "src/github.com" / owner / name).is_dir():
            sys.exit(f"Install Debian's golang-github-{owner}-{name}-dev first.")
    version = subprocess.check_output(["go", "env", "GOVERSION"], text=True).strip()
    with tempfile.TemporaryDirectory() as scratch:
        table(
            f"Go ({version}): Parse (shape and meaning), and json.Unmarshal + a validator (shape)",
            [*COMPARED, "The faster validator", "Against json.Unmarshal alone"],
            speeds(build(Path(scratch))),
        )


if __name__ == "__main__":
    main()
