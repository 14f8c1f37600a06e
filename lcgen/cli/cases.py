"""`lcgen cases build`, `list` and `show`. Changing a set by hand is in `own_cases`; the work is in `lcgen.oracles`."""

import itertools
import json
from collections import Counter
from functools import partial
from typing import Annotated

from cyclopts import Parameter

from lcgen.cases import identity
from lcgen.cases.by_id import entry_for
from lcgen.cases.testset import TestSet
from lcgen.cli import own_cases
from lcgen.cli.app import new_app
from lcgen.cli.bundle import bundle
from lcgen.cli.timing import time
from lcgen.errors import ExitStatus, LcgenError
from lcgen.growth import in_words
from lcgen.judge.judge import Judge
from lcgen.languages import language_named
from lcgen.library.case_files import load_test_set
from lcgen.library.selection import choose
from lcgen.library.store import Library
from lcgen.oracles.references import References
from lcgen.problems.dataset import load_dataset
from lcgen.problems.problem import Problem
from lcgen.progress import Bar, counted, write_line
from lcgen.settings import Folders, LibraryOptions, SandboxOptions, Selection, Several
from lcgen.verdicts import Source, describe_sources, main_source
from lcgen.verification.sweep import on_every_core

app = new_app("cases", "Build, list, show and change the problems' test sets.")
_AsJson = Annotated[bool, Parameter(name="--json")]


@app.command
def build(
    *,
    references: Folders,
    reference_languages: Annotated[tuple[str, ...], Several] = (),
    where: LibraryOptions = LibraryOptions(),
    selection: Selection = Selection(),
    sandbox: SandboxOptions = SandboxOptions(),
) -> ExitStatus:
    """Build and store each problem's cases from your references. Running it again resumes.

    Parameters
    ----------
    references
        A folder of solutions with the problem's number in each path, or another library. Repeat it for several.
    reference_languages
        Ask only the references in these languages, which is quicker. Default: all.
    """
    dataset, library = load_dataset(where.dataset_path), Library(where.root)
    found = References(references, dataset, [language_named(each).key for each in reference_languages])
    problems = [each.problem for each in choose(dataset, selection)]
    library.sweep()
    with Judge(sandboxed=not sandbox.no_sandbox) as judge:
        if selection.limit:
            problems = list(itertools.islice(filter(partial(found.is_due, library, judge), problems), selection.limit))
        with Bar("Building", len(problems), "problem") as bar:
            for _ in on_every_core(judge, problems, partial(found.update, library, judge)):
                bar.advance()
        languages = {each.language for problem in problems for each in found.found(problem)}
        obstacles = {
            language: obstacle.detail for language in sorted(languages) if (obstacle := judge.obstacle(language))
        }
        unbuilt = sum(found.is_due(library, judge, problem) for problem in problems)
    if languages and len(obstacles) == len(languages):
        raise LcgenError("\n".join(["None of the references can be run.", *dict.fromkeys(obstacles.values())]))
    for language, cause in obstacles.items():
        print(f"The references in {language} were left out. {cause}")
    sets = [load_test_set(library, problem) for problem in problems]
    built = [each for test_set in sets for each in test_set.agreements if each.source is Source.REFERENCES]
    for problem, test_set in zip(problems, sets, strict=True):
        for shown in _disagreements(test_set)[:1]:
            inputs = counted(_contested(test_set), "input")
            print(f"{problem.name}: references differ on {inputs}, the shortest being\n  {shown}")
    print(
        f"{sum(each.size > 0 for each in built):,} of {counted(len(problems), 'problem')} have cases from references: "
        f"{sum(each.size for each in built):,} in all. "
        f"Left out where references differ: {counted(sum(each.contested for each in built), 'input')}.\n"
        f"To see each problem's set, run: lcgen cases list{where.as_arguments}\n"
        f"To see more of where its references differ, run: lcgen cases show ID{where.as_arguments}\n"
        f"To hold the library to them, run: lcgen verify{where.as_arguments}"
    )
    if unbuilt:
        print(f"The judge had trouble with {counted(unbuilt, 'problem')}. To try those again, run the same command.")
    return ExitStatus.SOME_FAILED if unbuilt else ExitStatus.OK


@app.command(name="list")
def list_sets(
    *, as_json: _AsJson = False, where: LibraryOptions = LibraryOptions(), selection: Selection = Selection()
) -> None:
    """Count each problem's cases, and say why one has only its examples.

    Parameters
    ----------
    as_json
        Print one JSON object for each problem, and nothing else on stdout.
    """
    library, totals = Library.existing(where.root), Counter[Source | None]()
    problems = sorted(
        (each.problem for each in choose(load_dataset(where.dataset_path), selection)),
        key=lambda each: each.frontend_id,
    )
    for problem in problems[: selection.limit]:
        test_set = load_test_set(library, problem, with_vote=True)
        totals[main_source(test_set.sources)] += 1
        write_line(json.dumps(_facts(problem, test_set)) if as_json else _summary(problem, test_set))
    if not as_json:
        more = totals.total() - totals[None] - totals[Source.EXAMPLE]
        print(f"{more:,} of {counted(totals.total(), 'problem')} have cases beyond their examples.")


@app.command
def show(frontend_id: str, /, *, as_json: _AsJson = False, where: LibraryOptions = LibraryOptions()) -> None:
    """Print a problem's test set, smallest case first. Each case begins with the id that `cases drop` takes.

    Parameters
    ----------
    frontend_id
        The problem's number or slug.
    as_json
        Print one JSON object for each case, with its whole input.
    """
    problem = load_dataset(where.dataset_path).problem(frontend_id)
    test_set = load_test_set(Library.existing(where.root), problem, with_vote=True)
    if not as_json:
        print(_summary(problem, test_set))
        print(f"Rule: {test_set.suite.rule.name}. Entry: {_place_of_entry(problem)}")
        if (growth := test_set.times.growth) is not None:
            print(f"Best known growth: {in_words(growth)}.")
        for shown in _disagreements(test_set):
            print(f"References differ on {shown}")
    for each in (*test_set.small, *test_set.large):
        if as_json:
            fields = {
                "id": each.id,
                "source": each.source,
                "input": each.case.arguments,
                "expected": each.case.expected,
            }
            print(identity.as_json(fields))
        else:
            print(f"\n{each.id} ({each.source})\n{own_cases.shown(test_set.suite, each.case)}")


app.command(own_cases.add)
app.command(own_cases.drop)
app.command(bundle)
app.command(time)


def _facts(problem: Problem, test_set: TestSet) -> dict[str, object]:
    examples, source = test_set.sources.get(Source.EXAMPLE, 0), main_source(test_set.sources)
    facts: dict[str, object] = {
        "frontend_id": str(problem.frontend_id),
        "examples": examples,
        "small": len(test_set.small) - examples,
        "large": test_set.large_count,
        "source": source or Source.EXAMPLE,
        "sources": test_set.sources,
        "references_differ": _contested(test_set),
        "dropped": len(test_set.dropped),
    }
    return facts | ({"reason": _why_examples_only(test_set)} if source in (None, Source.EXAMPLE) else {})


def _summary(problem: Problem, test_set: TestSet) -> str:
    sources = test_set.sources
    parts = [
        f"{problem.name}: {counted(sum(sources.values()), 'case')}"
        + (f" ({describe_sources(sources)})" if sources else "")
    ]
    parts += [f"{test_set.large_count} large"] if test_set.large_count else []
    parts += [f"{counted(count, 'input')} dropped because references differ"] if (count := _contested(test_set)) else []
    parts += [f"{len(test_set.dropped)} set aside by you"] if test_set.dropped else []
    parts += [_why_examples_only(test_set)] if sources.keys() <= {Source.EXAMPLE} else []
    return "; ".join(parts)


def _place_of_entry(problem: Problem) -> str:
    entry = entry_for(problem)
    return "{}:{}".format(*entry.place) if entry.name else "none; it has the defaults"


def _contested(test_set: TestSet) -> int:
    return sum(each.contested for each in test_set.agreements if each.source is Source.REFERENCES)


def _disagreements(test_set: TestSet) -> list[str]:
    return [shown for each in test_set.agreements for shown in each.disagreements]


def _why_examples_only(test_set: TestSet) -> str:
    if not test_set.suite.rule.decidable:
        return "no single run shows a solution to be right"
    remarks = [each.remark or ("its vote is split" if each.is_split else "") for each in reversed(test_set.agreements)]
    return next(filter(None, remarks), "no cases are built yet; for that, run: lcgen cases build --references DIR")
