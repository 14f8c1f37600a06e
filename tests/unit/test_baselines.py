"""How times are weighed against the best known, with no clock: every time here is given."""

import unittest
from dataclasses import replace

from lcgen.cases.agreement import AgreedCase, Agreement, Baseline, Smaller, Times
from lcgen.cases.doubts import doubts
from lcgen.cases.identity import case_id, size_of
from lcgen.cases.suites import suite_for
from lcgen.cases.testset import Pair, SourcedCase, TestSet
from lcgen.growth import in_words
from lcgen.judge.baselines import TimedCase, compare
from lcgen.judge.growth import Curve
from lcgen.judge.speed import USUAL_WORK_SECONDS
from lcgen.library.record import UnitRecord
from lcgen.problems.entries import parse_entry
from lcgen.problems.signature import Case
from lcgen.publish.report.units import MeasuredUnit
from lcgen.verdicts import FailingCase, Judgement, Reason, Source, Usage, Verdict
from tests.support.highest import entry

PROBLEM = parse_entry(entry(), {})
SUITE = suite_for(PROBLEM)
SLOW = Judgement(verdict=Verdict.DISPUTED, reason=Reason.SLOW, usage=Usage(cpu_seconds=3, peak_bytes=0))


def timed(name, seconds, items=2500):
    return TimedCase(SourcedCase(name, Case(([7] * items,), 7), Source.BUNDLED), 7, seconds)


def known(seconds, language="python3", growth=None):
    return Baseline(language=language, work={"a": seconds / USUAL_WORK_SECONDS}, growth=growth)


def compared(language, seconds, baseline, written_in="python3", *, items=2500, slowdown=1):
    times = Times(baselines=(known(baseline, written_in),))
    return compare([timed("a", seconds, items)], None, times, language, slowdown * USUAL_WORK_SECONDS)


def grown(seconds, exponent, *baselines, best=1, language="python3", items=3200, fixed=0):
    """The timing of code that takes so long at full size, and grows with this exponent from a 32nd of it."""
    full = timed("a", seconds, items)
    pair = Pair(full.sourced, items, timed("b", 0, items // 32).sourced, items // 32)
    times = Times(baselines=baselines or (known(0.001),), growth=best)
    return compare([full], Curve(pair, seconds / 32**exponent, seconds, fixed), times, language, USUAL_WORK_SECONDS)


def agreement(source, work, growth=None):
    smaller = dict.fromkeys(work, Smaller(shrink=16, input_hash="x", size=40, full_size=640))
    times = Times(baselines=(Baseline(language="python3", work=work),), growth=growth, smaller=smaller)
    return Agreement(source=source, large=tuple(AgreedCase(input_hash=name) for name in work), times=times)


def works(test_set):
    return [each.work for each in test_set.times.baselines]


class GrowthRuleTest(unittest.TestCase):
    def test_cold_caches_after_a_large_input_are_no_growth(self):
        self.assertEqual(grown(12e-6, 0.7, known(12e-6), best=0, items=20_000).growth, 0)
        self.assertAlmostEqual(grown(6e-4, 1, known(12e-6), best=0, items=20_000).growth, 1, delta=0.02)

    def test_a_further_power_of_n_is_slow(self):
        self.assertTrue(grown(0.02, 2).is_slow)
        self.assertTrue(grown(0.0003, 0.95, known(0.000004), best=0.1).is_slow)

    def test_a_logarithm_is_not(self):
        self.assertFalse(grown(0.02, 1.2).is_slow)

    def test_dear_steps_are_not(self):
        self.assertFalse(grown(0.2, 1.02, known(0.01, "cpp"), language="cpp").is_slow)

    def test_code_that_keeps_up_at_full_size_must_be_steeper_beyond_doubt(self):
        self.assertEqual([grown(0.0015, each).is_slow for each in (1.5, 1.8)], [False, True])
        self.assertFalse(grown(0.0015, 1.8, items=96_000).is_slow)
        self.assertFalse(grown(0.0002, 2).is_slow)

    def test_an_input_that_outgrows_the_caches_must_show_more(self):
        self.assertEqual([grown(0.1, 1.5, items=each).is_slow for each in (3200, 96_000)], [True, False])

    def test_a_steep_best_must_be_exceeded_by_nearly_a_whole_power(self):
        self.assertEqual([grown(0.02, each, best=1.5).is_slow for each in (2.3, 2.5)], [False, True])

    def test_code_that_is_far_behind_need_not_be_steeper_beyond_doubt(self):
        for best, items in ((1, 100_000), (1.5, 3200)):
            with self.subTest(best):
                found = [grown(each, best + 0.5, known(0.05), best=best, items=items) for each in (1, 3)]
                self.assertEqual([(round(each.ratio), each.is_slow) for each in found], [(10, False), (30, True)])

    def test_freeing_the_rows_of_an_input_is_no_worse_algorithm(self):
        flat = grown(0.0005, 1, known(2e-6, "cpp"), best=0, language="rust")
        rows = replace(flat.curve.pair, full=SourcedCase("a", Case(([[1, 2]] * 1600,), 7), Source.BUNDLED))
        self.assertEqual((flat.is_slow, replace(flat, curve=replace(flat.curve, pair=rows)).is_slow), (True, False))

    def test_a_search_on_cold_caches_is_too_quick_to_be_a_scan(self):
        marks = [grown(each, 0.9, known(2e-6, "cpp"), best=0, items=96_000).is_slow for each in (1e-4, 2e-3)]
        self.assertEqual(marks, [False, True])

    def test_a_large_number_leaves_no_cache_cold(self):
        number = SourcedCase("a", Case((10**8,), 7), Source.BUNDLED)
        self.assertAlmostEqual(Curve(Pair(number, 10**8, number, 10**6), 1e-6, 1e-5).exponent, 0.5, places=2)

    def test_without_a_best_growth_steepness_is_no_mark(self):
        timing = grown(0.02, 2, best=None)
        self.assertEqual((timing.is_slow, timing.growth), (False, None))

    def test_fixed_costs_do_not_make_code_look_flatter_than_the_best(self):
        self.assertEqual(grown(0.002, 0.4).growth, 1)
        self.assertEqual(grown(0.001, 1.05, known(0.5), best=2).growth, 1.05)

    def test_a_reading_far_below_the_best_is_looked_into_and_says_nothing_if_fixed_costs_explain_it(self):
        flattened = grown(0.00011, 1.1, known(0.01, "cpp"), best=2, language="rust", fixed=1e-6)
        self.assertEqual((flattened.needs_close_look(0), flattened.growth), (True, None))
        self.assertIsNone(grown(0.01, 1.1, known(0.01, "cpp"), best=2, language="java").growth)

    def test_code_that_is_too_quick_for_all_pairs_is_flatter_in_spite_of_fixed_costs(self):
        self.assertEqual(grown(8e-6, 0.4, known(0.01, "cpp"), best=2, language="rust", fixed=2e-6).growth, 1)

    def test_the_fixed_cost_of_a_call_does_not_hide_a_steep_rise(self):
        bare, burdened = (grown(0.003, 1.4, fixed=each) for each in (0, 15e-6))
        self.assertEqual((bare.is_slow, burdened.is_slow), (False, True))

    def test_the_complaint_gives_sizes_times_and_both_growths(self):
        complaint = grown(1.024, 2, known(0.002)).complaint(SUITE)
        for part in ("size 100", "1 ms", "size 3,200", "1.02 s", "as about n², and the best known as about n.", "2 ms"):
            self.assertIn(part, complaint)

    def test_the_best_time_is_that_of_a_solution_and_has_no_allowance(self):
        usage = grown(0.02, 1, known(0.0001, "cpp"), known(0.001)).added_to(Usage(cpu_seconds=0.02, peak_bytes=0))
        self.assertEqual((usage.best_language, usage.best_seconds), ("python3", 0.001))
        self.assertGreater(usage.baseline_seconds, 0.001)
        self.assertEqual((usage.sizes, usage.seconds_by_size), ((100, 3200), (0.000625, 0.02)))

    def test_a_baseline_of_a_worse_algorithm_is_not_the_best_of_its_language(self):
        timing = grown(0.5, 2, known(0.5, growth=2), known(0.001, "cpp", growth=1))
        self.assertEqual((timing.best.language, timing.is_slow), ("cpp", True))

    def test_growth_in_words(self):
        self.assertEqual(
            [in_words(each).removeprefix("about ") for each in (0.1, 0.5, 0.9, 1.2, 1.9, 3, 5.2)],
            ["log n or less", "√n", "n", "n", "n²", "n³", "n^5.2"],
        )


class FarBehindTest(unittest.TestCase):
    def test_it_begins_at_fifty_times_the_baseline(self):
        self.assertEqual([compared("cpp", each, 0.01, "cpp").is_slow for each in (0.49, 0.51)], [False, True])

    def test_an_interpreted_language_gets_twice_the_time(self):
        self.assertEqual([compared("python3", each, 0.01).is_slow for each in (0.99, 1.01)], [False, True])

    def test_a_faster_language_need_not_beat_the_baseline(self):
        self.assertAlmostEqual(compared("cpp", 0.3, 0.1).ratio, 3)

    def test_a_slower_language_is_allowed_for(self):
        self.assertAlmostEqual(compared("python3", 1, 0.01, "cpp").ratio, 1)

    def test_a_noisy_runtime_is_allowed_for(self):
        marks = {language: compared(language, 0.4, 0.001).is_slow for language in ("javascript", "java")}
        self.assertEqual(marks, {"javascript": True, "java": False})

    def test_a_plain_loop_is_not_slow_beside_a_built_in(self):
        self.assertFalse(compared("python3", 0.25, 0.0005, items=100_000).is_slow)
        self.assertTrue(compared("python3", 0.25, 0.0005, items=1000).is_slow)

    def test_a_slower_machine_gives_the_same_ratio_and_mark(self):
        for seconds in (0.15, 0.25):
            quiet, crowded = (compared("python3", seconds * each, 0.001, slowdown=each) for each in (1, 3))
            self.assertAlmostEqual(quiet.ratio, crowded.ratio)
            self.assertEqual((quiet.is_slow, crowded.is_slow), (seconds > 0.2,) * 2)

    def test_only_cases_with_a_baseline_count_and_the_lowest_of_each(self):
        times = Times(baselines=(known(0.2), known(0.1)))
        self.assertAlmostEqual(compare([timed("a", 0.2), timed("b", 9)], None, times, "cpp", 0.005).ratio, 2)
        self.assertIsNone(compare([timed("b", 9)], None, times, "python3", 0.005))

    def test_the_complaint_gives_both_times_and_names_no_growth(self):
        complaint = compared("cpp", 2.5, 0.001).complaint(SUITE)
        for part in ("a has 2,500 items", "took 2.5 s", "solution in Python 3 takes 1 ms"):
            self.assertIn(part, complaint)
        self.assertNotIn("grows", complaint)

    def test_sizes_count_numbers_and_characters(self):
        self.assertEqual(size_of((3, ["abc", "de"], [[1, 2], [3]], [None, 4], [])), 11)


class TimesOfASetTest(unittest.TestCase):
    def test_references_add_their_times_and_can_lower_the_growth(self):
        bundled, mine = agreement(Source.BUNDLED, {"a": 1}, 2), agreement(Source.REFERENCES, {"a": 4, "c": 5}, 1.1)
        test_set = TestSet(SUITE, agreements=(bundled, mine))
        self.assertEqual((works(test_set), test_set.times.growth), ([{"a": 1}, {"a": 4, "c": 5}], 1.1))

    def test_growth_is_not_lowered_by_a_little_nor_by_code_that_was_spared_a_case(self):
        bundled = agreement(Source.BUNDLED, {"a": 1, "b": 1}, 2)
        for mine in (agreement(Source.REFERENCES, {"a": 1, "b": 1}, 1.7), agreement(Source.REFERENCES, {"a": 1}, 1)):
            self.assertEqual(TestSet(SUITE, agreements=(bundled, mine)).times.growth, 2)

    def test_times_that_name_a_case_which_is_gone_keep_only_the_baselines_of_the_others(self):
        times = agreement(Source.BUNDLED, {"a": 1, "b": 2}, 2).times
        self.assertIs(times.within({"a", "b", "c"}), times)
        self.assertEqual(times.within({"a", "c"}), Times(baselines=(Baseline(language="python3", work={"a": 1}),)))
        self.assertEqual(times.within({"c"}), Times())

    def test_an_input_that_is_both_small_and_large_stays_large_unless_a_better_source_has_it_small(self):
        small, large = AgreedCase(arguments=([9],), expected=9), AgreedCase(input_hash=case_id(([9],)), expected=9)
        both = TestSet(SUITE, agreements=(Agreement(source=Source.BUNDLED, small=(small,), large=(large,)),))
        self.assertEqual((len(both.small), both.large_count), (len(SUITE.cases), 1))
        apart = Agreement(source=Source.BUNDLED, small=(small,)), Agreement(source=Source.REFERENCES, large=(large,))
        self.assertEqual(TestSet(SUITE, agreements=apart).large_count, 0)

    def test_a_vote_that_is_outranked_gives_no_baseline(self):
        stored = (agreement(Source.BUNDLED, {"a": 9}), agreement(Source.VOTE, {"a": 1}))
        self.assertEqual(works(TestSet(SUITE, agreements=stored)), [{"a": 9}])

    def test_verdicts_hang_on_the_times(self):
        first = TestSet(SUITE, agreements=(agreement(Source.BUNDLED, {"a": 1}),))
        second = replace(first, agreements=(agreement(Source.BUNDLED, {"a": 2}),))
        self.assertNotEqual(first.fingerprint, second.fingerprint)

    def test_the_baseline_of_an_earlier_release_is_read(self):
        stored = {"source": "references", "large": [{"input_hash": "a"}, {"input_hash": "b"}]}
        for baseline, work in (({"work": 4}, {"a": 2, "b": 2}), ({"work": 4, "by_case": [1, 3]}, {"a": 1, "b": 3})):
            read = Agreement.model_validate(stored | {"baseline": {"language": "cpp", **baseline}})
            self.assertEqual(read.times, Times(baselines=(Baseline(language="cpp", work=work),)))


class RightButSlowTest(unittest.TestCase):
    def test_it_speaks_for_a_case_as_a_pass_does(self):
        case = FailingCase(input="a = [1]", expected="1", actual="0", id="x", source=Source.BUNDLED)
        wrong = Judgement(verdict=Verdict.FAILED, case=case)
        self.assertTrue(doubts(PROBLEM, {"c": wrong, "cpp": wrong}))
        self.assertFalse(doubts(PROBLEM, {"c": wrong, "cpp": wrong, "python3": SLOW}))

    def test_the_report_counts_it_as_solved_but_not_one_that_ran_out_of_time(self):
        late = SLOW.model_copy(update={"usage": None})
        standings = [MeasuredUnit(PROBLEM, "c", "", UnitRecord(judgement=each)).standing for each in (SLOW, late)]
        self.assertEqual(standings, ["passed", "disputed"])
