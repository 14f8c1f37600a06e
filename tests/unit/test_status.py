"""Choosing units, the estimate of time left, and `lcgen status`."""

import contextlib
import io
import json
import tempfile
import unittest
from pathlib import Path

from lcgen.cli import build_app
from lcgen.errors import LcgenError
from lcgen.generation.resting import RunHistory
from lcgen.library.estimate import Speeds, TimeLeft
from lcgen.library.record import Attempt, DeepResult, Generation, GivenUp, UnitRecord
from lcgen.library.selection import choose
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.problems.problem import Difficulty
from lcgen.settings import Selection
from lcgen.verdicts import Judgement, Verdict
from tests.support.problems import raw_problem, write_dataset
from tests.support.site import timed

EASY, MEDIUM, HARD = Difficulty


def took(*seconds, model="big"):
    return Generation(model=model, attempts=tuple(Attempt(outcome="kept", seconds=each) for each in seconds))


class DatasetCase(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        raws = [raw_problem(4), raw_problem(10, code_snippets={"bash": "#"}), *map(raw_problem, (2, 9, 1))]
        self.dataset = load_dataset(write_dataset(self.root, raws))


class SelectionTest(DatasetCase):
    def chosen(self, **filters):
        return {each.problem.frontend_id: each.languages for each in choose(self.dataset, Selection(**filters))}

    def test_difficulty_comes_before_id_whatever_order_was_typed(self):
        self.assertEqual(list(self.chosen()), [1, 9, 10, 2, 4])
        self.assertEqual(list(self.chosen(frontend_ids=("4", "0002", "9", "9"))), [9, 2, 4])

    def test_filters_intersect_in_any_letter_case(self):
        chosen = self.chosen(frontend_ids=("1", "2", "10"), difficulty=("easy",), languages=("CPP", "python3"))
        self.assertEqual(chosen, {1: ("python3", "cpp")})

    def test_a_value_that_names_nothing_is_an_error(self):
        for name, value in (("frontend_ids", "77"), ("difficulty", "brutal"), ("languages", "cobol")):
            with self.subTest(name), self.assertRaisesRegex(LcgenError, value):
                self.chosen(**{name: (value,)})

    def test_a_language_that_we_do_not_know_is_left_out_with_a_warning(self):
        self.dataset = load_dataset(write_dataset(self.root, [raw_problem(1, code_snippets={"zig": "z", "c": "c"})]))
        with self.assertLogs("lcgen") as logged:
            self.assertEqual(self.chosen(), {1: ("c",)})
        self.assertIn("zig", logged.output[0])


class EstimateTest(unittest.TestCase):
    def setUp(self):
        self.speeds = Speeds()
        self.speeds.add(EASY, UnitRecord(generation=took(4, 6)))
        self.speeds.add(EASY, UnitRecord(given_up=GivenUp(error="", generation=took(30))))
        self.speeds.add(HARD, UnitRecord(generation=took(500)))
        self.speeds.add(EASY, UnitRecord(generation=took(1, model="small")))

    def test_each_difficulty_goes_at_its_own_speed_and_slots_share_the_work(self):
        self.assertEqual(self.speeds.time_left({EASY: 10, HARD: 2}, None, 4, 1), TimeLeft(300, "big", 4))
        self.assertEqual(self.speeds.time_left({EASY: 10}, "small", 1, 1).seconds, 10)
        self.assertEqual(self.speeds.time_left({HARD: 1}, "big", 8, 1).seconds, 500)

    def test_auto_goes_by_the_calls_that_shared_the_host(self):
        shared = Generation(model="big", attempts=(Attempt(outcome="kept", seconds=80, calls_at_once=16),))
        self.speeds.add(MEDIUM, UnitRecord(generation=shared))
        self.assertEqual(self.speeds.time_left({MEDIUM: 100}, "big", "auto", 2), TimeLeft(250, "big", 32))
        self.assertEqual(self.speeds.time_left({EASY: 10}, "big", "auto", 1), TimeLeft(200, "big", 1))

    def test_attempts_that_did_not_improve_slow_code_count_too(self):
        self.speeds.add(MEDIUM, UnitRecord(generation=took(10), unimproved=took(20, 30, model="small")))
        self.assertEqual(
            [self.speeds.time_left({MEDIUM: 1}, each, 1, 1).seconds for each in ("big", "small")], [10, 50]
        )

    def test_no_speed_is_made_up(self):
        self.assertIsNone(Speeds().time_left({EASY: 1}, None, 1, 1))
        self.assertIsNone(self.speeds.time_left({EASY: 1}, "another", 1, 1))
        self.assertEqual(
            str(self.speeds.time_left({EASY: 1, MEDIUM: 1}, "big", 1, 1)),
            "at least 20 s with big on 1 slot (no speed is recorded yet for Medium)",
        )

    def test_durations_are_rounded_for_people(self):
        for seconds, text in ((90, "2 min"), (3599, "1 h 0 min"), (12_000, "3 h 20 min"), (300_000, "3.5 days")):
            self.assertEqual(str(TimeLeft(seconds, "m", 2)), f"about {text} with m on 2 slots")


class StatusTest(DatasetCase):
    def setUp(self):
        super().setUp()
        passed = UnitRecord(generation=took(60), judgement=Judgement(verdict=Verdict.PASSED))
        records = {
            "python3": passed,
            "cpp": passed.model_copy(update={"deep": DeepResult(judgement=Judgement(verdict=Verdict.DISPUTED))}),
            "javascript": UnitRecord(given_up=GivenUp(error="", generation=took(60))),
        }
        Library(self.root).save(self.dataset.problem(1), {"python3": "p", "cpp": "c"}, records)
        Library(self.root).save(self.dataset.problem(4), {"cpp": "c"})

    def test_speed_goes_by_growth_and_only_the_json_keeps_the_ratio(self):
        for number, judgement in {2: timed(0.01, 1.1), 4: timed(0.8, 2, slow=True), 9: timed(0.03)}.items():
            Library(self.root).save(
                self.dataset.problem(number), {"cpp": "c"}, {"cpp": UnitRecord(judgement=judgement)}
            )
        self.assertRegex(self.status(), r"median MB has growth  near best\ncpp +3 +1 +30.0 +3.1 +2 +1\n")
        self.assertEqual(json.loads(self.status("--json"))["median"]["ratio"], 1.5)

    def status(self, *arguments):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            build_app()(["status", "--root", str(self.root), *arguments], exit_on_error=False)
        return output.getvalue()

    def test_json_counts_by_difficulty_and_language(self):
        found = json.loads(self.status("--json", "--host", "a", "b", "--parallel", "2"))
        self.assertEqual([found[name] for name in ("total", "done", "missing", "given_up")], [13, 3, 10, 1])
        self.assertEqual(found["verdicts"], {"passed": 1, "compiled": 0, "unchecked": 1, "failed": 0, "disputed": 1})
        self.assertEqual([each["done"] for each in found["by_difficulty"].values()], [2, 0, 1])
        self.assertEqual(found["by_language"]["javascript"]["given_up"], 1)
        self.assertEqual(
            found["time_left"], {"seconds": 60, "model": "big", "slots": 4, "unmeasured": ["Medium", "Hard"]}
        )

    def test_text_gives_the_totals_the_time_left_and_the_next_commands(self):
        text = self.status("--difficulty", "Easy", "--languages", "cpp")
        self.assertIn("1 of 2 units done, 1 missing.\nTime left: about 1 min with big on 1 slot.", text)
        self.assertRegex(text, r"\ncpp +1 +1 +0 +0 +0 +0 +0 +1\n")
        self.assertIn(f"lcgen generate --improve --difficulty Easy --languages cpp --root {self.root}\n", text)

    def test_resting_units_are_counted_apart_from_those_that_a_run_takes_on(self):
        library, problem = Library(self.root), self.dataset.problem(1)
        units = library.units(problem)
        history = RunHistory(library, problem, units, "big")
        for language in units:
            runs = history.counted(language, 2, has_sibling=True, fallback_model=None)
            library.save(problem, records={language: units[language].record.model_copy(update={"failed_runs": runs})})
        for model, counts in (("big", [2, 9]), ("another", [0, 11])):
            found = json.loads(self.status("--json", "--model", model))
            self.assertEqual([found["resting"], found["to_improve"]], counts)
        in_range, named = (self.status("--model", "big", "--frontend-ids", ids) for ids in ("1-1", "1"))
        self.assertIn("Resting, as runs with big gained nothing: 2.", in_range)
        self.assertNotIn("--improve", in_range)
        self.assertIn("lcgen generate --improve --model big --frontend-ids 1 ", named)

    def test_limit_counts_problems_with_work_to_do(self):
        self.assertIn("1 of 2 units done", self.status("--languages", "cpp", "--limit", "1"))

    def test_it_writes_nothing(self):
        before = sorted(self.root.rglob("*"))
        self.status()
        self.assertEqual(sorted(self.root.rglob("*")), before)

    def test_a_mistyped_root_is_not_an_empty_library(self):
        dataset, self.root = self.root / "dataset/merged_problems.json", self.root / "typo"
        with self.assertRaisesRegex(LcgenError, "no folder .*typo"):
            self.status("--dataset", str(dataset))
