"""Comparing the working tree with what a git ref holds. Only data is read from the ref."""

import os
import posixpath
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from outcome_contract._text import show
from outcome_contract.checking import Project, read_project
from outcome_contract.checking.evidence.folder import schema_files
from outcome_contract.errors import Refused
from outcome_contract.project.diff.changes import Change, Comparison, Site
from outcome_contract.project.diff.folders import Folder, compare_folders
from outcome_contract.project.diff.sameness import links_in
from outcome_contract.project.diff.schemas import compare_schemas

#: The mode that git gives a symbolic link.
_LINK = b"120000"


def compare_with_ref(
    ref: str, path: Path, project: Project | None, require: bool | None = None
) -> Comparison:
    """`path` is a schema or a folder. With `project`, it is that project's evidence folder, and the
    ref's own project file says where the folder was. `require` overrides both project files.
    """
    if not (path.exists() or project):
        problem = "there is no such file or folder"
        raise Refused("unreadable", str(path), problem, "name a schema or an evidence folder")
    new = Folder({} if path.is_file() else schema_files(path), bool(project and project.require))
    with TemporaryDirectory() as scratch:
        past = _Past(ref, project.path if project else path, Path(scratch).resolve())
        try:
            comparison = _compare(past, path, project, new, require)
        except Refused as error:
            error.thing, error.problem = past.named(error.thing), past.named(error.problem)
            raise
        changes = [replace(each, site=past.present(each.site)) for each in comparison.changes]
        return Comparison(comparison.schemas, changes)


def _compare(
    past: "_Past", path: Path, project: Project | None, new: Folder, require: bool | None
) -> Comparison:
    if project and (file := past.copy(past.place_of(project.path))):
        then = read_project(file)
        folder, required = then.evidence_folder and past.copy(then.evidence_folder), then.require
    else:
        folder, required = past.copy(past.place_of(path)), new.require
    if require is not None:
        required, new = require, new._replace(require=require)
    if path.is_file():
        if folder is None:
            fix = "name its folder, where a new schema counts as a change"
            raise Refused("unreadable", str(path), f"it is not in {show(past.ref)}", fix)
        return Comparison(1, compare_schemas(str(path), folder, path))
    comparison = compare_folders(Folder(schema_files(folder) if folder else {}, required), new)
    if project and required != new.require:
        comparison.changes.append(_requirement(project.path, new.require))
    return comparison


def _requirement(file: Path, require: bool) -> Change:
    effect = "on, so records are now refused" if require else "off, so records now pass"
    return Change(
        schema=file.name,
        pointer="/evidence/require",
        kind="narrows" if require else "widens",
        severity="error" if require else "warning",
        message=f"require was turned {effect} if their operation has no schema",
        site=Site(file, b"", ""),
    )


class _Past:
    """Copies files from a ref into `scratch`, which stands for the repository's root."""

    def __init__(self, ref: str, inside: Path, scratch: Path) -> None:
        self.ref, self._scratch = ref, scratch
        self._root = inside.resolve() if inside.is_dir() else inside.resolve().parent
        fix = "run it in a git repository, or name both OLD and NEW"
        top = self._git(fix, "rev-parse", "--show-toplevel")
        self._root = Path(os.fsdecode(top.removesuffix(b"\n"))).resolve()
        fix = "name a branch, a tag or a commit; in a shallow clone, fetch it first"
        named = self._git(fix, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{tree}}")
        self._tree = named.decode().strip()
        if not self._tree.isalnum():  # as for ^main, which leaves commits out
            raise Refused("bad-ref", f"git ref {show(ref)}", "it is not one commit", fix)
        listing = self._git(fix, "ls-tree", "-rz", self._tree).split(b"\0")[:-1]
        entries = (entry.split(b"\t", 1) for entry in listing)
        #: Each file, and whether it is a symbolic link.
        self._names = {os.fsdecode(name): about.startswith(_LINK) for about, name in entries}

    def place_of(self, path: Path) -> Path:
        """Where in `scratch` the ref's copy of a path in the working tree goes."""
        real = path.resolve()
        if not real.is_relative_to(self._root):
            fix = "keep it in the repository, or name both OLD and NEW"
            raise Refused("bad-value", str(path), "it is outside the git repository", fix)
        return self._scratch / real.relative_to(self._root)

    def copy(self, place: Path) -> Path | None:
        """Fetch a file, or a folder's JSON files, and those that they refer to, if it was there."""
        name = Path(os.path.relpath(place, self._scratch)).as_posix()
        if name.startswith("../") or any(
            str(up) in self._names for up in PurePosixPath(name).parents
        ):
            problem = "it is behind a link, in a submodule, or outside the repository"
            raise Refused("unreadable", f"{self.ref}:{name}", problem, "name both OLD and NEW")
        wanted = [name] if name in self._names else []
        wanted += self._below("" if name == "." else f"{name}/")
        done: set[str] = set()
        while wanted:
            done.update(wanted)
            texts = self._write(wanted)
            found = {posixpath.basename(file) for text in texts for file in links_in(text).files}
            wanted = [n for n in self._names if posixpath.basename(n) in found and n not in done]
        return Path(os.path.normpath(place)) if done and place.exists() else None

    def named(self, text: str) -> str:
        """The text, with REF:PATH for each path in `scratch`."""
        return text.replace(f"{self._scratch}{os.sep}", f"{self.ref}:")

    def present(self, site: Site) -> Site:
        """The place in the working tree of a file that is only in the ref."""
        if site.path is None or not site.path.is_relative_to(self._scratch):
            return site
        path = self._root / site.path.relative_to(self._scratch)
        return site._replace(path=Path(os.path.relpath(path)))

    def _below(self, prefix: str, links: int = 3) -> Iterator[str]:
        """The JSON files under a folder, also by way of up to that many links to folders."""
        for name, is_link in self._names.items():
            if not f"{name}/".startswith(prefix):
                continue
            if name.lower().endswith(".json"):
                yield name
            elif is_link and links:  # to a folder, perhaps
                target = os.fsdecode(self._git("", "cat-file", "blob", f"{self._tree}:{name}"))
                real = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
                yield from (name + n.removeprefix(real) for n in self._below(f"{real}/", links - 1))

    def _write(self, names: Iterable[str]) -> list[bytes]:
        """A link is written as the file that it leads to, so all stays inside `scratch`."""
        names = [name for name in names if "\n" not in name and ".." not in name.split("/")]
        asked = b"".join(os.fsencode(f"{self._tree}:{name}\n") for name in names)
        fix = "fetch the ref's files"
        answers = BytesIO(self._git(fix, "cat-file", "--batch", "--follow-symlinks", input=asked))
        texts = []
        for name in names:
            *words, size = answers.readline().split()
            text = answers.read(int(size) + 1)[:-1] if size.isdigit() else b""
            if words[-1:] == [b"blob"]:
                (self._scratch / name).parent.mkdir(parents=True, exist_ok=True)
                (self._scratch / name).write_bytes(text)
                texts.append(text)
            elif words[-1:] != [b"tree"]:
                problem = (
                    "it cannot be read from the ref, as with a submodule or a link that leaves it"
                )
                raise Refused("unreadable", f"{self.ref}:{name}", problem, "name both OLD and NEW")
        return texts

    def _git(self, fix: str, *arguments: str, input: bytes = b"") -> bytes:
        thing = f"git ref {show(self.ref)}"
        try:
            done = subprocess.run(
                ["git", *arguments], cwd=self._root, input=input, capture_output=True
            )
        except OSError as error:
            raise Refused(
                "bad-ref", thing, f"git cannot be run ({error.strerror})", "install git"
            ) from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            cause = said.removeprefix("fatal: ").replace(
                "Needed a single revision", "there is none"
            )
            raise Refused("bad-ref", thing, f"it cannot be read ({cause})", fix)
        return done.stdout
