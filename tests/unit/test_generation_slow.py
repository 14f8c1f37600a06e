"""What a run does with code that is right but slow, and with code that the user saves meanwhile."""

import threading
from unittest import mock

from lcgen.errors import ExitStatus
from lcgen.files import write_atomically
from lcgen.generation.stop import Cause
from lcgen.library.case_files import add_own
from lcgen.library.markdown import with_solutions
from lcgen.library.replacing import replace_unchanged
from lcgen.library.store import Library
from lcgen.problems.signature import Case
from lcgen.verdicts import Verdict
from tests.support.problems import raw_problem, solution
from tests.support.runs import PATIENCE, RunCase, appended, judged_as, marked, right
from tests.support.scripted_server import Hang, Refuse


def cpp(*markers):
    return [marked(5, "cpp", marker) for marker in markers]


class SlowCase(RunCase):
    def setUp(self):
        super().setUp()
        self.given(5)

    def run_with(self, *markers, old=None, **options):
        """Have the model reply with these in turn, on a library that has only `old`, and return the kept marker."""
        self.path(5).unlink(missing_ok=True)
        if old:
            self.store(5, "cpp", *cpp(old), judged_as(old))
        self.server.calls.clear()
        self.server.script = lambda call: cpp(*markers)[min(len(self.server.calls), len(markers)) - 1]
        self.status = self.generate(languages=["cpp"], **options)
        return self.solutions(5)["cpp"].rpartition("// ")[2]


class SlowAttemptTest(SlowCase):
    def test_slow_code_spends_an_attempt_and_the_retry_asks_for_a_better_algorithm(self):
        self.assertEqual(self.run_with("SLOW 9", "fast"), "fast")
        self.assertEqual(self.outcomes(5, "cpp"), ["slow", "kept"])
        self.assertRegex(appended(self.server.calls[1]), r"(?s)SLOW 9.*It took 9 s.*lower time complexity")

    def test_the_fastest_right_attempt_is_kept_and_the_unit_is_not_given_up(self):
        self.assertEqual(self.run_with("SLOW 9", "SLOW 4", "SLOW 6", "WRONG"), "SLOW 4")
        record = self.record(5, "cpp")
        self.assertEqual((record.outcome.usage.cpu_seconds, record.given_up), (4, None))
        self.assertEqual((self.status, self.failures()), (ExitStatus.OK, []))
        self.assertIn("Solutions that stay slow: 1", self.log("stdout.log"))

    def test_a_better_algorithm_replaces_a_worse_one_that_takes_less_time_and_never_the_reverse(self):
        flatter, steeper = "SLOW 9 GROWS 2", "SLOW 4 GROWS 3"
        self.assertEqual(self.run_with(flatter, old=steeper, improve=True), flatter)
        self.assertEqual(self.run_with(steeper, old=flatter, improve=True, frontend_ids=["5"]), flatter)

    def test_right_code_goes_before_code_with_more_right_cases_that_differs_or_ran_out_of_time(self):
        self.assertEqual(self.run_with("LATE", "SLOW 9", "LONE", "LATE"), "SLOW 9")

    def test_code_that_is_slow_on_the_cases_of_a_vote_is_improved_too(self):
        self.judge.vote = lambda code: self.judge._judge("cpp", code.replace("TAKES", "SLOW"))
        self.assertEqual(self.run_with("TAKES 9", "TAKES 3", "WRONG"), "TAKES 3")
        self.assertTrue(self.record(5, "cpp").outcome.is_slow)

    def stop_at_the_second_attempt(self, **options):
        self.script({(5, "cpp"): [*cpp("SLOW 9"), Hang(), *cpp("WRONG")]})
        running = self.begin(languages=["cpp"], **options)
        self.server.wait_for(lambda: len(self.server.calls) == 2)
        self.current.stop.request(Cause(ExitStatus.OK, "It is time."))
        running.result(PATIENCE)

    def test_a_run_that_resumes_still_has_the_slow_code(self):
        self.stop_at_the_second_attempt()
        self.assertEqual(self.generate(languages=["cpp"]), ExitStatus.OK)
        self.assertEqual(self.outcomes(5, "cpp"), ["slow", "wrong_answer", "wrong_answer", "wrong_answer"])
        self.assertEqual([*self.solutions(5).values()], cpp("SLOW 9"))

    def test_a_force_that_resumes_has_it_too(self):
        self.stop_at_the_second_attempt(force=True)
        self.generate(languages=["cpp"], force=True)
        self.assertEqual(self.outcomes(5, "cpp"), ["slow", "wrong_answer", "wrong_answer", "wrong_answer"])

    def run_beside_three_wrong_languages(self, typescript, python=lambda: Refuse(500)):
        self.given(self.with_five_languages(5))
        others = {"typescript": typescript, "python": python}

        def script(call):
            self.server.wait_for(lambda: self.calls_for(5, "typescript"))
            return others.get(call.language, lambda: marked(*call.unit, "WRONG"))()

        self.server.script = script
        return self.begin(parallel=5).result(PATIENCE)

    def test_slow_code_that_arrives_after_its_problem_was_found_hopeless_is_kept(self):
        def late():
            self.server.wait_for(lambda: "hopeless" in self.log("failures.jsonl"))
            return marked(5, "typescript", "SLOW 9")

        self.run_beside_three_wrong_languages(late)
        self.assertEqual(self.solutions(5), {"typescript": marked(5, "typescript", "SLOW 9")})

    def test_a_problem_with_slow_code_is_not_hopeless(self):
        def after_the_others():
            self.server.wait_for(lambda: self.log("failures.jsonl").count("\n") >= 3)
            return marked(5, "typescript", "fine")

        self.given(self.with_five_languages(5))
        self.store(5, "python", marked(5, "python", "SLOW 9"), judged_as("SLOW 9"))
        self.run_beside_three_wrong_languages(after_the_others)
        self.assertEqual([line["reason"] for line in self.failures()], ["wrong_answer"] * 3)


class OldCodeTest(SlowCase):
    def test_redo_disputed_shows_the_times_and_takes_code_that_is_right_and_faster(self):
        self.assertEqual(self.run_with("TAKES 0.1", old="SLOW 9", redo_disputed=True), "TAKES 0.1")
        self.assertIn("It took 9 s.", appended(self.server.calls[0]))
        self.assertEqual((self.status, [self.record(5, "cpp").replaced[-1].code]), (ExitStatus.OK, cpp("SLOW 9")))
        self.assertEqual(self.run_with("SLOW 5", "WRONG", old="SLOW 9", redo_disputed=True), "SLOW 5")

    def test_redo_disputed_keeps_the_old_code_over_all_else_and_does_not_give_it_up(self):
        self.assertEqual(self.run_with("SLOW 8", "SLOW 7", "LONE", "WRONG", old="SLOW 9", redo_disputed=True), "SLOW 9")
        record = self.record(5, "cpp")
        self.assertEqual((record.given_up, len(record.unimproved.attempts)), (None, 4))
        self.assertEqual((self.status, self.failures()), (ExitStatus.SOME_FAILED, []))

    def test_slow_code_replaces_code_that_is_not_right(self):
        self.assertEqual(self.run_with("SLOW 9", old="WRONG", redo_failed=True), "SLOW 9")
        self.assertEqual(self.run_with("SLOW 9", old="LONE", redo_disputed=True), "SLOW 9")
        self.assertEqual(self.run_with("SLOW 9", old="LATE", redo_disputed=True), "SLOW 9")

    def test_force_trades_right_code_only_for_better(self):
        self.assertEqual(self.run_with("SLOW 1", old="TAKES 2", force=True), "TAKES 2")
        self.assertIs(self.record(5, "cpp").outcome.verdict, Verdict.PASSED)
        self.assertEqual(self.run_with("LONE", "SLOW 13", old="SLOW 9", force=True), "SLOW 9")
        self.assertEqual(self.run_with("SLOW 3", old="SLOW 9", force=True), "SLOW 3")

    def test_force_takes_an_equal_but_not_code_that_passes_more_slowly(self):
        self.assertEqual(self.run_with("TAKES 1.2", old="TAKES 1", force=True), "TAKES 1.2")
        self.assertEqual(self.run_with("TAKES 2", old="TAKES 1", force=True), "TAKES 1")
        self.assertEqual((len(self.server.calls), self.status), (1, ExitStatus.OK))

    def test_code_that_was_not_run_replaces_nothing_without_both_force_and_no_judge(self):
        self.judge.unjudgeable = {"cpp"}
        self.assertEqual(self.run_with("WRONG", old="TAKES 1", force=True), "TAKES 1")
        self.assertEqual(self.server.calls, [])
        self.assertEqual(self.run_with("new", old="TAKES 1", force=True, no_judge=True), "new")
        self.assertEqual(self.record(5, "cpp").replaced[-1].code, *cpp("TAKES 1"))

    def test_a_replacement_is_held_to_the_whole_set_even_with_examples_only(self):
        add_own(self.library, self.dataset.problem(5), Case((40,), 45))
        judge = self.judge.test
        self.judge.test = lambda cases, key, code: judge(cases, key, code.replace("RARE", "WRONG" if cases.own else ""))
        self.assertEqual(self.run_with("RARE", old="fine", force=True, examples_only=True), "fine")
        self.assertEqual(self.run_with("RARE too", examples_only=True), "RARE too")

    def test_old_code_that_the_judge_slips_on_stays(self):
        self.assertEqual(self.run_with("SLOW 1", old="FAULT", force=True), "FAULT")


class SavedByHandTest(SlowCase):
    MINE = marked(5, "cpp", "mine")

    def setUp(self):
        super().setUp()
        # An editor that reads the file before a write of the run's, and saves after it, undoes that write itself.
        self.one_writer, edit = threading.Lock(), Library.edit

        def edit_in_turn(*given):
            with self.one_writer:
                edit(*given)

        self.enterContext(mock.patch.object(Library, "edit", edit_in_turn))

    def save_by_hand(self):
        """As an editor does: with no lock on the problem, and no record."""
        problem = self.dataset.problem(5)
        with self.one_writer:
            write_atomically(self.path(5), with_solutions(self.library.text(problem), problem, {"cpp": self.MINE}))

    def test_it_stays_in_every_kind_of_run_and_the_run_says_so(self):
        self.server.script = lambda call: (call.language == "cpp" and self.save_by_hand()) or right(call)
        runs = ({}, None), ({"force": True}, "old"), ({"redo_failed": True}, "WRONG"), ({"redo_disputed": True}, "LONE")
        for difficulty in ("Easy", "Hard"):
            self.path(5).unlink(missing_ok=True)
            self.given(raw_problem(5, difficulty=difficulty))
            for options, old in runs:
                with self.subTest(difficulty=difficulty, **options):
                    if old:
                        self.store(5, "cpp", *cpp(old), judged_as(old))
                    self.assertEqual(self.generate(**options), ExitStatus.OK)
                    self.assertEqual(self.solutions(5)["cpp"], self.MINE)
                    self.assertEqual(self.solutions(5)["python3"], solution(5, "python3"))
                    self.assertIsNone(self.record(5, "cpp").generation)
                    self.assertIn("0005-plus-5/cpp: you saved a solution", self.log("stderr.log"))

    def test_it_stays_if_it_is_saved_while_the_run_writes(self):
        def save_first(*given):
            if not self.path(5).exists():
                self.path(5).write_text(with_solutions("", self.dataset.problem(5), {"cpp": self.MINE}))
            replace_unchanged(*given)

        with mock.patch("lcgen.library.store.replace_unchanged", save_first):
            self.generate(languages=["cpp", "python3"])
        self.assertEqual(self.solutions(5), {"python3": solution(5, "python3"), "cpp": self.MINE})
        self.assertEqual([*self.library.record(self.dataset.problem(5)).units], ["python3"])
        self.assertEqual(self.log("stderr.log").count("you saved a solution"), 1)

    def test_it_is_not_counted_as_the_models(self):
        self.server.script = lambda call: self.save_by_hand() or right(call)
        self.generate(languages=["cpp"])
        self.assertRegex(self.log("stdout.log"), r"Solutions kept: 0\n.*you saved meanwhile, and that stay: 1")

    def test_a_replay_or_a_fallback_leaves_what_was_saved_after_the_unit_was_given_up(self):
        self.script({(5, "cpp"): cpp("WRONG")})
        self.generate(languages=["cpp"])
        failures = self.log_path("failures.jsonl")
        self.save_by_hand()
        self.server.models += ("other",)
        self.generate(replay=failures, fallback_model="other")
        self.assertEqual((len(self.server.calls), self.solutions(5)["cpp"]), (4, self.MINE))
