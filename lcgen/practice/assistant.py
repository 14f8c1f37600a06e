"""Help for someone who is stuck: hints, the editorial, a solution, and inputs of their own. Shows nothing itself."""

import re
from enum import StrEnum

from lcgen.cases.own import read_answer, read_input, require_own_cases, typed_case
from lcgen.cases.validity import complaint
from lcgen.errors import LcgenError
from lcgen.growth import in_words
from lcgen.judge.builder import NotBuilt
from lcgen.judge.messages import VALUE_LENGTH, shortened
from lcgen.library.case_files import add_own
from lcgen.practice.coach import WITHHELD, Coach
from lcgen.practice.effort import Effort
from lcgen.practice.outcome import cpu_time, printed_text
from lcgen.problems.signature import Case, Value
from lcgen.problems.values import BadExampleError

_LONGEST_TEXT = 100_000
# The dataset's editorials lost their videos and their code, and kept the headings of both.
_EMPTY_HEADINGS = re.compile(r"## Video Solution\s*-*\s*(## Solution Article\s*-*)?|\*\*Implementation\*\*(?=\*\*|#)")


class HelpKind(StrEnum):
    """What the user can ask for. Each is a command in Neovim and a key on the grade screen."""

    HINT = "hint"
    EDITORIAL = "editorial"
    SOLUTION = "solution"
    TRY = "try"
    KEEP = "keep"


class Assistant:
    """One repetition's help. It counts what was looked at in the coach's tally."""

    def __init__(self, coach: Coach) -> None:
        self.coach, self._problem, self._suite = coach, coach.problem, coach.test_set.suite
        self._hints_shown = coach.tally.effort.hints
        self._tried = self._refused = ""

    @property
    def example(self) -> str:
        """An input to start from: the one that was tried last, else the first example's."""
        return self._tried or "".join(map(self._suite.show_input, self._suite.cases[:1]))

    def answer(self, kind: HelpKind, text: str = "") -> str:
        """Return the help, or why there is none. `text` is the input to try, or the answer to keep it with."""
        if self.coach.is_withholding and kind is not HelpKind.TRY:
            return WITHHELD
        try:
            match kind:
                case HelpKind.HINT:
                    reply = self._hint()
                case HelpKind.EDITORIAL:
                    reply = self._editorial()
                case HelpKind.SOLUTION:
                    reply = self._solution()
                case HelpKind.TRY:
                    reply = self._try(text.strip() or self.example)
                case HelpKind.KEEP:
                    reply = self._keep(text.strip())
        except BadExampleError as error:
            like = (f"{self._suite.show_input(each)}\n{self._suite.show(each.expected)}" for each in self._suite.cases)
            reply = f"Cannot read that: {error}. Write an input and an answer as the examples do:\n{next(like, '')}"
        except NotBuilt as stop:
            reply = stop.judgement.detail
        except LcgenError as error:
            reply = str(error)
        return shortened(reply, _LONGEST_TEXT)

    def _hint(self) -> str:
        topics = (f"Its topics are: {', '.join(self._problem.topics)}.",) if self._problem.topics else ()
        if not (hints := self._problem.text.hints or topics):
            return "This problem has no hints."
        self._hints_shown = shown = min(self._hints_shown + 1, len(hints))
        self._looked(Effort(hints=shown))
        # The newest is on top, where a small pane shows it.
        return "\n\n".join(f"Hint {number} of {len(hints)}: {hints[number - 1]}" for number in range(shown, 0, -1))

    def _editorial(self) -> str:
        if not (editorial := _EMPTY_HEADINGS.sub("", self._problem.text.editorial).strip()):
            return "The dataset has no editorial for this problem."
        self._looked(Effort(saw_editorial=True))
        return editorial.replace("$$", "")

    def _solution(self) -> str:
        if not self.coach.solutions:
            return (
                "No solution that passes is at hand. Solutions come from a library (--root DIR) or from a folder of "
                "your own (--references DIR). To get such a folder, run:\n"
                "git clone --depth 1 https://github.com/walkccc/LeetCode"
            )
        solution = self.coach.solutions[0]
        mine, theirs = self.coach.test().judgement.usage, solution.judgement.usage if solution.was_run else None
        self._looked(Effort(saw_solution=True))
        evidence = solution.judgement.evidence if solution.was_run else "it passed there, and cannot be run here"
        lines = [f"A {solution.language} solution from {solution.origin}: {evidence}."]
        if solution.judgement.is_slow:
            lines.append("It is right, but slow.")
        if theirs:
            yours = f", and yours {cpu_time(mine.cpu_seconds)}" if mine else ""
            lines.append(f"On the large cases it takes {cpu_time(theirs.cpu_seconds)}{yours}.")
        if theirs and theirs.growth is not None:
            yours = f", and yours as {in_words(mine.growth)}" if mine and mine.growth is not None else ""
            lines.append(f"Its time grows as {in_words(theirs.growth)}{yours}.")
        return "\n".join([*lines, "", solution.code])

    def _try(self, given: str) -> str:
        require_own_cases(self._problem, self._suite)
        case = Case(read_input(self._problem, self._suite, given), None)
        if given not in (self._tried, self._refused) and (broken := complaint(self._problem, case.arguments)):
            self._refused = given
            return f"{broken}\nTo run it all the same, try the same input again."
        self._tried = given
        run = self.coach.run_case(self.coach.workspace.language, self.coach.workspace.code(), case)
        lines = [f"Input: {shortened(self._suite.show_input(case), VALUE_LENGTH)}"]
        lines += [f"Your answer: {self._shown(answer)}" for answer in run.answers]
        lines += [run.stop.detail] if run.stop else []
        lines += [f"A solution that passes gives: {self._shown(answer)}" for answer in self._right_answers(case)]
        return "\n".join(filter(None, [*lines, printed_text(run.printed)]))

    def _keep(self, expected: str) -> str:
        if not self._tried:
            return "Try an input first. Then it can be kept as a case."
        arguments = read_input(self._problem, self._suite, self._tried)
        typed = (read_answer(self._problem, self._suite, self._tried, expected),) if expected else ()
        if not (answers := typed or self._right_answers(Case(arguments, None))):
            return "No solution at hand answers this input. Give the right answer with it, as in `:Keep 3`."
        case = typed_case(self._suite, list(arguments), answers[0])
        name = add_own(self.coach.library, self._problem, case)
        self.coach.reload_cases()
        self.coach.test()
        is_run = any(each.id == name for each in self.coach.test_set.small)
        return (
            f"Kept as case {name}.{'' if is_run else ' --examples-only or your tests.json leaves it out here.'}\n"
            f"Input: {shortened(self._suite.show_input(case), VALUE_LENGTH)}\nExpected: {self._shown(case.expected)}\n"
            f"To set it aside, run: lcgen cases drop {self._problem.frontend_id} {name}"
        )

    def _right_answers(self, case: Case) -> tuple[Value, ...]:
        """The answer of a solution that passes, if there is one and it gives any. None is an answer too."""
        if self.coach.is_withholding:
            return ()
        solution = next((each for each in self.coach.solutions if each.was_run), None)
        return self.coach.run_case(solution.language, solution.code, case).answers if solution else ()

    def _shown(self, answer: Value) -> str:
        return shortened(self._suite.show(answer), VALUE_LENGTH)

    def _looked(self, look: Effort) -> None:
        # Reading on after solving it unaided is study, and no sign of having forgotten.
        if not self.coach.has_passed:
            self.coach.tally.add(look)
