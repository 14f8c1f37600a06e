"""Builds the test sets that ship with lcgen, from folders by different authors. Writes no file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from lcgen.cases.agreement import AgreedCase, Agreement, Baseline
from lcgen.cases.identity import as_json, problem_hash
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.suites import Suite, suite_for
from lcgen.judge.judge import Judge
from lcgen.oracles.consensus import Majority, NoMajority, agree, best_supported
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.fastest import fastest
from lcgen.oracles.folders import Reference, ReferenceFolder
from lcgen.oracles.mutants import exposed_mutants
from lcgen.oracles.references import SHARE_OF_TIME, unanimously
from lcgen.oracles.responses import Outcomes, Responses
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case, Value
from lcgen.verdicts import Source

# Python goes first because its integers do not overflow. The others are in the order of their cost.
_LANGUAGES = (
    "python3",
    "mysql",
    "pythondata",
    "java",
    "javascript",
    "golang",
    "postgresql",
    "cpp",
    "typescript",
    "rust",
)
_MAJORITY_OF = 3
_MOSTLY = 0.9
_WORK_WORTH_BEATING = 4
_LONGEST_WHOLE_ANSWER = 12_000


@dataclass(frozen=True)
class Bundled:
    """One problem's set, and what a maintainer should read before it ships."""

    agreement: Agreement
    findings: tuple[str, ...] = ()


def bundle_problem(
    judge: Judge, problem: Problem, folders: Sequence[ReferenceFolder], small_of: Agreement | None = None
) -> Bundled:
    """Return the cases on which two authors agree. Raises NotBuilt.

    An author is a folder of files, of which the first solution that passes the examples is asked. Where that leaves
    fewer than two, a library's majority is one more. With `small_of`, its small cases stay, and only the rest is built.
    """
    try:
        inputs = DrawnInputs.of(problem)
    except NotUnderstood as cause:
        return _without_cases(problem, str(cause))
    inputs = replace(inputs, small=()) if small_of else inputs
    sound: dict[Reference, Responses] = {}
    for folder in (each for each in folders if not each.is_library):
        sound |= dict(_first(1, _sound(judge, inputs, folder)))
    authors = list(sound.values())
    for folder in (each for each in folders if each.is_library):
        if len(authors) == 1 and len(voters := _first(_MAJORITY_OF, _sound(judge, inputs, folder))) > 1:
            authors.append(_majority(inputs, [responses for _, responses in voters]))
    if len(authors) < 2:
        return _without_cases(problem, "fewer than two authors have a solution that passes its examples")
    exposed = partial(exposed_mutants, judge, inputs.suite, list(sound))
    agreement = agree(inputs, authors, _by_two_authors, Source.BUNDLED, exposed)
    large = tuple(case for case in agreement.large if len(as_json(case.expected)) <= _LONGEST_WHOLE_ANSWER)
    baseline = _best_baseline(judge, inputs, agreement.model_copy(update={"large": large}), sound, folders)
    rest = small_of or agreement.model_copy(update={"small": tuple(map(_lean, agreement.small)), "spare": 0})
    built = rest.model_copy(update={"large": tuple(map(_lean, large)), "baseline": baseline})
    names = [*(each.name for each in sound), "the majority"]
    return Bundled(built, (*_findings(inputs, names, authors), *_sameness(agreement)))


def _best_baseline(
    judge: Judge,
    inputs: DrawnInputs,
    agreement: Agreement,
    sound: Mapping[Reference, Responses],
    folders: Sequence[ReferenceFolder],
) -> Baseline | None:
    """An author's first solution is often the plain one, so where that takes long, their later ones are timed too."""
    asked = [(each.language, responses) for each, responses in sound.items()]
    baseline = fastest(inputs, agreement, asked)
    if not baseline or baseline.work < _WORK_WORTH_BEATING:
        return baseline
    found = (each for folder in folders if not folder.is_library for each in folder.references(inputs.problem))
    for each in found:
        is_later = each.language == baseline.language and each not in sound
        if is_later and (responses := replace(inputs, small=()).ask(judge, each.language, each.code, SHARE_OF_TIME)):
            asked.append((each.language, responses))
    return fastest(inputs, agreement, asked)


def _sound(judge: Judge, inputs: DrawnInputs, folder: ReferenceFolder) -> Iterator[tuple[Reference, Responses]]:
    usable = [each for each in folder.references(inputs.problem) if each.language in _LANGUAGES]
    for each in sorted(usable, key=lambda each: (_LANGUAGES.index(each.language), len(each.name))):
        # So that a problem with random answers gets the same ones in every build.
        code = f"{each.code}\nimport random as _random\n_random.seed(0)\n" if each.language == "python3" else each.code
        if responses := inputs.ask(judge, each.language, code, SHARE_OF_TIME):
            yield each, responses


def _first(count: int, found: Iterable[tuple[Reference, Responses]]) -> list[tuple[Reference, Responses]]:
    return [each for _, each in zip(range(count), found, strict=False)]


def _majority(inputs: DrawnInputs, voters: Sequence[Responses]) -> Responses:
    def merged(given: Sequence[tuple[Value, ...]], outcomes: Sequence[Outcomes]) -> Outcomes:
        found = Outcomes()
        for index, arguments in enumerate(given):
            answers = [each.answers[index] for each in outcomes if index in each.answers]
            if (best := best_supported(inputs.suite, arguments, answers)) and 2 * best.agreeing > len(outcomes):
                found.answers[index] = best.answer
        return found

    small, large = [each.small for each in voters], [each.large for each in voters]
    return Responses(merged(inputs.small, small), merged(inputs.large, large), None)


def _by_two_authors(
    suite: Suite, arguments: tuple[Value, ...], index: int, outcomes: Sequence[Outcomes]
) -> Majority | NoMajority:
    decided = unanimously(suite, arguments, index, outcomes)
    return NoMajority.TOO_FEW if isinstance(decided, Majority) and decided.agreeing < 2 else decided


def _lean(case: AgreedCase) -> AgreedCase:
    """Without what is the same for every bundled case, or of use only to a vote."""
    return case.model_copy(update={"index": 0, "agreeing": 2, "answering": 2})


def _findings(inputs: DrawnInputs, names: Sequence[str], authors: Sequence[Responses]) -> Iterator[str]:
    """Authors that differ, or crash alike, often show that inputs break a promise. Then all are suspect."""
    groups = {
        "small": (inputs.small, [each.small for each in authors]),
        "large": (inputs.large, [each.large for each in authors]),
    }
    for kind, (given, outcomes) in groups.items():
        decided: Mapping[int, object] = {
            at: _by_two_authors(inputs.suite, each, at, outcomes) for at, each in enumerate(given)
        }
        for cause in NoMajority:
            if lost := [index for index, each in decided.items() if each is cause]:
                said = (
                    f"{name}: {each.said(inputs.suite, lost[0])}" for name, each in zip(names, outcomes, strict=False)
                )
                shown = inputs.suite.show_input(Case(given[lost[0]], None))
                yield f"{len(lost)} of {len(given)} {kind}: {cause.value}, as on {shown[:300]} | {' | '.join(said)}"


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
