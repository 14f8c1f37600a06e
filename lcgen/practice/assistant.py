"""Help for someone who is stuck: hints, the write-up, a solution, and inputs of their own. Shows nothing itself."""

import re
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import cached_property

from lcgen.cases.own import read_answer, read_input, require_own_cases, typed_case
from lcgen.cases.validity import complaint
from lcgen.errors import LcgenError
from lcgen.files import read_text
from lcgen.growth import in_words
from lcgen.judge.builder import NotBuilt
from lcgen.judge.messages import shortened
from lcgen.library.case_files import add_own
from lcgen.practice.case_parts import case_parts
from lcgen.practice.coach import WITHHELD, Coach
from lcgen.practice.effort import Effort
from lcgen.practice.hint_steps import HintStep, hint_steps
from lcgen.practice.outcome import cpu_time, printed_parts
from lcgen.practice.parts import PartKind, ShownPart, as_text, note
from lcgen.problems.signature import Case, Value
from lcgen.problems.values import BadExampleError
from lcgen.problems.write_ups import CREDIT

_LONGEST_TEXT = 100_000
# An input that a person types is small, so code that needs longer for it is looping.
_TRY_SECONDS = 1.5
# The dataset's editorials lost their videos and their code, and kept the headings of both.
_EMPTY_HEADINGS = re.compile(r"## Video Solution\s*-*\s*(## Solution Article\s*-*)?|\*\*Implementation\*\*(?=\*\*|#)")
_CREDIT = ShownPart(PartKind.ASIDE, CREDIT)


class HelpKind(StrEnum):
    """What the user can ask for. Each is a command in Neovim, a key in the terminal and a button in the page."""

    TOPICS = "topics"
    HINT = "hint"
    EDITORIAL = "editorial"
    SOLUTION = "solution"
    TRY = "try"
    KEEP = "keep"


class Assistant:
    """One repetition's help. It counts what was looked at in the coach's tally."""

    def __init__(self, coach: Coach) -> None:
        self.coach, self._problem, self._suite = coach, coach.problem, coach.test_set.suite
        self.hints_shown = coach.tally.effort.hints
        self._tried = self._refused = ""

    @property
    def example(self) -> str:
        """An input to start from: the one that was tried last, else the first example's."""
        return self._tried or "".join(map(self._suite.show_input, self._suite.cases[:1]))

    @cached_property
    def hints(self) -> tuple[HintStep, ...]:
        """All of them, in the order in which they are given. Raises LcgenError if the write-ups cannot be read."""
        return hint_steps(self._problem, self.coach.dataset.write_up(self._problem), self.coach.test_set.times.growth)

    def answer(self, kind: HelpKind, text: str = "") -> str:
        """Return `parts` for a terminal."""
        return shortened(as_text(self.parts(kind, text)), _LONGEST_TEXT)

    def parts(self, kind: HelpKind, text: str = "") -> list[ShownPart]:
        """Return the help, or why there is none. `text` is the input to try, or the answer to keep it with."""
        if self.coach.is_withholding and kind is not HelpKind.TRY:
            return [note(WITHHELD)]
        helps: dict[HelpKind, Callable[[], Iterator[ShownPart]]] = {
            HelpKind.TOPICS: self._topics,
            HelpKind.HINT: self._hint,
            HelpKind.EDITORIAL: self._editorial,
            HelpKind.SOLUTION: self._solution,
            HelpKind.TRY: lambda: self._try(text.strip() or self.example),
            HelpKind.KEEP: lambda: self._keep(text.strip()),
        }
        try:
            return list(helps[kind]())
        except BadExampleError as error:
            like = (f"{self._suite.show_input(each)}\n{self._suite.show(each.expected)}" for each in self._suite.cases)
            reply = f"Cannot read that: {error}. Write an input and an answer as the examples do:\n{next(like, '')}"
        except NotBuilt as stop:
            reply = stop.judgement.detail
        except LcgenError as error:
            reply = str(error)
        return [ShownPart(PartKind.ERROR, shortened(reply, _LONGEST_TEXT))]

    def hints_so_far(self) -> Iterator[ShownPart]:
        """Yield those that were shown. The newest is on top, where a small pane shows it."""
        shown = self.hints[: self.hints_shown] if self.hints_shown else ()
        for number, hint in reversed(list(enumerate(shown, 1))):
            label = ", ".join(filter(None, [f"Hint {number} of {len(self.hints)}", hint.title]))
            yield ShownPart(PartKind.MARKDOWN if hint.is_from_write_up else PartKind.PARAGRAPH, hint.text, label)
        if any(hint.is_from_write_up for hint in shown):
            yield _CREDIT

    def _topics(self) -> Iterator[ShownPart]:
        topics = ", ".join(self._problem.topics)
        yield note(f"Its topics are: {topics}." if topics else "The dataset names no topics for it.")

    def _hint(self) -> Iterator[ShownPart]:
        if not self.hints:
            yield from (note("This problem has no hints."), *self._topics())
            return
        self.hints_shown = min(self.hints_shown + 1, len(self.hints))
        self._looked(Effort(hints=self.hints_shown))
        yield from self.hints_so_far()

    def _editorial(self) -> Iterator[ShownPart]:
        write_up = self.coach.dataset.write_up(self._problem)
        editorial = _EMPTY_HEADINGS.sub("", self._problem.text.editorial).strip()
        if not (write_up or editorial):
            yield note("The dataset has neither a write-up nor an editorial for this problem.")
            return
        self._looked(Effort(saw_editorial=True))
        if write_up:
            yield from (ShownPart(PartKind.MARKDOWN, write_up), _CREDIT)
        if editorial:
            yield ShownPart(PartKind.MARKDOWN, editorial, "LeetCode's editorial")

    def _solution(self) -> Iterator[ShownPart]:
        if not self.coach.solutions:
            yield note(
                "No solution that passes is at hand. Solutions come from your earlier repetitions, a library "
                "(--root DIR) or a folder of your own (--references DIR). To get such a folder, run:\n"
                "git clone --depth 1 https://github.com/walkccc/LeetCode"
            )
            return
        solution = self.coach.solutions[0]
        mine, theirs = self.coach.test().judgement.usage, solution.judgement.usage if solution.was_run else None
        self._looked(Effort(saw_solution=True))
        evidence = solution.judgement.evidence if solution.was_run else "it passed there, and cannot be run here"
        yield note(f"A {solution.language} solution from {solution.origin}: {evidence}.")
        if solution.judgement.is_slow:
            yield note("It is right, but slow.")
        if theirs:
            yours = f", and yours {cpu_time(mine.cpu_seconds)}" if mine else ""
            yield note(f"On the large cases it takes {cpu_time(theirs.cpu_seconds)}{yours}.")
        if theirs and theirs.growth is not None:
            yours = f", and yours as {in_words(mine.growth)}" if mine and mine.growth is not None else ""
            yield note(f"Its time grows as {in_words(theirs.growth)}{yours}.")
        yield ShownPart(PartKind.CODE, solution.code, language=solution.language)

    def _try(self, given: str) -> Iterator[ShownPart]:
        require_own_cases(self._problem, self._suite)
        case, workspace = Case(read_input(self._problem, self._suite, given), None), self.coach.workspace
        if given not in (self._tried, self._refused) and (broken := complaint(self._problem, case.arguments)):
            self._refused = given
            yield note(f"{broken}\nTo run it all the same, try the same input again.")
            return
        self._tried = given
        seconds = _TRY_SECONDS if self._suite.signature else None
        run = self.coach.run_case(workspace.language, workspace.code(), case, seconds)
        given_answers = {"Your answer": run.answers, "A solution that passes gives": self._right_answers(case)}
        answers = {label: each[0] for label, each in given_answers.items() if each}
        if run.stop:
            yield ShownPart(PartKind.ERROR, run.stop.detail)
        yield from (*case_parts(self._suite, case, answers), *printed_parts(run.printed))

    def _keep(self, expected: str) -> Iterator[ShownPart]:
        if not self._tried:
            yield note("Try an input first. Then it can be kept as a case.")
            return
        arguments = read_input(self._problem, self._suite, self._tried)
        typed = (read_answer(self._problem, self._suite, self._tried, expected),) if expected else ()
        if not (answers := typed or self._right_answers(Case(arguments, None))):
            yield note("No solution at hand answers this input. Give the right answer with it.")
            return
        case = typed_case(self._suite, list(arguments), answers[0])
        name = add_own(self.coach.library, self._problem, case)
        self.coach.reload_cases()
        self.coach.test()
        is_run = any(each.id == name for each in self.coach.test_set.small)
        yield note(f"Kept as case {name}.{'' if is_run else ' --examples-only or your tests.json leaves it out here.'}")
        yield from case_parts(self._suite, case, {"Expected": case.expected})
        yield note(f"To set it aside, run: lcgen cases drop {self._problem.frontend_id} {name}")

    def _right_answers(self, case: Case) -> tuple[Value, ...]:
        """The answer of a solution, or else of an earlier save that passed, if it gives any. None is an answer too."""
        if self.coach.is_withholding:
            return ()
        if solution := next((each for each in self.coach.solutions if each.was_run), None):
            return self.coach.run_case(solution.language, solution.code, case).answers
        workspace = self.coach.workspace
        passed = read_text(workspace.passed).rstrip() if workspace.passed.exists() else ""
        # Code cannot vouch for itself.
        return (
            self.coach.run_case(workspace.language, passed, case).answers
            if passed not in ("", workspace.code())
            else ()
        )

    def _looked(self, look: Effort) -> None:
        # Reading on after solving it unaided is study, and no sign of having forgotten.
        if not self.coach.has_passed:
            self.coach.tally.add(look)
