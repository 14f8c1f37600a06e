"""Reads and writes a library's files. Their formats are in `markdown` and `record`; what to store is up to callers."""

import contextlib
import functools
import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from lcgen.errors import LcgenError
from lcgen.files import MB, decode_text, digest, encode_like, keep_copy, link_target, write_atomically
from lcgen.library import locks, markdown, paths, record_json
from lcgen.library.finding import Finder, UnreadableFile, read_file
from lcgen.library.locks import ProblemBusy
from lcgen.library.moving import gather
from lcgen.library.noise import without_noise
from lcgen.library.paths import MARKDOWN, RECORD, FileKind
from lcgen.library.record import FORMAT_VERSION, ProblemRecord, ReplacedCode, UnitRecord, code_hash
from lcgen.library.replacing import ChangedMeanwhile, replace_unchanged
from lcgen.private import keep_private
from lcgen.problems.problem import Problem
from lcgen.verdicts import Verdict

__all__ = ["Edit", "Library", "ProblemBusy", "StoredUnit", "UnreadableFile"]

_log = logging.getLogger(__name__)
_MOST_STARTS = 20
_TEMPORARY = f".{'[0-9a-f]' * 32}.tmp"


@dataclass(frozen=True)
class StoredUnit:
    """A unit as the library has it. `code` is None while it is missing; `record` describes exactly that code."""

    code: str | None
    record: UnitRecord


_UNTRIED = StoredUnit(None, UnitRecord())


@dataclass(frozen=True)
class Edit:
    """A problem's new Markdown, and the records that change with it."""

    text: str
    records: Mapping[str, UnitRecord]
    solutions: Mapping[str, str]
    """The code that these languages have afterwards. Their records are tied to it, and what it replaces is kept."""

    @classmethod
    def storing(
        cls, text: str, problem: Problem, solutions: Mapping[str, str], records: Mapping[str, UnitRecord]
    ) -> "Edit":
        """Return the edit that puts these solutions into `text`."""
        old_code = markdown.read_solutions(text) if solutions else {}
        new_code = {language: code for language, code in solutions.items() if code != old_code.get(language)}
        return cls(markdown.with_solutions(text, problem, new_code) if new_code else text, records, solutions)


class Library:
    """The library in the folder `root`, which need not exist. Reading takes no lock and writes nothing."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.finder = Finder(root)
        # Its parts too: the root may be a folder that programs need, and a part may be a link to elsewhere.
        keep_private(root, *(root / part for part in paths.PARTS))
        self._warned_of: set[Path] = set()
        self._written: dict[Path, str] = {}
        """The hash of each record that we wrote with no field of the user's in it."""
        self._is_ignored = False

    @classmethod
    def existing(cls, root: Path) -> "Library":
        """Return the library for a command that only reads, to which a mistyped folder would look merely empty."""
        if not root.is_dir():
            raise LcgenError(f"There is no folder {root}. Name the library's folder with --root.")
        return cls(root)

    def path(self, problem: Problem) -> Path:
        """Return the problem's Markdown file, which may not exist. It has a former name until it is next written."""
        return self.finder.path(MARKDOWN, problem)

    def done(self, problem: Problem) -> set[str]:
        """Return the keys of the problem's languages that have a solution. Reads no record."""
        return set(self.solutions(problem))

    def solutions(self, problem: Problem) -> dict[str, str]:
        """Return the code of each language that is done, in the dataset's order."""
        found = markdown.read_solutions(self.text(problem))
        return {language: found[language] for language in problem.starters if language in found}

    def text(self, problem: Problem) -> str:
        """Return the problem's Markdown as it is, line ends and all; nothing if there is no file."""
        return _merged_text(problem, self.finder.read(MARKDOWN, problem))

    def units(self, problem: Problem) -> dict[str, StoredUnit]:
        """Return every unit of the problem, done or missing, in the dataset's order."""
        solutions, record = self.solutions(problem), self.record(problem)
        if not (solutions or record.units or record.outgoing):
            return dict.fromkeys(problem.starters, _UNTRIED)
        return {
            language: StoredUnit(solutions.get(language), record.unit(language, solutions.get(language)))
            for language in problem.starters
        }

    def record(self, problem: Problem) -> ProblemRecord:
        """Return the record as stored, stale parts and all. A damaged one counts as empty, with a warning."""
        return self._merged_record(self.finder.read(RECORD, problem))

    def lock(self, problem: Problem, wait: bool) -> contextlib.AbstractContextManager[None]:
        """Return a context that holds the problem's lock. Entering raises ProblemBusy if it is taken and not `wait`."""
        self._ignore_in_git()
        return locks.hold(paths.lock_path(self.root, problem), wait)

    def lock_cases(self, problem: Problem) -> contextlib.AbstractContextManager[None]:
        """Return a context that waits for the lock on a problem's cases. A run holds the problem's own too long."""
        self._ignore_in_git()
        return locks.hold(paths.lock_path(self.root, problem).with_suffix(".cases.lock"), wait=True)

    def save(
        self,
        problem: Problem,
        solutions: Mapping[str, str] | None = None,
        records: Mapping[str, UnitRecord] | None = None,
    ) -> None:
        """Store these solutions and records, and keep all else. The caller holds the problem's lock.

        A record given with a solution is tied to that code, and a unit never forgets code that was replaced or failed.
        A judgement that only repeats the stored one changes nothing, and a file that would not change is not written.
        Raises StorageError if the disk refuses.
        """
        self.edit(problem, lambda text: Edit.storing(text, problem, solutions or {}, records or {}))

    def edit(self, problem: Problem, decide: Callable[[str], Edit]) -> None:
        """Like `save`, for a caller whose change depends on the Markdown, which `decide` is given.

        An editor takes no lock. If one saves before the change is in place, `decide` is asked again, with that text.
        """
        path = paths.markdown_path(self.root, problem)
        self._gather(problem)
        stored = on_disk = self.record(problem)
        for _ in range(_MOST_STARTS):
            data = read_file(path, MARKDOWN)
            text = _decoded(path, data)
            edit = decide(text)
            content = None if edit.text == text else within_limit(path, MARKDOWN, encode_like(edit.text, data or b""))
            record = _record_during(edit, stored, markdown.read_solutions(text))
            # The record goes first, describing both the old code and the new. Wherever a kill falls, the code that is
            # then in the Markdown finds its own record by its hash.
            on_disk = self._write_record(problem, on_disk, record)
            with contextlib.suppress(ChangedMeanwhile):
                if content is not None:
                    write_atomically(link_target(path), content, functools.partial(replace_unchanged, data))
                    if data is None:
                        self.finder.forget(MARKDOWN, problem)
                self._write_record(problem, on_disk, ProblemRecord(units=record.units))
                return
        self._write_record(problem, on_disk, stored)
        raise _keeps_changing(path)

    def sweep(self) -> None:
        """Delete the temporary files of killed writers. Call it before taking any lock; it yields to a live run."""
        if (self.root / paths.STATE).is_dir():
            self._ignore_in_git()
        folders = [*(f"{name}/*" for name in paths.DIFFICULTY_FOLDERS), paths.RECORDS, paths.CASES]
        leftovers = [path for folder in folders for path in self.root.glob(f"{folder}/{_TEMPORARY}")]
        if not leftovers:
            return
        # A live writer of one of these files would still hold its lock.
        with contextlib.suppress(ProblemBusy, OSError):
            for lock in (self.root / paths.LOCKS).glob("*.lock"):
                with locks.hold(lock, wait=False):
                    pass
            for path in leftovers:
                path.unlink(missing_ok=True)

    def _ignore_in_git(self) -> None:
        if not self._is_ignored:
            locks.ignore_in_git(self.root / paths.STATE)
            self._is_ignored = True

    def _gather(self, problem: Problem) -> None:
        """The record goes last, because its name helps to tell a former Markdown file from a note of the user's."""

        def merge_markdown(files: dict[Path, bytes]) -> None:
            path, data = next(iter(files.items()))
            content = within_limit(path, MARKDOWN, encode_like(_merged_text(problem, files), data))
            write_atomically(link_target(path), content, functools.partial(replace_unchanged, data))

        def merge_records(files: dict[Path, bytes]) -> None:
            first = self._record(*next(iter(files.items())))
            self._write_record(problem, first or ProblemRecord(), self._merged_record(files))

        for _ in range(_MOST_STARTS):
            with contextlib.suppress(ChangedMeanwhile):
                gather(self.finder, MARKDOWN, problem, merge_markdown)
                return gather(self.finder, RECORD, problem, merge_records)
        raise _keeps_changing(self.path(problem))

    def _merged_record(self, files: Mapping[Path, bytes]) -> ProblemRecord:
        records = [each for path, data in files.items() if (each := self._record(path, data))]
        return functools.reduce(_joined, records) if records else ProblemRecord()

    def _record(self, path: Path, data: bytes) -> ProblemRecord | None:
        """Return None if it is damaged."""
        text = decode_text(data)
        try:
            record = ProblemRecord.model_validate_json(text)
        except ValidationError as error:
            with contextlib.suppress(ValueError, TypeError, KeyError, RecursionError):
                require_known_format(path, json.loads(text)["format_version"])
            if path not in self._warned_of:
                self._warned_of.add(path)
                cause = error.errors()[0]["msg"]
                _log.warning("Ignoring the damaged record %s (%s). For new verdicts, run: lcgen verify", path, cause)
            return None
        require_known_format(path, record.format_version)
        return record

    def _write_record(self, problem: Problem, stored: ProblemRecord, record: ProblemRecord) -> ProblemRecord:
        if (record.units, record.outgoing) == (stored.units, stored.outgoing):
            return stored
        path, fields, unknown = paths.record_path(self.root, problem), record_json.fields_of(record), []
        data = read_file(path, RECORD)
        if data is not None and digest(data) != self._written.pop(path, None):
            if (old := self._record(path, data)) is None:
                write_atomically(path.with_suffix(f".{digest(data)[:8]}.damaged"), data)
            elif not all(unknown := record_json.carry_unknown(decode_text(data), old, fields)):
                keep_copy(path)
        content = within_limit(path, RECORD, record_json.encoded(fields))
        write_atomically(link_target(path), content)
        if not unknown:
            self._written[path] = digest(content)
        if data is None:
            self.finder.forget(RECORD, problem)
        return record


def _joined(first: ProblemRecord, second: ProblemRecord) -> ProblemRecord:
    """Of a unit that both describe, the second's entry is `outgoing`, so that the code of either finds its own."""
    units, outgoing = second.units | first.units, second.outgoing | first.outgoing
    for language in first.units.keys() & second.units.keys():
        one, other = first.units[language], second.units[language]
        replaced = {"replaced": tuple({each.code: each for each in (*other.replaced, *one.replaced)}.values())}
        units[language] = one.model_copy(update=replaced)
        if other.code_hash and other.code_hash != one.code_hash:
            outgoing.setdefault(language, other.model_copy(update=replaced))
    return ProblemRecord(units=units, outgoing=outgoing)


def _merged_text(problem: Problem, files: Mapping[Path, bytes]) -> str:
    """Return the first file's Markdown, with the solutions that only the others have."""
    text, *others = [_decoded(path, data) for path, data in files.items()] or [""]
    for other in others:
        lacking = problem.starters.keys() - markdown.read_solutions(text).keys()
        if more := {language: code for language, code in markdown.read_solutions(other).items() if language in lacking}:
            text = markdown.with_solutions(text, problem, more)
    return text


def _decoded(path: Path, data: bytes | None) -> str:
    """Return the Markdown. `encode_like` gives the same bytes again, even invalid ones."""
    try:
        return decode_text(data or b"", "surrogateescape")
    except UnicodeDecodeError as error:
        raise UnreadableFile(f"Cannot read {path}: {error.reason}. Save it as UTF-8, or delete it.") from error


def _record_during(edit: Edit, stored: ProblemRecord, old_code: Mapping[str, str]) -> ProblemRecord:
    """Return the record after the edit, with the entries of the code that it replaces as `outgoing`."""
    units = stored.units | {language: stored.unit(language, old_code.get(language)) for language in stored.outgoing}
    outgoing = {}
    for language in dict.fromkeys([*edit.records, *edit.solutions]):
        before, after = old_code.get(language), edit.solutions.get(language)
        old = stored.unit(language, before)
        is_replaced = before is not None and after is not None and code_hash(before) != code_hash(after)
        if is_replaced or language in edit.records:
            new = _succeeding(old, edit.records.get(language, UnitRecord()), after)
            replaced = _replaced(old, new, before if is_replaced else None)
            units[language] = new.model_copy(update={"replaced": replaced})
        if is_replaced or (before is None and after is not None and old.failed_runs):
            outgoing[language] = old
    return ProblemRecord(units=units, outgoing=outgoing)


def _replaced(old: UnitRecord, new: UnitRecord, code: str | None) -> tuple[ReplacedCode, ...]:
    """Return the unit's replaced code: what `new` brings from another library, its own, and `code`. None is twice."""
    known = {code_hash(each.code) for each in old.replaced}
    earlier = (*(each for each in new.replaced if code_hash(each.code) not in known), *old.replaced)
    if code is None:
        return earlier
    others = (each for each in earlier if code_hash(each.code) != old.code_hash)
    return (*others, ReplacedCode(code=code, **old.code_fields()))


def _succeeding(old: UnitRecord, new: UnitRecord, code: str | None) -> UnitRecord:
    """Return `new`, tied to `code` if that is given, with the failures that `old` knew and no new verdict overrules."""
    tied_to = new.code_hash if code is None else code_hash(code)
    failures = dict.fromkeys(old.known_failures + new.failed_hashes)
    if tied_to and new.judgement.verdict is not Verdict.UNCHECKED:
        failures.pop(tied_to, None)
    new = without_noise(old, new) if tied_to == old.code_hash else new
    return new.model_copy(update={"code_hash": tied_to, "failed_hashes": tuple(failures)})


def require_known_format(path: Path, version: int, newest: int = FORMAT_VERSION) -> None:
    """Raise UnreadableFile for a file that a later lcgen wrote."""
    if version > newest:
        raise UnreadableFile(
            f"{path} has format version {version}, and this lcgen knows only up to {newest}. "
            "Upgrade lcgen, then run the same command again."
        )


def within_limit(path: Path, kind: FileKind, content: bytes) -> bytes:
    """Return `content`. Raises UnreadableFile if it is too large to be read back from `path`."""
    if len(content) > kind.size_limit:
        raise UnreadableFile(
            f"{path} would grow past the limit of {kind.size_limit // MB} MB. "
            "Shorten it or move it away, then run the same command again."
        )
    return content


def _keeps_changing(path: Path) -> UnreadableFile:
    return UnreadableFile(f"{path} keeps changing. Stop the program that writes it, then run the same command again.")
