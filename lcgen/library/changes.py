"""Finds the units whose code differs from a git commit, and what else a reviewer should hear. Judges nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.files import decode_text
from lcgen.git import git_answer, git_bytes, git_paths
from lcgen.languages import LANGUAGES
from lcgen.library import markdown, paths
from lcgen.library.record import code_hash
from lcgen.library.selection import Chosen
from lcgen.library.store import Library, UnreadableFile
from lcgen.problems.problem import Problem


@dataclass(frozen=True)
class FileRemark:
    """Something to say about a line of a file."""

    path: Path
    line: int
    text: str
    is_error: bool = False


class Changes:
    """How a library's files, committed or not, differ from the last commit that HEAD shares with `ref`.

    What `ref` has gained since is not the contributor's work. Creating it raises LcgenError.
    """

    def __init__(self, library: Library, ref: str) -> None:
        self._library, root = library, library.root
        self._base = _base_commit(root, ref)
        scope = ("--", *paths.DIFFICULTY_FOLDERS, paths.CASES)
        self._changed = git_paths(root, "diff", "--name-only", "--no-renames", "--relative", self._base, *scope)
        self._changed |= git_paths(root, "ls-files", "--others", *scope)
        self._changed_markdown = _markdown_by_id(self._changed)
        self._old_markdown = _markdown_by_id(git_paths(root, "ls-tree", "-r", "--name-only", self._base, *scope))

    def among(self, chosen: Iterable[Chosen]) -> tuple[list[Chosen], list[FileRemark]]:
        """Return those of the units whose code is new, and remarks on what judging them would not show."""
        differing, remarks = [], []
        for each in (each for each in chosen if each.problem.frontend_id in self._changed_markdown):
            path = self._library.path(each.problem)
            try:
                old, new = self._old_text(each.problem), self._library.text(each.problem)
            except UnreadableFile as error:
                remarks.append(FileRemark(path, 1, str(error), is_error=True))
                continue
            before, after = _hashes(old), _hashes(new)
            languages = tuple(key for key in each.languages if key in after and after[key] != before.get(key))
            differing += [Chosen(each.problem, languages)] if languages else []
            remarks += _lost_solutions(path, each.languages, old, new)
            if before == after and old != new:
                text = "No solution in this file has changed. One counts only under a heading such as `## Cpp`."
                remarks.append(FileRemark(path, 1, text))
            if languages and (cases := paths.OWN_CASES.place(each.problem)) in self._changed:
                text = "These cases have changed too, and the new code is held to them as they are now."
                remarks.append(FileRemark(self._library.root / cases, 1, text))
        return differing, remarks

    def strays(self, problems: Iterable[Problem]) -> list[FileRemark]:
        """Return a remark for each changed Markdown file in a difficulty's folder that is none of these problems'."""
        known = {self._library.path(each) for each in problems if each.frontend_id in self._changed_markdown}
        changed = (self._library.root / name for name in sorted(self._changed) if name.endswith(".md"))
        return [
            FileRemark(path, 1, "This is not the file of any problem in the dataset, so nothing in it is judged.")
            for path in changed
            if path not in known and path.name != "README.md" and path.exists()
        ]

    def _old_text(self, problem: Problem) -> str:
        """The file may have had another slug or difficulty."""
        names = self._old_markdown.get(problem.frontend_id, [])
        present = self._library.path(problem).relative_to(self._library.root).as_posix()
        moved = (name for name in names if not (self._library.root / name).exists())
        name = present if present in names else next(moved, None)
        return decode_text(git_bytes(self._library.root, "cat-file", "blob", f"{self._base}:./{name}")) if name else ""


def _base_commit(root: Path, ref: str) -> str:
    git_bytes(root, "rev-parse", "--git-dir")  # Its error says why this is no repository.
    commit = git_answer(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    if not commit:
        raise LcgenError(f"git knows no commit {ref!r} here. Give --changed one such as HEAD, or first run: git fetch")
    return git_answer(root, "merge-base", commit, "HEAD") or commit  # A shallow clone may lack the one they share.


def _markdown_by_id(names: Iterable[str]) -> dict[int, list[str]]:
    found = defaultdict(list)
    for name in sorted(names):
        if name.endswith(".md") and (number := paths.id_in(name.rpartition("/")[2])):
            found[number].append(name)
    return dict(found)


def _hashes(text: str) -> dict[str, str]:
    return {language: code_hash(code) for language, code in markdown.read_solutions(text).items()}


def _lost_solutions(path: Path, languages: Iterable[str], old: str, new: str) -> Iterator[FileRemark]:
    """Deleting a section asks for a new solution, but one that cannot be read is a slip."""
    before, after = markdown.section_lines(old), markdown.section_lines(new)
    for language in languages:
        was, now, heading = before.get(language), after.get(language), LANGUAGES[language].heading
        if now and not now.code and (was is None or was.code):
            text = (
                f"The section {heading} holds no solution. Put the code in a closed block that is labelled "
                f"{LANGUAGES[language].fence}, or delete the section."
            )
            yield FileRemark(path, now.heading, text, is_error=True)
        elif now is None and was and was.code:
            yield FileRemark(path, 1, f"The {heading} solution is gone.")
