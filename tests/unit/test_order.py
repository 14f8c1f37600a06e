"""The order of solutions."""

import itertools
import unittest

from lcgen.library.order import best_first, is_better
from lcgen.verdicts import NOT_JUDGED, Judgement, Reason, Usage, Verdict


def passed(seconds, growth=None):
    return Judgement(verdict=Verdict.PASSED, usage=Usage(cpu_seconds=seconds, peak_bytes=0, growth=growth))


def slow(seconds):
    return passed(seconds).model_copy(update={"verdict": Verdict.DISPUTED, "reason": Reason.SLOW})


OUTVOTED = Judgement(verdict=Verdict.DISPUTED, reason=Reason.DISAGREES)
LATE = Judgement(verdict=Verdict.DISPUTED, reason=Reason.SLOW)
COMPILED = Judgement(verdict=Verdict.COMPILED, reason=Reason.NO_CASES)
FAILED = Judgement(verdict=Verdict.FAILED, reason=Reason.WRONG_ANSWER)


class OrderTest(unittest.TestCase):
    def test_each_rank_is_better_than_all_below_it_and_its_members_are_equal(self):
        ranks = [
            [passed(0.69)],
            [passed(1), passed(1.4)],
            [slow(0.1)],
            [slow(2), slow(2.5)],
            [OUTVOTED, LATE, COMPILED],
            [NOT_JUDGED],
            [FAILED, FAILED.model_copy(update={"cases_passed": 40})],
        ]
        ranked = [(rank, judgement) for rank, members in enumerate(ranks) for judgement in members]
        for (rank, one), (other_rank, other) in itertools.product(ranked, repeat=2):
            self.assertEqual(is_better(one, other), rank < other_rank, (one, other))

    def test_code_that_was_not_timed_is_neither_faster_nor_slower(self):
        untimed = Judgement(verdict=Verdict.PASSED)
        self.assertEqual((is_better(untimed, passed(9)), is_better(passed(0.001), untimed)), (False, False))

    def test_languages_are_ranked_without_their_times(self):
        judgements = {"cpp": FAILED, "java": slow(1), "python3": passed(1), "c": passed(0.01)}
        self.assertEqual(best_first(judgements), ["python3", "c", "java", "cpp"])

    def test_clearly_flatter_code_is_better_whatever_its_time(self):
        flat, steep = passed(9, 1.1), passed(1, 1.9)
        self.assertEqual((is_better(flat, steep), is_better(steep, flat)), (True, False))

    def test_time_decides_where_growths_are_alike_or_one_is_unknown(self):
        self.assertTrue(is_better(passed(1, 1.3), passed(9, 1)))
        self.assertTrue(is_better(passed(1, 2), passed(9)))

    def test_languages_of_one_standing_are_ranked_by_growth(self):
        judgements = {"cpp": passed(0.01, 2), "java": passed(1, 1.2), "python3": passed(1, 1)}
        self.assertEqual(best_first(judgements), ["java", "python3", "cpp"])
