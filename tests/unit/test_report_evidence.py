"""What the report makes of cases, times, redos, leads and fallback models. Its older figures are in `test_report`."""

import html
import re
import tempfile
import unittest
from pathlib import Path

from lcgen.library.record import Attempt, DeepResult, Generation, UnitRecord
from lcgen.publish.report.attempts import repair_of
from lcgen.publish.report.costs import costs_of
from lcgen.publish.report.deep_results import deep_summaries
from lcgen.publish.report.leads import lead_costs
from lcgen.publish.report.rates import Rate
from lcgen.publish.report.speeds import SLOWEST_SHOWN, speeds_of
from lcgen.publish.report.units import MeasuredUnit
from lcgen.verdicts import Judgement, Reason, Usage, Verdict
from tests.support.problems import make_problem
from tests.support.report import (
    FAILED,
    GIVEN_UP,
    MARKUP,
    PASSED,
    generation,
    kept,
    read_sheet,
    run_report,
    write_library,
)
from tests.support.site import ON_EXAMPLES, timed

SLOW = timed(0.82, 2, slow=True)


def unit(record, number=1, language="cpp", code="code"):
    return MeasuredUnit(make_problem(number), language, code, record)


def written(tokens, lead=None):
    attempt = Attempt(outcome="kept", output_tokens=tokens, saw_language=lead, led=lead is not None)
    return UnitRecord(generation=Generation(model="tiny", attempts=(attempt,)), judgement=PASSED)


class FirstAttemptTest(unittest.TestCase):
    def test_a_redo_that_was_given_up_counts_whatever_code_it_left(self):
        for old in (UnitRecord(judgement=FAILED), UnitRecord(), kept(), kept(judgement=FAILED)):
            units = [unit(kept()), unit(kept()), unit(old.model_copy(update={"given_up": GIVEN_UP}))]
            rate, ladder = Rate.of(units), repair_of(units).overall
            self.assertEqual((rate.passed_at_once, rate.with_attempts), (2, 3))
            self.assertEqual((ladder.passed_at, ladder.not_solved), ((2, 0, 0, 0), 1))

    def test_right_but_slow_code_passes_at_its_own_attempt(self):
        for record, number in (
            (kept("slow"), 1),
            (UnitRecord(generation=generation("loop", "slow", "wrong_answer", "slow"), judgement=SLOW), 2),
            (UnitRecord(unimproved=generation("slow", "loop"), judgement=SLOW), 1),
            (UnitRecord(unimproved=generation("loop", "loop"), judgement=SLOW), None),
        ):
            self.assertEqual((unit(record).passed_at, Rate.of([unit(record)]).with_attempts), (number, 1))
        self.assertEqual(repair_of([unit(kept("slow"))]).first_errors, {})

    def test_mended_code_passes_but_at_no_attempt(self):
        units = [unit(kept()), unit(kept(mends=("brackets",))), unit(kept("loop", mends=("brackets",)))]
        rate, ladder = Rate.of(units), repair_of(units).overall
        self.assertEqual((rate.passed, rate.passed_at_once, rate.with_attempts, rate.mended), (3, 1, 3, 2))
        self.assertEqual((ladder.passed_at, ladder.mended, ladder.not_solved), ((1, 0), 2, 0))

    def test_each_kind_of_help_is_counted_apart(self):
        helps = ({"saw_language": "c", "led": True}, {"saw_language": "c"}, {"saw_write_up": True}, {})
        runs = (Generation(model="tiny", attempts=(Attempt(outcome="kept", **each),)) for each in helps)
        repair = repair_of([unit(UnitRecord(generation=run, judgement=PASSED)) for run in runs])
        self.assertEqual((repair.translated, repair.helped, repair.saw_write_up), (1, 1, 1))


class CostTest(unittest.TestCase):
    def test_each_attempt_is_charged_to_its_own_model_and_unimproved_ones_count(self):
        attempts = (Attempt(outcome="loop", output_tokens=7, model="small"), Attempt(outcome="kept", output_tokens=20))
        record = UnitRecord(generation=Generation(model="big", attempts=attempts), unimproved=generation("slow"))
        costs = costs_of([unit(record)])
        tokens = {model: cost.output_tokens for model, cost in costs.models.items()}
        self.assertEqual((tokens, costs.overall.attempts), ({"small": 7, "big": 20, MARKUP: 50}, 3))

    def test_the_side_with_a_lead_pays_for_the_lead_and_for_one_that_failed(self):
        units = [
            unit(UnitRecord(given_up=GIVEN_UP), 1, "python3", code=None),
            unit(written(1000), 1, "cpp"),
            unit(written(100, "cpp"), 1, "java"),
            unit(written(100, "cpp"), 1, "rust"),
            unit(written(700), 1, "golang"),
            unit(written(900), 2, "cpp"),
            unit(UnitRecord(judgement=PASSED), 4, "cpp"),
            unit(written(200, "cpp"), 4, "java"),
        ]
        leads = lead_costs(units)
        self.assertEqual(
            {side: (spent.kept, round(spent.each[1])) for side, spent in leads.overall.items()},
            {"without": (2, 800), "with": (4, 400), "leads": (1, 1200), "translations": (3, 133)},
        )
        self.assertEqual((leads.uncharged, leads.difficulties["Medium"]["with"].each), (1, (None,) * 3))
        self.assertIsNone(lead_costs(units[:2]))


class SpeedTest(unittest.TestCase):
    def test_every_slow_solution_is_listed_and_others_only_fill_the_list(self):
        others = [unit(UnitRecord(judgement=each)) for each in (timed(4, 1.3), timed(5, 1), timed(6), timed(2, 2))]
        slow = [unit(UnitRecord(judgement=timed(1, 2 + step / 50, slow=True))) for step in range(SLOWEST_SHOWN + 1)]
        self.assertEqual(speeds_of(others + slow).slowest, slow[::-1])
        self.assertEqual(speeds_of([*others, slow[0]]).slowest, [slow[0], *others[::-1]])

    def test_the_share_near_the_best_is_of_those_whose_growth_was_measured(self):
        judgements = (timed(1, 1.2), timed(1, 2), timed(1, 1, slow=True), timed(1), timed(1, slow=True))
        units = [unit(UnitRecord(judgement=each, generation=Generation(model="a"))) for each in judgements]
        speeds = speeds_of([*units, unit(UnitRecord(judgement=timed(1, 1)), number=4, language="python3")])
        overall = speeds.overall
        self.assertEqual((overall.timed, overall.slow, overall.measured, overall.near_best), (6, 2, 4, 2))
        for groups, names in (
            (speeds.models, ["a", "not recorded"]),
            (speeds.languages, ["C++", "Python 3"]),
            (speeds.difficulties, ["Easy", "Hard"]),
        ):
            shares = [(name, each.near_best_share) for name, each in groups.items()]
            self.assertEqual(shares, list(zip(names, (1 / 3, 1), strict=True)))
        self.assertIsNone(speeds_of(units[3:]).overall.near_best_share)

    def test_a_single_reference_s_dispute_is_not_the_vote_s(self):
        disputed = Judgement(verdict=Verdict.DISPUTED, reason=Reason.DISAGREES)
        self.assertEqual(deep_summaries([unit(UnitRecord(judgement=disputed))]), [])


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        old = DeepResult(judgement=PASSED, usage=Usage(cpu_seconds=0.25, peak_bytes=2**21))
        given_up = GIVEN_UP.model_copy(update={"error": f"expected {MARKUP} in {root.resolve()}/driver.py"})
        records = {
            1: {"python3": kept(judgement=SLOW, unimproved=generation("slow", "loop")), "cpp": written(30, "python3")},
            2: {
                "python3": kept(judgement=ON_EXAMPLES, mends=("brackets",)),
                "cpp": UnitRecord(judgement=FAILED, given_up=given_up),
            },
            4: {"python3": kept(deep=old), "cpp": UnitRecord(given_up=GIVEN_UP)},
        }
        write_library(root, records)
        cls.out = root / "report"
        cls.printed = run_report(root, cls.out)
        cls.page = (cls.out / "index.html").read_text("utf-8")
        cls.text = " ".join(html.unescape(re.sub("<[^>]*>", " ", cls.page)).split())

    def test_units_have_their_time_cases_and_all_their_attempts(self):
        rows = {(row["frontend_id"], row["language"]): row for row in read_sheet(self.out / "units.csv")}
        columns = ("standing", "attempts", "cpu_seconds", "peak_bytes", "ratio", "cases_total", "source")
        slow = [rows["1", "python3"][column] for column in columns]
        self.assertEqual(slow, ["passed", "3", "0.82", "3145728", "41.0", "150", "bundled"])
        self.assertEqual((rows["4", "python3"]["cpu_seconds"], rows["1", "cpp"]["lead"]), ("0.25", "python3"))
        self.assertEqual(list(rows["1", "cpp"])[14:16], ["cognitive_complexity", "cpu_seconds"])

    def test_growth_stands_beside_the_best_known(self):
        growths = [(row["growth"], row["best_growth"]) for row in read_sheet(self.out / "units.csv")]
        self.assertEqual(set(growths), {("2.0", "1.0"), ("", "")})
        overall, *groups = read_sheet(self.out / "growth.csv")
        self.assertEqual(list(overall.values()), ["all", "all", "2", "1", "1", "0", "0.0"])
        self.assertEqual([row["by"] for row in groups], ["difficulty", "difficulty", "language", "model"])
        self.assertIn("Steeper or slow Easy 0% 1 1 By language", self.text)
        self.assertNotIn("the baseline", self.text)

    def test_it_names_the_mended_and_the_translated_and_not_the_library_s_place(self):
        self.assertIn("Another 1 passed only once lcgen had mended", self.text)
        self.assertIn("Translated from the problem's lead: 1.", self.text)
        self.assertIn("in <library>/driver.py", self.text)
        (row,) = (row for row in read_sheet(self.out / "units.csv") if row["mends"])
        self.assertEqual((row["standing"], row["passed_at_attempt"], row["mends"]), ("passed", "", "brackets"))

    def test_the_rates_say_what_the_passes_rest_on(self):
        (overall, *_) = read_sheet(self.out / "pass-rates.csv")
        self.assertEqual((overall["passed_on_example"], overall["passed_on_bundled"]), ("3", "1"))
        self.assertIn("Bundled 1 25.0% 150", self.text)
        self.assertIn("Passed on the examples only: 3 of those.", self.printed)

    def test_it_lists_the_slowest_and_every_unit_given_up(self):
        self.assertRegex(self.text, r"1\. Two Sum in Python 3 slow about n² about n 820 ms 3\.0 MiB 4\. Median")
        self.assertRegex(self.text, r"Given up: 2 units.* 2\. Add Two .* stays, as failed\. expected .* 4\. Median")
        self.assertNotIn(MARKUP, self.page)

    def test_it_compares_tokens_with_and_without_a_lead(self):
        self.assertIn("With a lead 2 90 ", self.text)
        rows = {row["lead"]: row for row in read_sheet(self.out / "leads.csv") if row["group"] == "all"}
        self.assertEqual(rows["without"]["output_tokens_each"], "250.0")

    def test_a_language_with_no_data_is_left_out(self):
        self.assertNotIn("JavaScript", self.text)
