"""On the large inputs that are generated for them, the problems with random results tell fair code from biased code."""

import math
import random
import unittest
from collections import Counter

from lcgen.cases.by_id import all_entries
from lcgen.cases.kit.checkers.fairness import is_even, is_in_proportion
from lcgen.cases.rules import rule_for
from lcgen.problems.signature import Case
from tests.support.problems import make_problem

GENERATORS = {int(each.name[:4]): each.generator for each in all_entries() if each.checker}


class FairnessTest(unittest.TestCase):
    def setUp(self):
        self.rng = random.Random(7)

    def accepts(self, number, play, recipe=0):
        """Whether the results that `play` gives for a large input are accepted."""
        generator = GENERATORS[number]
        arguments = generator.follow(generator.recipes[recipe])
        results = play(*arguments)
        rule = rule_for(make_problem(number, problem_slug=generator.problem[5:]))
        return rule.accepts(Case(arguments, results), results)

    def tells_apart(self, number, fair, *biased, player=None):
        """A sampler takes the constructor's arguments and then the call's, unless `player` calls it otherwise."""

        def plain(sampler):
            return lambda _, given: [None, *(sampler(*given[0], *each) for each in given[1:])]

        player = player or plain
        for recipe in range(4):
            self.assertTrue(self.accepts(number, player(fair), recipe), recipe)
        self.assertEqual([self.accepts(number, player(each)) for each in biased], [False] * len(biased))

    def test_members(self):
        def player(sampler, is_set):
            def play(names, given):
                members, results = Counter(), [None]
                for name, arguments in zip(names[1:], given[1:], strict=True):
                    if name == "getRandom":
                        results.append(sampler(list(members.elements())) if len(members) < 99 else next(iter(members)))
                        continue
                    (value,) = arguments
                    members[value] = members[value] - 1 if name == "remove" else 1 + (0 if is_set else members[value])
                    if members[value] <= 0:
                        del members[value]
                    results.append(True)
                return results

            return play

        choice = self.rng.choice
        biased = (lambda members: members[0], lambda members: choice(members[:-1]))
        self.tells_apart(380, choice, *biased, player=lambda each: player(each, is_set=True))
        self.tells_apart(
            381, choice, *biased, lambda members: choice(sorted(set(members))), player=lambda each: player(each, False)
        )
        self.tells_apart(382, choice, *biased, lambda members: choice(sorted(set(members))))

    def test_shuffles(self):
        def swapping(partner, goes_on=False):
            def shuffle(numbers, last):
                numbers = list(last if goes_on else numbers)
                for place in range(len(numbers)):
                    other = partner(place, len(numbers))
                    numbers[place], numbers[other] = numbers[other], numbers[place]
                return numbers

            return shuffle

        def player(sampler):
            def play(names, given):
                results = [numbers := given[0][0]]
                for name in names[1:]:
                    results.append(numbers if name == "reset" else sampler(numbers, results[-1]))
                return [None, *results[1:]]

            return play

        def turned(numbers, _):
            turn = self.rng.randrange(len(numbers))
            return numbers[turn:] + numbers[:turn]

        def later(place, size):
            return self.rng.randrange(min(place + 1, size - 1), size)

        anywhere = swapping(lambda _, size: self.rng.randrange(size))
        fair = swapping(self.rng.randrange, goes_on=True)
        self.tells_apart(384, fair, anywhere, swapping(later), swapping(later, goes_on=True), turned, player=player)

    def test_indices_of_targets(self):
        def among(pick):
            return lambda nums, target: pick([index for index, value in enumerate(nums) if value == target])

        self.tells_apart(398, among(self.rng.choice), among(min), among(lambda found: self.rng.choice(found[1:])))

    def test_rolls(self):
        def player(sampler):
            return lambda count: [sampler() for _ in range(count)]

        roll = self.rng.randrange
        self.tells_apart(470, lambda: roll(10) + 1, lambda: roll(49) % 10 + 1, lambda: roll(7) + 1, player=player)

    def test_points_in_a_circle(self):
        def polar(power, turn):
            def point(radius, x, y):
                far, angle = radius * self.rng.random() ** power, turn * self.rng.random()
                return [x + far * math.cos(angle), y + far * math.sin(angle)]

            return point

        self.tells_apart(478, polar(0.5, math.tau), polar(1, math.tau), polar(0.5, math.pi), polar(0, math.tau))

    def test_points_in_rectangles(self):
        def weighing(weight, edge=1):
            def point(rectangles):
                weights = [weight(x2 - x1, y2 - y1) for x1, y1, x2, y2 in rectangles]
                x1, y1, x2, y2 = self.rng.choices(rectangles, weights)[0]
                return [self.rng.randrange(x1, x2 + edge), self.rng.randrange(y1, y2 + edge)]

            return point

        def points(wide, high):
            return (wide + 1) * (high + 1)

        self.tells_apart(497, weighing(points), weighing(lambda *_: 1), weighing(int.__mul__), weighing(points, 0))

    def test_flips(self):
        def player(sampler):
            def play(names, given):
                (rows, columns), flipped, results = given[0], set(), [None]
                for name in names[1:]:
                    while (cell := sampler(rows * columns, flipped)) in flipped:
                        pass
                    flipped = flipped | {cell} if name == "flip" else set()
                    results.append(list(divmod(cell, columns)) if flipped else None)
                return results

            return play

        any_of = self.rng.randrange
        biased = (lambda _, flipped: len(flipped), lambda cells, _: any_of(cells - 1))
        self.tells_apart(519, lambda cells, _: any_of(cells), *biased, player=player)

    def test_weights(self):
        def player(changed):
            def play(names, given):
                weights = changed(given[0][0])
                return [None, *self.rng.choices(range(len(weights)), weights, k=len(names) - 1)]

            return play

        off_by_one = (lambda w: [w[0] + 1, *w[1:]], lambda w: [*w[:-1], w[-1] - 1])
        self.tells_apart(528, list, lambda w: [1] * len(w), *off_by_one, player=player)

    def test_blacklist(self):
        def player(is_skipping):
            def play(names, given):
                limit, banned = given[0][0], set(given[0][1])
                free = [number for number in range(min(limit, 10**5)) if number not in banned]
                if is_skipping:
                    starts = self.rng.choices(range(limit), k=len(names) - 1)
                    return [None, *(next((each for each in free if each >= start), free[0]) for start in starts)]
                return [None, *self.rng.choices(free, k=len(names) - 1)]

            return play

        self.assertEqual([self.accepts(710, player(False)), self.accepts(710, player(True))], [True, False])

    def test_the_line_is_where_the_bound_puts_it(self):
        # 53 heads in a row have a chance of 1.1e-16, and 54 of 5.6e-17.
        self.assertEqual([is_even([0] * 53, 2), is_even([0] * 54, 2)], [True, False])
        self.assertTrue(is_in_proportion([0] * 1000, [5]))

    def test_a_remainder_of_31_random_bits_is_fair_enough(self):
        for outcomes in (17, 10**7, 10**9):
            self.assertTrue(is_even([self.rng.getrandbits(31) % outcomes for _ in range(20_000)], outcomes))
