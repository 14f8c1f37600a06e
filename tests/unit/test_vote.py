"""The vote and its stored cases, with answers that are made up. Its disputes are tested with the real judge."""

import gzip
import tempfile
import unittest
from pathlib import Path

from lcgen.cases.suites import suite_for
from lcgen.library.case_files import read_agreement, write_agreement
from lcgen.library.store import Library
from lcgen.oracles.consensus import Majority, NoMajority, agree, decisions
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.responses import Outcomes, Responses
from lcgen.oracles.vote import by_majority, vote
from lcgen.verdicts import Judgement, Reason, Source, Verdict
from tests.support.constrained import constrained_problem
from tests.support.problems import make_problem

CRASH = Judgement(verdict=Verdict.FAILED, reason=Reason.RUNTIME_ERROR, detail="It crashed.")
LATE = Judgement(verdict=Verdict.FAILED, reason=Reason.TIME_LIMIT, detail="It took too long.")


def outcome(answers, returns="int"):
    problem = constrained_problem("int n", "Return a number.", ["0 <= n <= 9"], ["n = 1"], returns)
    return vote(suite_for(problem), (3,), answers)


class VoteTest(unittest.TestCase):
    def test_three_quarters_of_at_least_four_decide(self):
        self.assertEqual(outcome([2, 1, 1, 1]), Majority(1, 3, 4))
        self.assertEqual(outcome([1] * 6 + [2, 3]), Majority(1, 6, 8))
        self.assertIs(outcome([1, 1, 1]), NoMajority.TOO_FEW)
        self.assertIs(outcome([1, 1, 1, 2, 3]), NoMajority.CONTESTED)

    def test_answers_agree_under_the_problems_rule(self):
        self.assertEqual(outcome([0.5, 0.5 + 1e-9, 0.5 - 1e-9, 0.6], "double"), Majority(0.5, 3, 4))
        two_sum = suite_for(make_problem(1))
        self.assertEqual(vote(two_sum, ([4, 5], 9), [[0, 1], [1, 0], [0, 1], [1, 0]]), Majority([0, 1], 4, 4))

    def test_languages_that_overflow_alike_do_not_outvote_the_rest(self):
        self.assertIs(outcome([5] * 6 + [2**32 + 5] * 2), NoMajority.OVERFLOWS)
        self.assertIs(outcome([2**60] * 4, "long long"), NoMajority.OVERFLOWS)
        self.assertEqual(outcome([2**40] * 4, "long long"), Majority(2**40, 4, 4))

    def test_one_missing_modulo_does_not_void_the_case(self):
        self.assertEqual(outcome([5, 5, 5, 2**40]), Majority(5, 3, 4))


class AgreementTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.inputs = DrawnInputs.of(make_problem(7))

    def trial(self, wrong=(), crashes=(), late=False):
        """That of a right solution, but for these small inputs, or for the large ones."""
        answers = {index: -1 if index in wrong else n + 7 for index, (n,) in enumerate(self.inputs.small)}
        small = Outcomes({at: each for at, each in answers.items() if at not in crashes}, dict.fromkeys(crashes, CRASH))
        large = Outcomes({}, {0: LATE}) if late else Outcomes({at: n + 7 for at, (n,) in enumerate(self.inputs.large)})
        return Responses(small, large, None)

    def agree(self, *trials):
        return agree(self.inputs, decisions(self.inputs, trials, by_majority), Source.VOTE)

    def test_an_input_that_stops_half_makes_no_case(self):
        whole = self.agree(*[self.trial()] * 4)
        agreement = self.agree(*[self.trial(), self.trial(crashes=[1], late=True)] * 4)
        self.assertEqual((agreement.large, len(agreement.small) + agreement.spare), ((), len(self.inputs.small) - 1))
        self.assertEqual([1 in {case.index for case in each.small} for each in (whole, agreement)], [True, False])

    def test_many_contested_inputs_make_a_split(self):
        half = len(self.inputs.small) // 2
        few, many = (self.agree(*[self.trial(), self.trial(wrong=range(count))] * 2) for count in (1, half))
        self.assertEqual((few.contested, few.is_split, many.contested, many.is_split), (1, False, half, True))

    def test_stored_cases_are_read_back_and_damaged_ones_are_ignored(self):
        library, problem = Library(Path(self.enterContext(tempfile.TemporaryDirectory()))), self.inputs.problem
        agreement = self.agree(*[self.trial()] * 4)
        write_agreement(library, problem, agreement)
        self.assertEqual(read_agreement(library, problem, Source.VOTE).fingerprint, agreement.fingerprint)
        (path,) = library.root.rglob("*.json.gz")
        path.write_bytes(gzip.compress(b"{}")[:-3])
        with self.assertLogs("lcgen.library.case_files") as logs:
            self.assertIsNone(read_agreement(library, problem, Source.VOTE))
        self.assertIn("lcgen verify --deep", logs.output[0])
