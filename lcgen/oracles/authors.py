"""Asks the authors of a bundled set, and decides each input by what they say. Chooses no case.

An author is a folder of one person's solutions, the majority of a library, or a brute force of our own.
"""

import contextlib
import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from lcgen.cases.by_id import entry_for
from lcgen.cases.entry import Entry
from lcgen.cases.kit.brute_force import TooLarge
from lcgen.cases.suites import Suite
from lcgen.judge.judge import Judge
from lcgen.oracles.consensus import Decisions, Majority, NoMajority, best_supported, decisions, misfits
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.folders import Reference, ReferenceFolder
from lcgen.oracles.references import SHARE_OF_TIME, unanimously
from lcgen.oracles.responses import Outcomes, Responses
from lcgen.problems.signature import Case, Table, Value

# Python goes first because its integers do not overflow. The others are in the order of their cost.
_LANGUAGES = (
    *("python3", "mysql", "pythondata", "java", "javascript"),
    *("golang", "postgresql", "cpp", "typescript", "rust"),
)
_MAJORITY_OF = 3
_MOST_OTHERS = 2
_MOST_ASKED = 4
"""Of one folder, in the search for a solution that the brute force does not show to be wrong."""


@dataclass
class Authors:
    """What all who were asked about a problem's inputs said."""

    inputs: DrawnInputs
    brute_force: Responses | None
    sound: dict[str, Responses] = field(default_factory=dict)
    """One for each author, by name."""
    wrong: dict[str, Responses] = field(default_factory=dict)
    """Solutions that differ from the brute force somewhere. They count only where they agree with it."""

    @property
    def everyone(self) -> dict[str, Responses]:
        """All responses: the authors' first, and the brute force's last."""
        return self.sound | self.wrong | ({"our brute force": self.brute_force} if self.brute_force else {})

    def decided(self) -> Decisions:
        """Decide every input."""
        return decisions(self.inputs, self.everyone.values(), self._decide)

    def _decide(
        self, suite: Suite, arguments: tuple[Value, ...], index: int, outcomes: Sequence[Outcomes]
    ) -> Majority | NoMajority:
        """The answer of the brute force and one solution or else, if none differs, of two authors."""
        if self.brute_force and index in outcomes[-1].answers:
            case, others = Case(arguments, outcomes[-1].answers[index]), outcomes[:-1]
            if misfits(suite, arguments, case.expected):
                return NoMajority.OVERFLOWS
            answers = [each.answers[index] for each in others if index in each.answers]
            if agreeing := [each for each in answers if suite.rule.accepts(case, each)]:
                return Majority(agreeing[0], 2, 2)
            # Only a common front casts doubt on the brute force: no author bears it out, and all say the same.
            best = best_supported(suite, arguments, answers)
            is_common = best.agreeing == len(others) if best else all(each.crashed_on(index) for each in others)
            is_contested = is_common and not self.sound
            return NoMajority.CONTESTED if is_contested else NoMajority.TOO_FEW
        decided = unanimously(suite, arguments, index, outcomes[: len(self.sound)])
        return NoMajority.TOO_FEW if isinstance(decided, Majority) and decided.agreeing < 2 else decided

    def refuted(self, responses: Responses) -> bool:
        """Whether a solution crashes, or gives another answer, on an input that the brute force answers."""
        if not (ours := self.brute_force):
            return False
        suite = self.inputs.suite
        groups = (self.inputs.small, ours.small, responses.small), (self.inputs.large, ours.large, responses.large)
        return any(
            theirs.fails(suite, at, Case(given[at], answer)) and not misfits(suite, given[at], answer)
            for given, right, theirs in groups
            for at, answer in right.answers.items()
        )


def ask_authors(judge: Judge, inputs: DrawnInputs, folders: Sequence[ReferenceFolder]) -> Authors:
    """Ask each folder's first solution that passes the examples. With only one, a library's majority is one more.

    Raises NotBuilt.
    """
    authors, asked = Authors(inputs, _brute_force(inputs)), set[Reference]()

    def unrefuted(folder: ReferenceFolder) -> Iterator[tuple[str, Responses]]:
        for each, responses in islice(sound_solutions(judge, inputs, usable(inputs, folder)), _MOST_ASKED):
            asked.add(each)
            if authors.refuted(responses):
                authors.wrong[name_of(folder, each)] = responses
            else:
                yield name_of(folder, each), responses

    firsts = [(folder, *first) for folder in folders if not folder.is_library for first in islice(unrefuted(folder), 1)]
    authors.sound = {name: responses for _, name, responses in firsts}
    for folder in (each for each in folders if each.is_library):
        if len(authors.sound) < 2 and (authors.sound or authors.brute_force):
            voters = [responses for _, responses in islice(unrefuted(folder), _MAJORITY_OF)]
            if len(voters) > (0 if authors.brute_force else 1):
                authors.sound["the library's majority"] = _majority(inputs, voters)
    answered = {place for each in authors.sound.values() for place in each.large.answers}
    for folder, _, responses in firsts:
        if responses.large.timed_out and (late := sorted(answered - responses.large.answers.keys())):
            others = [each for each in usable(inputs, folder) if each not in asked]
            _ask_others(judge, inputs, others, late, responses.large)
    return authors


def _ask_others(
    judge: Judge, inputs: DrawnInputs, others: Sequence[Reference], late: Sequence[int], outcomes: Outcomes
) -> None:
    """The large inputs that one author's plain solution is too slow for are the very ones that tell slow code."""
    only = replace(inputs.with_large(late), small=(), limits=range(0), searched=range(0))
    for _, responses in islice(sound_solutions(judge, only, others), _MOST_OTHERS):
        outcomes.answers |= {late[place]: answer for place, answer in responses.large.answers.items()}
        if outcomes.answers.keys() >= set(late):
            return


def name_of(folder: ReferenceFolder, solution: Reference) -> str:
    """Return what findings call a solution."""
    return f"{folder.path.name}: {solution.name.rpartition('/')[2]}"


def usable(inputs: DrawnInputs, folder: ReferenceFolder) -> list[Reference]:
    """Return a folder's solutions to the problem, in the order in which they are asked."""
    found = [each for each in folder.references(inputs.problem) if each.language in _LANGUAGES]
    return sorted(found, key=lambda each: (_LANGUAGES.index(each.language), len(each.name)))


def sound_solutions(
    judge: Judge, inputs: DrawnInputs, solutions: Iterable[Reference]
) -> Iterator[tuple[Reference, Responses]]:
    """Ask solutions in turn, and yield those that pass the examples. Raises NotBuilt."""
    for each in solutions:
        # So that a problem with random answers gets the same ones in every build.
        is_random = each.language == "python3" and any(word in each.code for word in ("rand", "choice", "shuffle"))
        code = f"{each.code}\nimport random as _random\n_random.seed(0)\n" if is_random else each.code
        if responses := inputs.ask(judge, each.language, code, SHARE_OF_TIME):
            yield each, responses


def brute_force_answers(entry: Entry, suite: Suite, given: Sequence[tuple[Value, ...]]) -> Outcomes:
    """Return the answers of an entry's brute force, by the place of each input. It is ours, so it runs right here."""
    found, like = Outcomes(), suite.cases[0].expected
    for index, arguments in enumerate(given):
        with contextlib.suppress(TooLarge):
            answer = entry.solve(*copy.deepcopy(arguments))
            found.answers[index] = replace(like, rows=tuple(map(tuple, answer))) if isinstance(like, Table) else answer
    return found


def _brute_force(inputs: DrawnInputs) -> Responses | None:
    if not (entry := entry_for(inputs.problem)).has_brute_force:
        return None
    small, large = (brute_force_answers(entry, inputs.suite, each) for each in (inputs.small, inputs.large))
    return Responses(small, large, None)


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
