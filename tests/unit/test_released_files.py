"""What users stored with the release opens whole."""

import contextlib
import io
import itertools
import json
import os
import shutil
import tempfile
import unittest
from dataclasses import replace
from datetime import date
from pathlib import Path
from unittest import mock

from lcgen.cases.suites import suite_for
from lcgen.cli.status import status
from lcgen.generation.failures import read_replay
from lcgen.library.case_files import load_test_set
from lcgen.library.paths import record_path
from lcgen.library.record import UnitRecord
from lcgen.library.store import Library
from lcgen.practice.effort import Effort
from lcgen.practice.history import History, Hold, StudyPlan
from lcgen.practice.overrides import Overrides
from lcgen.practice.renames import open_history
from lcgen.problems.dataset import load_dataset
from lcgen.problems.signature import Case
from lcgen.problems.text import ProblemText
from lcgen.settings import LibraryOptions
from lcgen.verdicts import Reason, Verdict

RELEASED = Path(__file__).parents[1] / "released"


class ReleasedCase(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())) / "home"
        shutil.copytree(RELEASED, self.home)
        self.where = LibraryOptions(root=self.home / "library")
        self.library, self.dataset = Library(self.where.root), load_dataset(self.where.dataset_path)
        self.problem = self.dataset.problem(11)


class ReleasedFilesTest(ReleasedCase):
    def setUp(self):
        super().setUp()
        self.enterContext(mock.patch.dict(os.environ, LCGEN_HOME=str(self.home)))

    def test_records_keep_their_verdicts_attempts_and_disputes(self):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            status(options=self.where, as_json=True)
        counts = json.loads(printed.getvalue())
        self.assertEqual((counts["done"], counts["given_up"]), (7, 1))
        self.assertEqual((counts["verdicts"]["passed"], counts["verdicts"]["disputed"]), (6, 1))
        self.assertEqual((counts["timed"], counts["median"]["cpu_seconds"]), (5, 0.017))
        record = self.library.units(self.problem)["python3"].record
        self.assertEqual((record.judgement.verdict, record.outcome.reason), (Verdict.PASSED, Reason.DISAGREES))
        self.assertEqual(record.outcome.case.input, "a = [-1]")
        self.assertEqual([attempt.outcome for attempt in record.generation.attempts], ["kept"])
        self.assertRegex(record.judgement.conditions_hash, r"^[0-9a-f]{20}$")

    def test_a_rewrite_keeps_the_users_note_and_the_other_units(self):
        problem = self.dataset.problem(7)
        before = self.library.units(problem)["python3"]
        self.library.save(problem, {"javascript": "var plus7 = (n) => n + 7;"})
        self.assertEqual(self.library.units(problem)["python3"], before)
        self.assertIn("A note of the user's own.", self.library.path(problem).read_text("utf-8"))

    def test_every_agreed_case_opens_with_its_input(self):
        test_set = load_test_set(self.library, self.problem, with_vote=True)
        small, large = (
            [each.case for each in part if each.source == "vote"] for part in (test_set.small, test_set.large)
        )
        self.assertEqual((len(small), [len(case.arguments[0]) for case in large]), (38, [100_000] * 2))
        self.assertEqual([case.expected for case in small + large], [max(case.arguments[0]) for case in small + large])

    def test_the_vote_of_the_release_is_part_of_the_test_set_and_named_as_such(self):
        test_set = load_test_set(self.library, self.problem, with_vote=True)
        self.assertEqual((test_set.sources, len(test_set.large)), ({"example": 2, "vote": 40}, 2))
        self.assertEqual(self.library.units(self.problem)["python3"].record.outcome.case.source, "vote")

    def test_restored_statements_and_failure_logs_open(self):
        self.assertEqual(self.problem.text.statement, "Return the highest reading of the gauge.")
        self.assertEqual(read_replay(next(self.where.root.glob("logs/*/failures.jsonl"))), {"7": {"javascript"}})

    def test_practice_history_opens(self):
        history = open_history(self.dataset, self.library)
        repetitions = history.repetitions()[11]
        self.assertEqual([(each.grade, each.cases_passed) for each in repetitions], [("again", 1), ("good", 2)])
        self.assertEqual(repetitions[0].review, "Mind negative readings.")
        self.assertEqual((history.cards()[11].due, history.wishes()), (date(2026, 12, 22), [195]))

    def test_practice_history_is_migrated_whole_by_its_first_change(self):
        history = History({})
        content, before = history.path.read_bytes(), (history.in_order(), history.cards(), history.wishes())
        self.assertEqual((history.holds(), history.path.read_bytes()), ({}, content))
        history.hold([7], Hold.SUSPENDED)
        self.assertEqual((history.in_order(), history.cards(), history.wishes()), before)
        self.assertEqual(history.holds(), {7: Hold.SUSPENDED})
        with history.undoing() as last:
            self.assertEqual(last.grade, "good")
        self.assertEqual(history.cards()["plus-11"].streak, 0)
        history.record(last)
        self.assertEqual((history.in_order(), history.cards(), history.wishes()), before)

    def test_overrides_open(self):
        overrides = Overrides(self.problem, open_history(self.dataset, self.library).slugs_of(11))
        suite = overrides.applied_to(suite_for(self.problem))
        self.assertEqual((suite.cases, suite.rule.name), ((Case(([-4, -2],), -2),), "any-order"))
        self.assertIn("sorted(a)", overrides.reference("python3").read_text())


class SecondReleaseTest(unittest.TestCase):
    """The files of b42b548."""

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())) / "home"
        shutil.copytree(RELEASED / "b42b548", self.home)
        self.enterContext(mock.patch.dict(os.environ, LCGEN_HOME=str(self.home)))
        self.enterContext(self.assertNoLogs("lcgen"))
        self.where = LibraryOptions(root=self.home / "library")
        self.library, self.dataset = Library(self.where.root), load_dataset(self.where.dataset_path)

    def unit(self, frontend_id, language="python3"):
        return Library(self.where.root).units(self.dataset.problem(frontend_id))[language]

    def assert_records_are_whole(self):
        translation = self.unit(5, "javascript").record
        self.assertEqual((translation.outcome.verdict, translation.is_independent), (Verdict.PASSED, False))
        self.assertEqual(
            [(each.led, each.saw_language) for each in translation.generation.attempts], [(True, "python3")]
        )

        by_two, by_one = self.unit(6).record, self.unit(7).record
        self.assertEqual((by_two.failed_runs.count, by_two.failed_runs.fallback_model), (1, "second"))
        self.assertEqual((by_one.failed_runs.count, by_one.failed_runs.fallback_model), (2, None))
        self.assertEqual(by_one.failed_runs.prompt_hash, "ce6c12e2262a5f8c1091")
        self.assertEqual([len(each.given_up.generation.attempts) for each in (by_two, by_one)], [8, 4])
        self.assertIn("return n - 7", by_one.given_up.candidate)

        slow = self.unit(11).record
        self.assertEqual((slow.outcome.reason, slow.usage.ratio, len(slow.unimproved.attempts)), (Reason.SLOW, 136, 4))

        mended = self.unit(12)
        self.assertIn("return max(a)", mended.code)
        self.assertEqual([each.code for each in mended.record.replaced], [mended.code.replace("(a)", "(a + [0])")])
        self.assertEqual((mended.record.outcome.sources["vote"], mended.record.is_independent), (158, False))

    def test_records_are_whole_before_and_after_their_first_rewrite(self):
        def values(fields, place=()):
            if not isinstance(fields, dict):
                return {place: fields}
            return {key: value for name in fields for key, value in values(fields[name], (*place, name)).items()}

        self.assert_records_are_whole()
        moved = {"format_version", "runs", "prompt_hash", "replaced_code"}
        for number in (5, 6, 7, 11, 12):
            problem = self.dataset.problem(number)
            path = record_path(self.where.root, problem)
            before, solutions = values(json.loads(path.read_bytes())), self.library.solutions(problem)
            self.library.save(problem, {"cpp": "code"}, {"cpp": UnitRecord()})
            after = values(json.loads(path.read_bytes()))
            self.assertEqual(after["format_version",], 2)
            self.assertLessEqual({place[-1] for place in before if after.get(place) != before[place]}, moved)
            self.assertEqual([place for place in after if place[-1] in ("runs", "replaced_code")], [])
            self.assertEqual(self.library.solutions(problem), solutions | {"cpp": "code"})
        self.assert_records_are_whole()

    def test_every_case_opens_with_its_input_also_after_a_renaming(self):
        expected = {11: {"example": 2, "user": 1, "references": 157}, 12: {"example": 2, "vote": 158}}
        for number, slug in itertools.product(expected, (None, "renamed")):
            problem = self.dataset.problem(number)
            test_set = load_test_set(self.library, replace(problem, slug=slug or problem.slug), with_vote=True)
            cases = [each.case for each in (*test_set.small, *test_set.large)]
            self.assertEqual((test_set.sources, len(cases), len(test_set.large)), (expected[number], 160, 8))
            self.assertEqual([case.expected for case in cases], [max(case.arguments[0]) for case in cases])
            self.assertEqual(test_set.dropped, {"5b49dd25"} if number == 11 else set())

    def test_statements_added_problems_and_failure_logs_open(self):
        text = ProblemText(
            "Add to n:\n\n- seven.", ("Input: n = 1\nOutput: 8",), ("0 <= n <= 10^3",), ("Without a loop?",)
        )
        self.assertEqual(self.dataset.problem(7).text, text)
        self.assertEqual((self.dataset.problem(9).title, self.dataset.skipped), ("Plus 9", ()))
        logs = sorted(self.where.root.glob("logs/*/failures.jsonl"))
        self.assertEqual(list(map(read_replay, logs)), [{"6": {"python3"}}, {"7": {"python3"}}, {"7": {"python3"}}])

    def test_practice_history_is_whole_before_and_after_its_first_change(self):
        history, plan = open_history(self.dataset, self.library), None
        for _ in range(2):
            first, second = history.repetitions()[11]
            self.assertEqual((first.grade, first.review), ("hard", "Mind negative readings."))
            self.assertEqual((first.effort, second.effort), (Effort(725, 2, True, False), Effort(95)))
            self.assertEqual((second.language, second.code), ("ruby", "def solve(a)\n    a.max\nend"))
            self.assertEqual((history.cards()[11].due, history.wishes()), (date(2027, 1, 4), [9, 5]))
            self.assertEqual(history.holds(), {6: Hold.SUSPENDED, 7: Hold.REMOVED})
            self.assertEqual(history.plan(), plan)
            history.set_plan(plan := StudyPlan("blind-75", date(2027, 2, 1), 9))

    def test_overrides_open(self):
        problem = self.dataset.problem(12)
        overrides = Overrides(problem, open_history(self.dataset, self.library).slugs_of(12))
        suite = overrides.applied_to(suite_for(problem))
        self.assertEqual((suite.cases, suite.rule.name), ((Case(([-9, -3],), -3),), "any-order"))
        self.assertIn("a.sort.last", overrides.reference("ruby").read_text())
