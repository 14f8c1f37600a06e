"""Which solutions set the best known growth, with no clock: every time here is given."""

import unittest

from lcgen.cases.agreement import Baseline
from lcgen.cases.testset import Pair, SourcedCase
from lcgen.judge.growth import Curve
from lcgen.oracles import fastest
from lcgen.problems.signature import Case
from lcgen.verdicts import Source


def best_growth(*readings):
    """Each reading is a language, and its seconds on 40 values and on 2,000."""
    case = SourcedCase("a", Case(([7] * 2000,), 7), Source.BUNDLED)
    found = []
    for language, smaller, full in readings:
        baseline, curve = (
            Baseline(language=language, work={"a": full}),
            Curve(Pair(case, 2000, case, 40), smaller, full),
        )
        found.append(fastest._Timed(baseline, curve, full, full))
    return fastest._times(found).growth


class BestGrowthTest(unittest.TestCase):
    def test_compiled_code_lowers_it_only_if_it_is_further_ahead_than_its_language_explains(self):
        all_pairs = "python3", 4e-5, 0.1
        self.assertEqual(best_growth(all_pairs, ("cpp", 3e-5, 0.0015)), 2)
        self.assertEqual(best_growth(all_pairs, ("cpp", 2e-6, 0.0001)), 1)

    def test_a_search_is_sublinear_and_a_quick_built_in_is_not(self):
        self.assertLess(best_growth(("python3", 1.5e-6, 2.5e-6)), 0.3)
        self.assertEqual(best_growth(("ruby", 1e-6, 2e-6), ("python3", 2e-6, 1e-4)), 1)
