"""The checkers of problems with several right answers, through the rules that they are wired to."""

import itertools
import random
import unittest
from functools import cache

from lcgen.cases.by_id import all_entries
from lcgen.cases.rules import rule_for
from lcgen.problems.signature import Case
from tests.support.answers import JUNK, SAMPLES, calls
from tests.support.problems import make_problem

SLUGS = {int(each.name[:4]): each.name[5:] for each in all_entries() if each.checker}


@cache
def rule(problem):
    return rule_for(make_problem(problem, problem_slug=SLUGS[problem]))


def accepts(problem, arguments, expected, actual):
    return rule(problem).accepts(Case(arguments, expected), actual)


def damaged(value, rng):
    """`value` with one part, at any depth, dropped, repeated, changed or replaced by junk."""
    if rng.random() < 0.1 or not value or not isinstance(value, list | str):
        return rng.choice([*JUNK, *range(-2, 6)])
    at = rng.randrange(len(value))
    other = [damaged(value[at], rng)] if isinstance(value, list) else rng.choice("()+.?!0a\n\u0663")
    return value[:at] + rng.choice([value[:0], value[at : at + 1] * 2, other, other]) + value[at + 1 :]


class SampleTest(unittest.TestCase):
    def test_every_checker_has_another_right_answer_and_a_wrong_one(self):
        self.assertEqual({sample.problem for sample in SAMPLES if len(sample.right) > 1}, SLUGS.keys())
        self.assertEqual({sample.problem for sample in SAMPLES if sample.wrong}, SLUGS.keys())

    def test_right_answers_are_accepted_whichever_is_expected(self):
        for problem, arguments, right, _ in SAMPLES:
            for expected, actual in itertools.product(right, repeat=2):
                with self.subTest(problem=problem, expected=expected, actual=actual):
                    self.assertIs(accepts(problem, arguments, expected, actual), True)

    def test_wrong_answers_are_rejected(self):
        for problem, arguments, right, wrong in SAMPLES:
            for actual in wrong:
                with self.subTest(problem=problem, actual=actual):
                    self.assertIs(accepts(problem, arguments, right[0], actual), False)

    def test_junk_is_rejected(self):
        for problem, arguments, right, _ in SAMPLES:
            with self.subTest(problem=problem):
                self.assertFalse(any(accepts(problem, arguments, right[0], junk) for junk in JUNK))

    def test_damage_to_either_answer_never_raises(self):
        rng = random.Random(1)
        for problem, arguments, right, _ in SAMPLES:
            with self.subTest(problem=problem):
                for _ in range(60):
                    broken = damaged(rng.choice(right), rng)
                    self.assertIsInstance(accepts(problem, arguments, right[0], broken), bool)
                    self.assertIsInstance(accepts(problem, arguments, broken, right[0]), bool)

    def test_an_invalid_answer_is_rejected_even_where_it_is_the_expected_one(self):
        for problem, arguments, answer in [
            (210, (2, [[1, 0]]), [1, 0]),
            (842, (f"0{2**31}{2**31}",), [0, 2**31, 2**31]),
            (1125, (["x"], [["x"]]), [0, 0]),
            (1249, ("ab",), "a"),
            (2232, ("1+1",), "1+1"),
        ]:
            with self.subTest(problem=problem):
                self.assertFalse(accepts(problem, arguments, answer, answer))

    def test_whole_floats_are_integers_and_booleans_are_not(self):
        self.assertTrue(accepts(210, (2, [[1, 0]]), [0, 1], [0.0, 1.0]))
        self.assertFalse(accepts(210, (2, [[1, 0]]), [0, 1], [False, True]))


class AgainstTheDefinitionTest(unittest.TestCase):
    """The checkers that take a short cut, against slow code that follows the problem word for word."""

    def test_no_average_between(self):
        for order in itertools.permutations(range(1, 7)):
            right = all(a + c != 2 * b for a, b, c in itertools.combinations(order, 3))
            self.assertEqual(accepts(932, (6,), [], list(order)), right, order)

    def test_without_zero_sum_runs(self):
        def endings(numbers):
            runs = [(i, j) for i, j in itertools.combinations(range(len(numbers) + 1), 2) if not sum(numbers[i:j])]
            return set().union(*(endings(numbers[:i] + numbers[j:]) for i, j in runs)) if runs else {numbers}

        rng = random.Random(2)
        for _ in range(60):
            numbers = tuple(rng.choices(range(-3, 4), k=6))
            parts = {part for size in range(7) for part in itertools.combinations(numbers, size)}
            accepted = {part for part in parts if accepts(1171, (list(numbers),), [], list(part))}
            self.assertEqual(accepted, endings(numbers), numbers)

    def test_keys_of_extreme_count(self):
        rng = random.Random(3)
        counts, steps = dict.fromkeys("pqr", 0), [["Counts"]]
        for _ in range(60):
            key = rng.choice("pqr")
            change = rng.choice([1, -1]) if counts[key] else 1
            counts[key] += change
            steps.append(["inc" if change > 0 else "dec", key])
            for method, extreme in (("getMinKey", min), ("getMaxKey", max)):
                wanted = extreme(filter(None, counts.values()), default=None)
                for answer in counts:
                    results = [None] * len(steps) + [answer]
                    self.assertEqual(accepts(432, calls(*steps, [method]), results, results), counts[answer] == wanted)


class LargeAnswerTest(unittest.TestCase):
    def test_a_tree_that_is_one_long_path(self):
        def path(length):
            return [entry for value in range(length) for entry in (value, None)][:-1]

        self.assertTrue(accepts(701, (path(10_000), 10_000), [], path(10_001)))
        self.assertFalse(accepts(1382, (path(10_000),), [], path(10_000)))

    def test_a_decimal_with_more_digits_than_python_turns_into_an_int(self):
        period = "".join(str(pow(10, place, 9967) * 10 // 9967) for place in range(9966))
        self.assertTrue(accepts(166, (1, 9967), "", f"0.({period})"))
        self.assertFalse(accepts(166, (1, 9967), "", f"0.({period[:-1]})"))
