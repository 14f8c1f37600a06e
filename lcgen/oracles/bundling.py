"""Builds the test sets that ship with lcgen, from folders by different authors. Writes no file, and times nothing."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from lcgen.cases.agreement import AgreedCase, Agreement
from lcgen.cases.by_id import entry_for
from lcgen.cases.identity import as_json, problem_hash
from lcgen.cases.needs import Need
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.suites import suite_for
from lcgen.judge.judge import Judge
from lcgen.oracles import mutants
from lcgen.oracles.authors import Authors, ask_authors, name_of, usable
from lcgen.oracles.consensus import Decisions, NoMajority, agree, left_out
from lcgen.oracles.dear_cases import (
    affordable,
    lacks_bias_test,
    lacks_wide_answer,
    with_full_size,
    with_hardest,
    with_limits,
)
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.folders import ReferenceFolder
from lcgen.oracles.kept_cases import Exposed
from lcgen.oracles.library_mistakes import LibraryMistakes
from lcgen.oracles.searching import with_search
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case
from lcgen.verdicts import Source

_MOSTLY = 0.9


@dataclass(frozen=True)
class Bundled:
    """One problem's set, and what a maintainer should read before it ships."""

    agreement: Agreement
    findings: tuple[str, ...] = ()
    refusals: tuple[str, ...] = ()
    """Why it must not ship: an invalid input, or an input on which the authors differ."""


def bundle_problem(
    judge: Judge,
    problem: Problem,
    folders: Sequence[ReferenceFolder],
    small_of: Agreement | None = None,
    large_of: Agreement | None = None,
) -> Bundled:
    """Return the cases on which two authors agree. Raises NotBuilt.

    The small cases of `small_of` stay, and no others are built. So do the answers of `large_of`, for those inputs
    that are still drawn.
    """
    try:
        drawn = DrawnInputs.of(problem)
    except NotUnderstood as cause:
        return _without_cases(problem, str(cause))
    searched = with_search(judge, drawn, [] if small_of else _programs(drawn, folders))
    inputs, known = searched.inputs, {case.input_hash: case for case in (large_of.large if large_of else ())}
    inputs = replace(inputs, small=(), limits=range(0), searched=range(0)) if small_of else inputs
    names = drawn.large_ids
    inputs = inputs.with_large([at for at, name in enumerate(names) if name not in known])
    authors = ask_authors(judge, inputs, folders)
    if len(authors.sound) + bool(authors.brute_force) < 2 and not (authors.brute_force and authors.wrong):
        return _without_cases(problem, "fewer than two authors have a solution that passes its examples")
    mistakes = LibraryMistakes(judge, inputs, [each for each in folders if each.is_library])

    def exposed(cases: Mapping[int, Case]) -> Exposed:
        found = [searched.exposed, mistakes.exposed(cases), _of_wrong_authors(authors, cases)]
        return {index: frozenset().union(*(each.get(index, ()) for each in found)) for index in cases}

    made = authors.decided()
    agreement = agree(inputs, made, Source.BUNDLED, exposed)
    built = known | {case.input_hash: case for case in agreement.large}
    recipes = dict(zip(names, drawn.recipes, strict=True))
    built = {name: built[name].model_copy(update={"recipe": recipes[name]}) for name in names if name in built}
    unrefuted = [[each for each in usable(inputs, at) if name_of(at, each) not in authors.wrong] for at in folders]
    large = with_full_size(judge, drawn, unrefuted, built, affordable(built))
    large = with_hardest(judge, drawn, unrefuted, large)
    whole = [each for each, name in zip(drawn.large, names, strict=True) if name in large]
    small, has_limits = (
        (list(small_of.small), Need.LIMITS not in small_of.lacks)
        if small_of
        else with_limits(searched, made[0], list(map(_lean, agreement.small)), whole)
    )
    is_lacking = {
        Need.LIMITS: not has_limits,
        Need.FULL_SIZE: drawn.of_full_size and not drawn.of_full_size.keys() & large.keys(),
        Need.BIAS: lacks_bias_test(problem, whole),
        Need.WIDE_ANSWER: lacks_wide_answer(drawn.suite, [*small, *large.values()]),
    }
    lacks = tuple(need for need in Need if is_lacking[need])
    update = {
        "small": tuple(small),
        "large": tuple(_lean(large[each]) for each in names if each in large),
        "lacks": lacks,
    }
    agreement = agreement.model_copy(update=update | {"spare": 0, "remark": "" if small else agreement.remark})
    findings = [
        *_left_out(authors, made, NoMajority.TOO_FEW),
        *_left_out(authors, made, NoMajority.OVERFLOWS),
        *(f"the answer to {built[name].recipe} is too long to ship" for name in built if name not in large),
        *(f"{name} differs from our brute force" for name in authors.wrong),
        *(
            f"it lacks its {each}, and its entry does not say why"
            for each in lacks
            if each not in entry_for(problem).lacks
        ),
        *mistakes.findings,
        *_sameness(agreement),
    ]
    return Bundled(agreement, tuple(findings), (*drawn.invalid, *_left_out(authors, made, NoMajority.CONTESTED)))


def _programs(inputs: DrawnInputs, folders: Sequence[ReferenceFolder]) -> list[str]:
    """The code whose mutants choose cases. The other authors' is left out, so that its mutants can measure the set."""
    chosen = [*[each for each in folders if not each.is_library][:1], *(each for each in folders if each.is_library)]
    found = ([each.code for each in usable(inputs, folder) if each.language == mutants.LANGUAGE] for folder in chosen)
    return [codes[0] for codes in found if codes]


def _of_wrong_authors(authors: Authors, cases: Mapping[int, Case]) -> Exposed:
    """A mistake that a person made is worth several cases, so it counts as three."""
    suite = authors.inputs.suite
    return {
        index: frozenset(
            (name, index % 3) for name, each in authors.wrong.items() if each.small.fails(suite, index, case)
        )
        for index, case in cases.items()
        if authors.wrong
    }


def _lean(case: AgreedCase) -> AgreedCase:
    """Without what is the same for every bundled case, or of use only to a vote."""
    return case.model_copy(update={"index": 0, "agreeing": 2, "answering": 2})


def _left_out(authors: Authors, made: Decisions, cause: NoMajority) -> Iterator[str]:
    """Say how many inputs of each kind were left out for a cause, and show the shortest.

    A search is bound to find inputs that are dear, or whose answer is too great, so those need no reading.
    """
    inputs, (small, large) = authors.inputs, made
    kinds = {"drawn": inputs.drawn, "at the limits": inputs.limits}
    kinds |= {"searched": inputs.searched} if cause is NoMajority.CONTESTED else {}
    for kind, indices in kinds.items():
        if lost := [index for index in indices if small[index] is cause]:
            shown = next(left_out(inputs, authors.everyone, lost))
            yield f"{len(lost)} of {len(indices)} {kind}: {cause.value}, as on {shown}"
    if lost := [index for index, each in enumerate(large) if each is cause]:
        shown = next(left_out(inputs, authors.everyone, (), lost))
        yield f"{len(lost)} of {len(large)} large: {cause.value}, as on {shown}"


def _sameness(agreement: Agreement) -> Iterator[str]:
    """Cases that nearly all have one answer tell little, and call for a generator."""
    answers = Counter(as_json(case.expected) for case in agreement.small)
    for answer, count in answers.most_common(1):
        if count >= _MOSTLY * answers.total():
            yield f"{count} of {answers.total()} small cases have the answer {answer[:100]}"


def _without_cases(problem: Problem, remark: str) -> Bundled:
    return Bundled(
        Agreement(source=Source.BUNDLED, problem_hash=problem_hash(problem, suite_for(problem)), remark=remark)
    )
