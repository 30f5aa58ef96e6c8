"""Timing an expression inside Node or a Go program. Each gives seconds and peak megabytes."""

import json
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from tests.generate.projects import TARGETS
from tests.go.module import go, new_module
from tests.typescript.package import TOOLS, install, run

_installed = cache(install)


def in_typescript(scratch, expression, given, job):
    project, prelude = _installed(scratch), ""
    if given.config.exists():
        source = (given.home / TARGETS["typescript"]).read_text()
        compiled = run(TOOLS / ".bin/esbuild", "--loader=ts", cwd=project.folder, stdin=source)
        (module := project.folder / "team.mjs").write_text(compiled)
        prelude = f"const team = await import({json.dumps(module.as_uri())});"
    return project.evaluate(prelude + _TYPESCRIPT % expression, job)


def in_go(scratch, expression, given, job):
    package = given.home / "team" if given.config.exists() else None
    printed = subprocess.check_output(
        [_built(scratch, expression, package)], input=json.dumps(job).encode()
    )
    return json.loads(printed)


@cache
def _built(scratch, expression, package):
    folder = new_module(Path(tempfile.mkdtemp(dir=scratch)))
    if package:
        shutil.copytree(package, folder / "team")
    imported = '"service/team"' if package else 'oc "outcomecontract"'
    (folder / "main.go").write_text(_GO % (imported, expression))
    go("build", "-o", "program", cwd=folder)
    return folder / "program"


_TYPESCRIPT = r"""
const { readFileSync } = await import("node:fs");
const text = readFileSync(input.path, "utf8");
const used = ({ user, system }) => (user + system) / 1e6;
const clock = () => (input.cpu ? used(process.cpuUsage()) : performance.now() / 1e3);
let least = Infinity;
for (let count = 0, end = clock() + input.seconds; count < 20 || clock() < end; count++) {
  const start = clock();
  assert(%s);
  least = Math.min(least, clock() - start);
}
return [least, readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024];
"""

_GO = r"""package main

import ("encoding/json"; "fmt"; "math"; "os"; "regexp"; "syscall"; "time"; %s)

func parsed[T any](_ T, err error) bool { return err == nil }

func main() {
	var job struct { Path string; CPU bool; Seconds float64 }
	json.NewDecoder(os.Stdin).Decode(&job)
	text, _ := os.ReadFile(job.Path)
	began := time.Now()
	clock := func() float64 {
		if !job.CPU { return time.Since(began).Seconds() }
		var used syscall.Rusage
		syscall.Getrusage(syscall.RUSAGE_SELF, &used)
		return float64(used.Utime.Nano()+used.Stime.Nano()) / 1e9
	}
	least := math.Inf(1)
	for count, end := 0, clock()+job.Seconds; count < 5 || clock() < end; count++ {
		start := clock()
		if !(%s) { panic("the verdict is not the expected one") }
		least = math.Min(least, clock()-start)
	}
	status, _ := os.ReadFile("/proc/self/status")
	var kilobytes float64
	fmt.Sscan(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), &kilobytes)
	json.NewEncoder(os.Stdout).Encode([]float64{least, kilobytes / 1024})
}
"""
