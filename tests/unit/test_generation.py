"""A run from dataset to files: order, writing, resuming, and what it does with files and entries that are not clean."""

import errno
import re
import shlex
import threading
from unittest import mock

from lcgen.errors import ExitStatus, LcgenError
from lcgen.library import store
from lcgen.verdicts import Verdict
from tests.support.problems import LANGUAGES, raw_problem, solution
from tests.support.runs import PATIENCE, RunCase, marked, right


class FormalFlowTest(RunCase):
    def test_problems_1_2_and_4_reach_their_files_and_a_second_run_asks_nothing(self):
        self.given(4, 2, 1)
        self.assertEqual(self.generate(frontend_ids=["1", "2", "4"]), ExitStatus.OK)
        self.assertEqual(
            sorted(str(path.relative_to(self.root)) for path in self.root.glob("Leetcode-*/*/*")),
            [
                "Leetcode-Easy/0001-0100/0001-two-sum.md",
                "Leetcode-Hard/0001-0100/0004-median-of-two-sorted-arrays.md",
                "Leetcode-Medium/0001-0100/0002-add-two-numbers.md",
            ],
        )
        for number in (1, 2, 4):
            self.assertEqual(self.solutions(number), {key: solution(number, key) for key in LANGUAGES})
        self.assertEqual(
            [call.body["think"] for call in self.server.calls], ["low"] * 3 + ["medium"] * 3 + ["high"] * 3
        )

        self.server.stop()
        self.assertEqual(self.generate(frontend_ids=["1", "2", "4"]), ExitStatus.OK)
        self.assertIn("Nothing to do", self.log("stdout.log"))

    def test_calls_go_by_difficulty_then_id_then_language_one_at_a_time(self):
        self.given(1, 2, 4, 5, 6, 7, raw_problem(3, difficulty="Hard"))
        self.generate()
        self.assertEqual(self.asked(), [(number, key) for number in (1, 5, 6, 7, 2, 3, 4) for key in LANGUAGES])
        self.assertEqual(self.server.most_in_flight, 1)

    def test_the_record_tells_how_the_code_came_about(self):
        self.given(2)
        self.generate(languages=["cpp"])
        record = self.record(2, "cpp")
        (attempt,) = record.generation.attempts
        self.assertEqual((record.generation.model, record.generation.think), ("gpt-oss:120b", "medium"))
        self.assertEqual((attempt.outcome, attempt.output_tokens), ("kept", len(solution(2, "cpp")) // 4))
        self.assertIs(record.judgement.verdict, Verdict.PASSED)

    def test_the_summary_counts_units_and_tokens(self):
        self.given(5)
        self.script({(5, "cpp"): [marked(5, "cpp", "WRONG"), solution(5, "cpp")]})
        self.generate()
        tokens = sum(each.output_tokens for key in LANGUAGES for each in self.record(5, key).generation.attempts)
        for line in ("Solutions kept: 3 (3 passed)", "more than one attempt: 1", "Calls: 4", f"{tokens} out", "Time: "):
            self.assertIn(line, self.log("stdout.log"))


class WritingTest(RunCase):
    def writes_of(self, frontend_id):
        with mock.patch.object(store, "write_atomically", wraps=store.write_atomically) as write:
            self.generate()
        return [call.args[0].name for call in write.call_args_list].count(self.path(frontend_id).name)

    def test_easy_and_medium_are_written_once(self):
        for number in (1, 2):
            self.given(number)
            self.assertEqual(self.writes_of(number), 1)

    def test_hard_is_written_after_each_language(self):
        self.given(4)
        self.assertEqual(self.writes_of(4), len(LANGUAGES))

    def test_a_full_disk_stops_the_run_and_keeps_the_old_file_and_the_replies(self):
        self.given(1, 2)
        self.store(1, "python3", solution(1, "python3"))
        before = self.path(1).read_bytes()
        full = mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))
        with full, self.assertRaisesRegex(LcgenError, "Cannot write .*No space left on device"):
            self.generate()
        self.assertEqual(self.path(1).read_bytes(), before)
        self.assertIn("No space left on device", self.log("stderr.log"))

        self.generate()
        self.assertEqual(len(self.solutions(1)), 3)
        self.assertEqual(len(self.asked()), len(set(self.asked())))

    def test_a_library_that_cannot_be_written_is_refused_before_any_call(self):
        self.given(1)
        read_only = mock.patch("os.mkdir", side_effect=OSError(errno.EROFS, "Read-only file system"))
        with read_only, self.assertRaisesRegex(LcgenError, "Cannot write .*Read-only file system"):
            self.generate()
        self.assertEqual(self.asked(), [])


class ResumingTest(RunCase):
    def test_only_missing_languages_are_asked_for_and_the_users_text_survives(self):
        self.given(1)
        text = (
            "\ufeff# 0001. Two Sum\n\nMy note.\n\n## PYTHON3\n\n```python\nmine = 1\n```\n\n## Ideas\n\nSort first?\n"
        )
        self.path(1).parent.mkdir(parents=True)
        self.path(1).write_bytes(text.replace("\n", "\r\n").encode())
        self.generate()
        self.assertEqual(self.asked(), [(1, "javascript"), (1, "cpp")])
        written = self.path(1).read_bytes().decode()
        self.assertTrue(written.startswith("\ufeff# 0001. Two Sum\r\n\r\nMy note.\r\n"))
        self.assertIn("## Ideas\r\n\r\nSort first?\r\n", written)
        self.assertIsNone(re.search("(?<!\r)\n", written))
        self.assertEqual(self.solutions(1)["python3"], "mine = 1")

    def test_the_limit_counts_problems_that_have_work(self):
        self.given(5, 6, 7, 8)
        self.store(5, "cpp", solution(5, "cpp"))
        self.generate(languages=["cpp"], limit=2)
        self.assertEqual(self.asked(), [(6, "cpp"), (7, "cpp")])

    def test_force_replaces_code_and_leaves_it_where_that_fails(self):
        self.given(5)
        for key in LANGUAGES:
            self.store(5, key, marked(5, key, "old"))
        self.script({(5, "cpp"): ["Sorry."]})
        self.assertEqual(self.generate(force=True), ExitStatus.SOME_FAILED)
        self.assertEqual(self.solutions(5)["python3"], solution(5, "python3"))
        self.assertEqual(self.solutions(5)["cpp"], marked(5, "cpp", "old"))

    def test_shards_share_out_every_problem_once(self):
        self.given(*range(5, 12))
        for share in ("1/3", "2/3", "3/3"):
            self.generate(shard=share, languages=["cpp"], force=True)
        self.assertEqual([number for number, _ in self.asked()], [7, 10, 5, 8, 11, 6, 9])

    def test_a_problem_that_another_run_holds_is_passed_over(self):
        self.given(5, 6)
        with self.library.lock(self.dataset.problem(5), wait=False):
            self.assertEqual(self.generate(languages=["cpp"]), ExitStatus.OK)
        self.assertEqual(self.asked(), [(6, "cpp")])
        self.assertIn("Problems that another run holds: 1", self.log("stdout.log"))

    def test_what_another_run_finished_since_planning_is_not_asked_for(self):
        self.given(1, 2)
        go_on = threading.Event()
        self.server.script = lambda call: go_on.wait(PATIENCE) and right(call)
        status = self.begin()
        self.server.wait_for(lambda: self.server.calls)
        self.store(2, "cpp", marked(2, "cpp", "theirs"))
        go_on.set()
        status.result(PATIENCE)
        self.assertNotIn((2, "cpp"), self.asked())
        self.assertEqual(self.solutions(2)["cpp"], marked(2, "cpp", "theirs"))


class DryRunTest(RunCase):
    def test_it_lists_the_work_and_touches_nothing(self):
        self.given(1, 4)
        self.store(1, "cpp", solution(1, "cpp"))
        before = sorted(self.root.rglob("*"))
        self.server.stop()
        self.assertEqual(self.generate(dry_run=True), ExitStatus.OK)
        self.assertEqual(sorted(self.root.rglob("*")), before)
        self.assertIn("0001-two-sum: python3 javascript\n", self.stdout.getvalue())
        self.assertIn("5 units (2 Easy, 3 Hard) of 2 problems", self.stdout.getvalue())
        self.assertIn("Time left: unknown", self.stdout.getvalue())

    def test_it_estimates_from_recorded_speeds(self):
        self.given(5, 6)
        self.server.delay = 0.01
        self.generate(limit=1)
        self.generate(dry_run=True, parallel=2)
        self.assertRegex(self.stdout.getvalue(), r"Time left: about \d+ s with gpt-oss:120b on 2 slots")


class BadInputTest(RunCase):
    def test_bad_entries_are_recorded_and_skipped(self):
        self.given(
            raw_problem("LCP 7"),
            raw_problem(6, problem_slug="../../escape"),
            raw_problem(7, problem_slug="a/b"),
            raw_problem(8, code_snippets={}),
            9,
        )
        self.assertEqual(self.generate(), ExitStatus.OK)
        self.assertEqual([line["frontend_id"] for line in self.failures()], ["LCP 7", "6", "7", "8"])
        self.assertEqual(self.log("stderr.log").count("Skipping problem"), 4)
        self.assertEqual(list(self.root.parent.rglob("*.md")), [self.path(9)])

    def test_a_file_that_cannot_be_read_costs_only_its_problem(self):
        self.given(5, 6)
        self.path(5).mkdir(parents=True)
        self.generate(languages=["cpp"])
        self.assertEqual(self.asked(), [(6, "cpp")])
        self.assertIn("Cannot read", self.failures()[0]["error"])

    def test_what_names_nothing_is_refused_before_any_call(self):
        self.given(1)
        for options, message in [
            ({"model": "absent"}, "ollama pull absent"),
            ({"frontend_ids": ["99"]}, "no problem 99"),
            ({"languages": ["cobol"]}, "cobol"),
            ({"difficulty": ["Brutal"]}, "Brutal"),
            ({"dataset": self.root / "absent.json"}, "lcgen dataset fetch"),
        ]:
            with self.subTest(options), self.assertRaisesRegex(LcgenError, message):
                self.generate(**options)
        self.assertEqual(self.asked(), [])


class NoticesTest(RunCase):
    def test_each_notice_is_given_once(self):
        self.given(raw_problem(5, description=""), raw_problem(6, description=""), 7)
        self.server.thinks = False
        self.judge.unjudgeable = {"cpp", "javascript"}
        self.generate()
        for notice in ("cannot think", "Cannot judge cpp javascript", "damaged in 2 of these", "lcgen dataset restore"):
            self.assertEqual(self.log("stderr.log").count(notice), 1, notice)
        self.assertIsNone(self.server.calls[0].body.get("think"))
        self.assertIs(self.record(7, "cpp").judgement.verdict, Verdict.UNCHECKED)

    def test_a_suggested_command_names_the_library(self):
        self.given(raw_problem(5, description=""))
        self.generate(no_judge=True)
        for command in ("lcgen verify", "lcgen dataset restore"):
            self.assertIn(f"run: {command} --root {shlex.quote(str(self.root))}\n", self.log("stderr.log"))

    def test_fields_that_a_prompt_lacks_are_logged(self):
        self.given(raw_problem(5, hints=["Add."], constraints=None))
        self.generate()
        self.assertIn("0005-plus-5 (its prompt has no constraints, follow-ups, editorial)", self.log("stdout.log"))
