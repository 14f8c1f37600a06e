"""Reads and writes a library's stored cases, and puts a problem's test set together. Builds no case."""

import contextlib
import gzip
import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import reduce
from pathlib import Path

from pydantic import ValidationError

from lcgen.cases import own
from lcgen.cases.agreement import FORMAT_VERSION, STEEPER, Agreement, Times
from lcgen.cases.bundle import bundled
from lcgen.cases.by_id import entry_for
from lcgen.cases.identity import case_id, hash_as_named, problem_hash
from lcgen.cases.own import OwnCase, OwnCases, typed_arguments, typed_case
from lcgen.cases.suites import suite_for
from lcgen.cases.testset import TestSet
from lcgen.errors import LcgenError
from lcgen.files import link_target, write_atomically
from lcgen.library import paths
from lcgen.library.moving import gather
from lcgen.library.store import Library, UnreadableFile, require_known_format, within_limit
from lcgen.problems.json_files import UnreadableError, parse_edited, unpacked
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case, Table, Value
from lcgen.problems.values import BadExampleError
from lcgen.progress import counted
from lcgen.verdicts import Source

_KINDS = {Source.VOTE: paths.VOTE_CASES, Source.REFERENCES: paths.REFERENCE_CASES, Source.USER: paths.OWN_CASES}

_log = logging.getLogger(__name__)


def load_test_set(
    library: Library, problem: Problem, *, with_vote: bool = False, examples_only: bool = False
) -> TestSet:
    """Return a problem's examples, with the bundled cases and those that the library stores. Raises UnreadableFile."""
    suite, mine = suite_for(problem), read_own(library, problem)
    dropped = frozenset(mine.dropped)
    if examples_only or not suite.rule.decidable:
        return TestSet(suite, dropped=dropped)
    try:
        added = tuple(typed_case(suite, each.input, each.expected) for each in mine.added)
    except BadExampleError as error:
        raise _unusable(path_of(library, problem, Source.USER), str(error)) from error
    agreements = [bundled(problem, suite), read_agreement(library, problem, Source.REFERENCES)]
    agreements += [read_agreement(library, problem, Source.VOTE)] if with_vote else []
    test_set = TestSet(suite, added, tuple(filter(None, agreements)), dropped)
    better = _better_times(library, problem, test_set.times)
    return test_set.with_times(better) if better else test_set


def read_agreement(library: Library, problem: Problem, source: Source) -> Agreement | None:
    """Return the stored cases of the references or of the vote. None if missing, damaged or another problem's."""
    kind = _KINDS[source]
    try:
        files = library.finder.read(kind, problem)
    except UnreadableFile as error:
        _log.warning("Ignoring stored cases. %s", error)
        return None
    for path, data in files.items():
        try:
            agreement = Agreement.model_validate_json(unpacked(data, kind.size_limit))
        except (UnreadableError, ValidationError) as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            cure = "verify --deep" if source is Source.VOTE else "cases build --references DIR"
            _log.warning("Ignoring the unreadable %s (%s). To make it again, run: lcgen %s", path, cause, cure)
            continue
        require_known_format(path, agreement.format_version, FORMAT_VERSION)
        if not agreement.problem_hash:
            agreement = _migrated(agreement, problem)
        if _fits(agreement, problem, path.name.partition(".")[0]):
            return agreement
    return None


def write_agreement(library: Library, problem: Problem, agreement: Agreement) -> None:
    """Store it in place of the one from the same source. The caller holds `Library.lock_cases`."""
    kind = _KINDS[agreement.source]
    path = library.finder.path(kind, problem)
    # It is written before it is moved, because the hash in the old content may stand for the old name.
    write_atomically(
        link_target(path), gzip.compress(within_limit(path, kind, agreement.to_json().encode()), 4, mtime=0)
    )
    library.finder.forget(kind, problem)
    gather(library.finder, kind, problem, merge=lambda _: None)


def read_own(library: Library, problem: Problem) -> OwnCases:
    """Return what the user added and dropped. Raises UnreadableFile: that work is not to be ignored or overwritten."""
    return _merged_own(library.finder.read(paths.OWN_CASES, problem))


def add_own(library: Library, problem: Problem, case: Case) -> str:
    """Store a case of the user's in place of any other with its input, and return its id. Raises LcgenError."""
    suite, name = suite_for(problem), case_id(case.arguments)
    if not suite.rule.accepts(case, case.expected):
        raise LcgenError(
            f"That answer does not meet the problem's own rule ({suite.rule.name}). Check it, and try again."
        )

    def with_case(mine: OwnCases) -> OwnCases:
        others, notes = [], dict[str, Value]()
        for each in mine.added:
            if case_id(typed_arguments(suite, each.input)) == name:
                notes |= each.model_extra or {}
            else:
                others.append(each)
        added = (*others, OwnCase.model_validate(notes | {"input": list(case.arguments), "expected": case.expected}))
        return mine.model_copy(update={"added": added, "dropped": [each for each in mine.dropped if each != name]})

    load_test_set(library, problem)  # It refuses a file that the user has to mend first.
    change_own(library, problem, with_case)
    return name


def change_own(library: Library, problem: Problem, change: Callable[[OwnCases], OwnCases]) -> None:
    """Replace the user's cases by what `change` makes of them. Raises UnreadableFile or StorageError."""
    path = library.root / paths.OWN_CASES.place(problem)
    with library.lock_cases(problem):
        gather(library.finder, paths.OWN_CASES, problem, lambda files: _write_own(path, _merged_own(files)))
        _write_own(path, change(read_own(library, problem)))
        library.finder.forget(paths.OWN_CASES, problem)


def take_cases(library: Library, other: Library, problem: Problem, *, dry_run: bool) -> tuple[str, ...]:
    """Store the other library's cases that this one lacks, and name them. On an input that both name, this one decides.

    Raises UnreadableFile or StorageError.
    """
    taken = []
    if (theirs := read_own(other, problem)).added or theirs.dropped:
        load_test_set(other, problem)  # It refuses cases that do not fit the problem.
        mine = read_own(library, problem)
        both = _joined_own(mine, theirs)
        news = {"added": len(both.added) - len(mine.added), "dropped": len(both.dropped) - len(mine.dropped)}
        taken += [counted(count, f"{kind} case") for kind, count in news.items() if count]
        if taken and not dry_run:
            change_own(library, problem, lambda present: _joined_own(present, theirs))
    for source, words in ((Source.REFERENCES, "cases from references"), (Source.VOTE, "cases from a vote")):
        if (agreement := read_agreement(other, problem, source)) and not read_agreement(library, problem, source):
            taken.append(words)
            if not dry_run:
                fitted = {
                    "problem_hash": problem_hash(problem, suite_for(problem))
                }  # Theirs may stand for an old name.
                with library.lock_cases(problem):
                    write_agreement(library, problem, agreement.model_copy(update=fitted))
    return tuple(taken)


def path_of(library: Library, problem: Problem, source: Source) -> Path:
    """Return the file with the cases of the user, the references or the vote. It may not exist."""
    return library.finder.path(_KINDS[source], problem)


def _better_times(library: Library, problem: Problem, known: Times) -> Times | None:
    """The times of the library's flattest right solution, if they lower the best known growth."""
    if (known.growth or 0) < 1 + STEEPER:  # They lower it to linear at most, so most problems need no reading.
        return None
    with contextlib.suppress(UnreadableFile):
        own = (unit.record.times for unit in library.units(problem).values() if unit.record.judgement.is_right)
        return min(
            (each for each in own if each and each.lowers(known)), key=lambda each: each.growth or 0, default=None
        )
    return None


def _merged_own(files: Mapping[Path, bytes]) -> OwnCases:
    """Where a renamed problem has two files, the first has the last word on an input that both name."""
    return reduce(_joined_own, [_parsed_own(path, data) for path, data in files.items()] or [OwnCases()])


def _joined_own(first: OwnCases, other: OwnCases) -> OwnCases:
    settled = {case_id(tuple(each.input)) for each in first.added}.union(first.dropped)
    added = (*(each for each in other.added if case_id(tuple(each.input)) not in settled), *first.added)
    dropped = (*first.dropped, *(each for each in other.dropped if each not in settled))
    return other.model_copy(update=dict(first) | {"added": added, "dropped": dropped})


def _parsed_own(path: Path, data: bytes) -> OwnCases:
    try:
        mine = OwnCases.model_validate(parse_edited(data, paths.OWN_CASES.size_limit, lists=("added", "dropped")))
    except UnreadableError as error:
        raise _unusable(path, str(error)) from error
    except ValidationError as error:
        first = error.errors()[0]
        place, cause = ".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")
        raise _unusable(path, f"{place}: {cause}" if place else cause) from error
    require_known_format(path, mine.format_version, own.FORMAT_VERSION)
    return mine


def _write_own(path: Path, mine: OwnCases) -> None:
    """The file has a line for each case and each note, to edit and to diff."""

    def line(value: Value) -> str:
        return json.dumps(value, separators=(",", ":"), default=asdict, ensure_ascii=False)

    fields = {"format_version": own.FORMAT_VERSION, **(mine.model_extra or {}), "dropped": mine.dropped}
    head = "".join(f"{line(name)}: {line(value)},\n " for name, value in fields.items())
    added = ",".join(f"\n  {line(dict(each))}" for each in mine.added)
    content = f'{{{head}"added": [{added}]}}\n'.encode(errors="backslashreplace")
    write_atomically(link_target(path), within_limit(path, paths.OWN_CASES, content))


def _fits(agreement: Agreement, problem: Problem, stored_as: str) -> bool:
    """Whether cases that were stored under this name are for the problem's signature, or for its tables."""
    suite = suite_for(problem)
    if agreement.problem_hash in (problem_hash(problem, suite), hash_as_named(problem.name, suite)):
        return True
    if not agreement.problem_hash:
        return stored_as in (problem.name, problem.known_name)
    if agreement.problem_hash != hash_as_named(stored_as, suite):
        return False
    pairs = zip(agreement.small, suite.cases, strict=False)
    return bool(suite.signature) or any(_tables(one.arguments or ()) == _tables(two.arguments) for one, two in pairs)


def _tables(arguments: tuple[Value, ...]) -> list[tuple[str, tuple[str, ...]]]:
    return sorted((each.name, each.columns) for each in arguments if isinstance(each, Table))


def _migrated(agreement: Agreement, problem: Problem) -> Agreement:
    """Format 1 names a large input only by its place among those of `Inputs`, so they are drawn at once."""
    from lcgen.cases.reader.facts import NotUnderstood
    from lcgen.cases.reader.inputs import inputs_for

    large = []
    with contextlib.suppress(NotUnderstood):
        inputs = inputs_for(problem, entry_for(problem).hints)
        # The large inputs are those of the vote only if the constraints are still read as they were.
        if all(inputs.small[case.index : case.index + 1] == (case.arguments,) for case in agreement.small):
            large = [(case, inputs.large[case.index]) for case in agreement.large if case.index < len(inputs.large)]
    drawn = (case.model_copy(update={"arguments": given, "input_hash": case_id(given)}) for case, given in large)
    return agreement.model_copy(update={"large": tuple(drawn)})


def _unusable(path: Path, cause: str) -> UnreadableFile:
    return UnreadableFile(f"Cannot use your cases in {path}: {cause}. Mend the file, then run the same command again.")
