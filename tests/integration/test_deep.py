"""`--deep` with real solutions in five languages and the real sandbox."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.cases.testset import cases_of
from lcgen.judge.judge import Judge
from lcgen.library.case_files import load_test_set, path_of
from lcgen.library.record import Attempt, DeepResult, Generation, UnitRecord
from lcgen.library.store import Library
from lcgen.problems.entries import parse_entry
from lcgen.verdicts import Reason, Source, Verdict
from lcgen.verification.deep import has_deep_work, verify_deeply
from tests.support.highest import RIGHT, STARTS_AT_ZERO, TEMPLATES, entry
from tests.support.judging import need_judge
from tests.support.problems import write_dataset

CRASHES = "max(a) if len(a) > 1 else a[1]"
QUADRATIC = "max([min(x, max(a)) for x in a])"


class DeepCase(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        need_judge(*TEMPLATES)
        cls.judge = cls.enterClassContext(Judge())

    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.library, self.problem = Library(self.root), parse_entry(entry(), {})
        write_dataset(self.root, [entry()])
        self.save(**RIGHT)

    def save(self, **bodies):
        self.library.save(self.problem, {key: TEMPLATES[key] % body for key, body in bodies.items()})

    def voted_set(self):
        return load_test_set(self.library, self.problem, with_vote=True)

    def verify(self, languages=tuple(TEMPLATES)):
        return verify_deeply(self.library, self.judge, self.problem, languages)

    def lcgen(self, *arguments):
        command = [sys.executable, "-m", "lcgen", *arguments]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True, check=False)


class VoteTest(DeepCase):
    def test_a_build_each_to_vote_to_time_and_to_judge_then_nothing_until_code_changes(self):
        for key in TEMPLATES:
            self.judge.start_up(key)
        self.save(python3=CRASHES)
        with mock.patch.object(self.judge, "build", wraps=self.judge.build) as build:
            first = self.verify()
            self.assertCountEqual([call.args[1] for call in build.call_args_list], [*TEMPLATES] * 3)
            self.assertFalse(has_deep_work(self.library, self.judge, self.problem, TEMPLATES))
            self.assertEqual((self.verify(), build.call_count), (first, 3 * len(TEMPLATES)))
        self.assertIs(first.records["python3"].outcome.reason, Reason.DISAGREES)
        self.assertIn("IndexError", first.records["python3"].outcome.detail)
        self.assertGreater(first.records["ruby"].deep.usage.peak_bytes, 100_000)

        self.save(python3=RIGHT["python3"])
        again = self.verify(["python3"])
        self.assertEqual(again.agreement, first.agreement)
        self.assertIs(again.records["python3"].deep.judgement.verdict, Verdict.PASSED)

    def test_force_replaces_a_current_result_of_the_vote_and_keeps_its_cases(self):
        first = self.verify()
        record = first.records["python3"]
        false = record.deep.judgement.model_copy(
            update={"verdict": Verdict.DISPUTED, "self_tested": True, "reason": Reason.DISAGREES}
        )
        self.library.save(
            self.problem, records={"python3": record.model_copy(update={"deep": DeepResult(judgement=false)})}
        )
        self.assertIs(self.verify().records["python3"].outcome.verdict, Verdict.DISPUTED)
        result = self.lcgen("verify", "--deep", "--force", "--json", "--languages", "python3")
        self.assertEqual((result.returncode, json.loads(result.stdout)["verdict"]), (0, "passed"), result.stderr)
        again = self.verify()
        self.assertEqual(again.agreement, first.agreement)
        self.assertEqual(again.records["python3"].outcome.sources, record.outcome.sources)

    def test_a_solution_that_runs_out_of_time_is_slow(self):
        self.save(python3=QUADRATIC)
        with mock.patch("lcgen.judge.speed._MOST_SECONDS", 2):
            records = self.verify().records
        self.assertEqual(
            {key: record.outcome.reason for key, record in records.items() if record.outcome.reason},
            {"python3": Reason.SLOW},
        )
        self.assertIsNone(records["python3"].deep.usage)

    def test_a_solution_that_saw_another_is_judged_but_does_not_vote(self):
        self.save(python3=STARTS_AT_ZERO["python3"])
        copied = Generation(model="m", attempts=(Attempt(outcome="kept", saw_language="python3"),))
        code = TEMPLATES["ruby"] % STARTS_AT_ZERO["ruby"]
        self.library.save(self.problem, {"ruby": code}, {"ruby": UnitRecord(generation=copied)})
        report = self.verify()
        self.assertEqual(report.agreement.voters.keys(), TEMPLATES.keys() - {"ruby"})
        disputed = {key for key, record in report.records.items() if record.outcome.verdict is Verdict.DISPUTED}
        self.assertEqual(disputed, {"python3", "ruby"})

    def test_a_timeout_on_an_input_that_is_no_case_hides_none_that_is(self):
        contested = "max(a) if len(a) > 1 or a[0] != 0 else %s"
        self.save(python=contested % 5, ruby="a == [0] ? 6 : a.max")
        self.verify()
        hangs = "next(x for x in iter(int, 1) if x) if a == [0] else max(a + [0])"
        vote = self.judge.test(self.voted_set(), "python3", TEMPLATES["python3"] % hangs).vote
        self.assertEqual((vote.verdict, vote.case.actual), (Verdict.DISPUTED, "0"))

    def test_three_solutions_hold_no_vote(self):
        report = self.verify(["python3", "php", "ruby"])
        self.assertIn("fewer than 4", report.remark)
        self.assertEqual(
            {(each.judgement.verdict, each.deep) for each in report.records.values()}, {(Verdict.PASSED, None)}
        )
        self.assertEqual(self.voted_set().sources.keys(), {Source.EXAMPLE})
        wrong = TEMPLATES["python3"] % STARTS_AT_ZERO["python3"]
        result = self.judge.test(self.voted_set(), "python3", wrong)
        self.assertEqual((result.judgement.verdict, result.vote), (Verdict.PASSED, None))

    def test_a_dispute_goes_when_its_cases_do(self):
        self.save(python3=STARTS_AT_ZERO["python3"])
        self.assertIs(self.verify().records["python3"].outcome.verdict, Verdict.DISPUTED)
        small, large = cases_of(self.voted_set().small), cases_of(self.voted_set().large)
        self.assertEqual([case.expected for case in small + large], [max(case.arguments[0]) for case in small + large])
        self.assertEqual([len(case.arguments[0]) for case in large[-2:]], [100_000] * 2)

        path_of(self.library, self.problem, Source.VOTE).unlink()
        self.problem = parse_entry(entry("Some reading is not below zero."), {})
        report = self.verify()
        self.assertIn('"Some reading is not below zero."', report.remark)
        self.assertIs(self.library.units(self.problem)["python3"].record.outcome.verdict, Verdict.PASSED)


class CommandTest(DeepCase):
    def test_verify_marks_a_dispute_and_a_plain_verify_keeps_it(self):
        self.save(python3=STARTS_AT_ZERO["python3"])
        before = self.library.path(self.problem).read_bytes()
        deep = self.lcgen("verify", "--deep", "--json", "--languages", *TEMPLATES)
        lines = {line["language"]: line for line in map(json.loads, deep.stdout.splitlines())}
        self.assertEqual(deep.returncode, 1, deep.stderr)
        self.assertEqual(
            {key for key, line in lines.items() if line["verdict"] == "passed"}, TEMPLATES.keys() - {"python3"}
        )
        self.assertEqual((lines["python3"]["verdict"], lines["python3"]["reason"]), ("disputed", "disagrees"))
        self.assertRegex(lines["python3"]["detail"], r"a = \[(-\d)\]\nExpected: \1\nActual: 0\n.*4 of 5 solutions")
        self.assertIn("--improve", deep.stderr)
        self.assertEqual(self.library.path(self.problem).read_bytes(), before)
        self.assertEqual(self.lcgen("verify", "--json", "--languages", *TEMPLATES).stdout, deep.stdout)

    def test_a_split_problem_is_reported_and_nobody_is_disputed(self):
        self.save(python3="max(a) if len(a) in (2, 3) else -5000", python="max(a) if len(a) in (2, 3) else -5000")
        self.save(ruby="a == [0, 0] ? 9 : a.max")  # There it is alone against the rest.
        result = self.lcgen("verify", "--deep", "--languages", *TEMPLATES)
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertIn(f"{self.problem.name}: split", result.stderr)
        self.assertIn("1 of 1 problems had a vote on generated inputs; 1 split.", result.stdout)

    def test_judge_holds_the_vote_first_and_then_reuses_it(self):
        for name, body in (("wrong.py", STARTS_AT_ZERO["python3"]), ("right.py", RIGHT["python3"])):
            (self.root / name).write_text(TEMPLATES["python3"] % body)
        wrong, right = (
            self.lcgen("judge", "11", name, "--language", "python3", "--deep") for name in ("wrong.py", "right.py")
        )
        self.assertEqual((wrong.returncode, right.returncode), (1, 0), wrong.stderr)
        self.assertIn("no agreed cases yet", wrong.stderr)
        self.assertIn("disputed (disagrees)", wrong.stdout)
        self.assertRegex(
            right.stdout, r"passed, (\d+) of \1 cases right \(2 examples, \d+ from a vote\)\n  The largest cases took"
        )
        self.assertEqual(right.stderr, "")
