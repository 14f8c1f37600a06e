"""What a test set decides in a run, with the real judge and a scripted model."""

from lcgen.errors import ExitStatus
from lcgen.verdicts import Source, Verdict
from tests.integration.test_speed import QUADRATIC
from tests.support.highest import STARTS_AT_ZERO, HighestCase, code

WRONG = STARTS_AT_ZERO["python3"]
MORE_WRONG = "max(a) if len(a) in (2, 3) else 0"


class ReferencesTest(HighestCase):
    def test_every_attempt_faces_the_set_and_the_retry_shows_the_smallest_input_but_no_reference(self):
        self.replies(WRONG, "max(a)")
        self.assertEqual(self.generate(references=[self.references()]), ExitStatus.OK)
        self.assertEqual(self.outcomes(11, "python3"), ["wrong_answer", "kept"])
        self.assertRegex(self.server.calls[1].messages[-1]["content"], r"Input: a = \[(-\d)\]\nExpected: \1\nActual: 0")
        self.assertNotIn("sorted(a)", str([call.messages for call in self.server.calls]))
        self.assertRegex(
            self.log("stdout.log"), r"passed .*: (\d+) of \1 cases right \(2 examples, \d+ from references\)"
        )

    def test_redo_failed_mends_what_examples_only_let_through(self):
        self.replies(WRONG)
        self.generate(examples_only=True)
        self.assertIn("Of these, passed on the examples only: 1", self.log("stdout.log"))
        self.replies("max(a)")
        self.generate(redo_failed=True, references=[self.references()])
        self.assertEqual(self.solutions(11), {"python3": code("max(a)")})

    def test_if_no_attempt_satisfies_a_single_reference_the_first_that_only_differs_is_kept(self):
        self.replies("min(a)", WRONG, MORE_WRONG, MORE_WRONG)
        self.generate(references=[self.references(a_py=code("max(a)"))])
        self.assertEqual(self.outcomes(11, "python3"), ["wrong_answer"] + ["disagrees"] * 3)
        self.assertEqual(self.solutions(11), {"python3": code(WRONG)})
        self.assertIs(self.record(11, "python3").outcome.verdict, Verdict.DISPUTED)

    def test_slow_code_outlasts_wrong_attempts_and_redo_disputed_replaces_it_with_fast_code(self):
        self.replies(QUADRATIC, WRONG)
        self.assertEqual(self.generate(references=[self.references()]), ExitStatus.OK)
        self.assertEqual(self.solutions(11), {"python3": code(QUADRATIC)})
        self.assertRegex(self.server.calls[1].messages[-1]["content"], r"(?s)fastest known.*a has [\d,]+ items")
        self.replies("max(a)")
        self.assertEqual(self.generate(redo_disputed=True), ExitStatus.OK)
        self.assertEqual(self.solutions(11), {"python3": code("max(a)")})

    def test_force_keeps_old_code_that_passes_over_new_code_that_does_not(self):
        self.store(11, "python3", code("max(a)"))
        self.replies(WRONG)
        for folder in (self.references("one", a_py=code("sorted(a)[-1]")), self.references()):
            self.assertEqual(self.generate(force=True, references=[folder]), ExitStatus.SOME_FAILED)
            self.assertEqual(self.solutions(11), {"python3": code("max(a)")})

    def test_the_same_other_answer_in_several_languages_names_the_command_that_drops_the_case(self):
        self.lcgen("cases", "add", 11, "[5]", "6")
        self.server.script = lambda call: code("max(a)")
        self.generate(languages=("python3", "python"))
        case = next(each.id for each in self.stored_set().small if each.source is Source.USER)
        self.assertRegex(
            self.log("stderr.log"), rf"python, python3 all answer 5 for a = \[5\].* lcgen cases drop 11 {case} --root"
        )
        self.lcgen("cases", "drop", 11, case)
        self.assertEqual(self.generate(languages=("python3", "python"), redo_failed=True), ExitStatus.OK)

    def test_a_library_that_we_lack_is_asked_for_again_and_never_filed(self):
        lacking = "__import__('numpy').max(a)"
        self.replies(lacking, "max(a)")
        self.generate()
        self.assertIn("standard library", self.server.calls[1].messages[-1]["content"])
        self.assertIs(self.record(11, "python3").outcome.verdict, Verdict.PASSED)
        self.path(11).unlink()
        self.replies(lacking, "min(a)")
        self.assertEqual((self.generate(), self.solutions(11)), (ExitStatus.SOME_FAILED, {}))


class VoteTest(HighestCase):
    def test_code_that_leaves_the_majority_spends_an_attempt_and_never_replaces_code_that_agrees(self):
        self.vote()
        self.replies(WRONG)
        self.assertEqual(self.generate(force=True), ExitStatus.SOME_FAILED)
        self.assertEqual(self.solutions(11)["python3"], code("max(a)"))
        self.assertIs(self.record(11, "python3").outcome.verdict, Verdict.PASSED)

        self.path(11).unlink()
        self.replies(WRONG, "max(a)")
        self.generate()
        self.assertEqual(self.outcomes(11, "python3"), ["disagrees", "kept"])
        self.assertFalse(self.record(11, "python3").is_independent)

    def test_code_that_was_repaired_to_match_the_majority_does_not_vote_again(self):
        self.vote(python3=WRONG)
        self.replies("max(a)")
        self.generate(redo_disputed=True)
        self.store(11, "ruby", code("a.sort.last", "ruby"))
        self.lcgen("verify", "--deep", "--languages", "python3", "python", "javascript", "php", "ruby")
        self.assertEqual(self.stored_set().vote.voters.keys(), {"python", "javascript", "php", "ruby"})
