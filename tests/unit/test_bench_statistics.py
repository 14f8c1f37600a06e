"""The bench's sample, its pace and its intervals."""

import random
import unittest
from collections import Counter
from types import SimpleNamespace

from scipy.stats import binomtest

from lcgen.bench.batching import Batching
from lcgen.bench.intervals import Estimate, cost_of, share_of
from lcgen.bench.sample import draw_sample
from lcgen.library.record import Attempt
from lcgen.library.selection import Chosen
from lcgen.problems.problem import Difficulty

EASY, MEDIUM, HARD = Difficulty
CHOSEN = [
    Chosen(SimpleNamespace(frontend_id=number, difficulty=(EASY, MEDIUM, MEDIUM, HARD)[number % 4]), ("c",))
    for number in range(1600)
]


def ids(sample, difficulty=None):
    return [each.problem.frontend_id for each in sample if difficulty in {None, each.problem.difficulty}]


class SampleTest(unittest.TestCase):
    def test_each_difficulty_has_its_share_and_covers_every_age(self):
        for seed in range(5):
            sample = draw_sample(CHOSEN, 16, seed)
            for difficulty, parts in ((EASY, 4), (MEDIUM, 8), (HARD, 4)):
                self.assertEqual(sorted(each * parts // 1600 for each in ids(sample, difficulty)), [*range(parts)])

    def test_a_small_sample_has_each_difficulty(self):
        for size in (3, 6):
            counts = Counter(each.problem.difficulty for each in draw_sample(CHOSEN, size, 1))
            self.assertEqual(list(counts.values()), [size // 3] * 3)

    def test_the_seed_alone_decides_and_a_larger_sample_begins_with_a_smaller(self):
        self.assertEqual(ids(draw_sample(CHOSEN, 40, 1))[:12], ids(draw_sample(CHOSEN, 12, 1)))
        self.assertNotEqual(ids(draw_sample(CHOSEN, 12, 1)), ids(draw_sample(CHOSEN, 12, 2)))

    def test_more_than_there_is_gives_each_problem_once(self):
        self.assertEqual(sorted(ids(draw_sample(CHOSEN[:7], 100, 1))), [*range(7)])


class BatchingTest(unittest.TestCase):
    def attempts(self, *calls):
        """Of a server on which n calls at once write 100 times the root of n tokens a second."""
        return [Attempt(outcome="kept", output_tokens=800, seconds=8 * n**0.5, calls_at_once=n) for n in calls]

    def test_an_attempt_that_was_nearly_alone_costs_what_it_would_among_many(self):
        attempts = self.attempts(1, 2, 7, 16, 16)
        for attempt in attempts:
            self.assertAlmostEqual(Batching.seen_in(attempts).seconds(attempt), 2)

    def test_times_stand_as_they_are_where_nothing_shows_a_gain(self):
        for calls in ((), (1, 1, 2), (15, 16, 16)):
            self.assertEqual(Batching.seen_in(self.attempts(*calls)).seconds(*self.attempts(4)), 4)


class IntervalTest(unittest.TestCase):
    def test_one_unit_a_problem_gives_wilsons_interval(self):
        for passed in (0, 7, 12):
            found, wilson = share_of([(n < passed, 1) for n in range(12)]), binomtest(passed, 12)
            for end, expected in zip((found.low, found.high), wilson.proportion_ci(method="wilson"), strict=True):
                self.assertAlmostEqual(end, expected)

    def test_languages_that_only_repeat_each_other_narrow_nothing(self):
        alone, together = (share_of([(size * (n < 9), size) for n in range(12)]) for size in (1, 19))
        self.assertAlmostEqual(alone.low, together.low)
        self.assertGreater(share_of([(14 + n % 2, 19) for n in range(12)]).low, alone.low + 0.1)

    def test_the_intervals_hold_the_truth_about_as_often_as_they_say(self):
        chance, shares, costs = random.Random(1), 0, 0
        for _ in range(300):
            odds = [chance.betavariate(2, 0.5) for _ in range(12)]  # Their mean is 0.8.
            share = share_of([(sum(chance.random() < each for _ in range(19)), 19) for each in odds])
            groups = [(10, [(19 * mean * chance.gammavariate(2, 0.5), 19) for _ in range(4)]) for mean in (1, 4, 20)]
            cost = cost_of(groups)
            shares, costs = shares + (share.low <= 0.8 <= share.high), costs + (cost.low <= 250 <= cost.high)
        self.assertGreater(min(shares, costs), 0.9 * 300)

    def test_nothing_is_made_up_from_too_little(self):
        self.assertIsNone(share_of([(0, 0)]))
        self.assertIsNone(cost_of([(1, [(500, 0)])]))
        self.assertIsNone(cost_of([(1, [(5, 1), (7, 1)]), (1, [])]))
        self.assertEqual(cost_of([(2, [(30, 3)])]), Estimate(20))
        self.assertEqual(cost_of([]), Estimate(0))
