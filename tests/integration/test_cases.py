"""`lcgen cases`, and the commands that hold code to a test set, with real references in the real sandbox."""

import shutil
from unittest import mock

from lcgen.cases.agreement import Times
from lcgen.cases.testset import TestSet
from lcgen.errors import LcgenError
from lcgen.library.case_files import path_of
from lcgen.library.store import Library
from lcgen.verdicts import Source
from tests.support.constrained import constrained_entry
from tests.support.highest import RIGHT, STARTS_AT_ZERO, HighestCase, code, entry
from tests.support.problems import raw_problem

WRONG = code(STARTS_AT_ZERO["python3"])


class CasesCase(HighestCase):
    def build(self, *folders):
        return self.lcgen("cases", "build", *(word for each in folders for word in ("--references", each)))

    def judge(self, text, *options, language="python3"):
        file = self.root.parent / "mine"
        file.write_text(text)
        return self.json_of("judge", 11, file, "--language", language, *options)[0]


class ShowTest(CasesCase):
    def test_it_names_the_rule_and_the_entry(self):
        self.assertIn("Rule: exact. Entry: none", self.lcgen("cases", "show", 11)[1])
        self.given(raw_problem(1))
        self.assertRegex(self.lcgen("cases", "show", 1)[1], r"Rule: any-order\. Entry: .*by_id/p0001_0100\.py:\d+\n")

    def test_it_names_the_best_known_growth_if_there_is_one(self):
        self.assertNotIn("growth", self.lcgen("cases", "show", 11)[1])
        with mock.patch.object(TestSet, "times", Times(growth=2.1)):
            self.assertIn("\nBest known growth: about n².\n", self.lcgen("cases", "show", 11)[1])


class BuildTest(CasesCase):
    def test_two_references_make_cases_that_outlive_their_folder(self):
        folder = self.references()
        self.assertEqual(self.build(folder)[0], 0)
        shutil.rmtree(folder)
        self.given(entry("A line that nobody can read.", longest=2000))

        (listed,) = self.json_of("cases", "list")
        self.assertEqual((listed["examples"], listed["source"], "reason" in listed), (2, "references", False))
        self.assertTrue(listed["small"] > 30 and listed["large"] > 0, listed)
        shown = self.json_of("cases", "show", 11)
        self.assertEqual([each["expected"] for each in shown], [max(each["input"][0]) for each in shown])
        self.assertEqual(max(len(each["input"][0]) for each in shown), 2000)

        wrong, right = self.judge(WRONG), self.judge(code("max(a)"))
        self.assertEqual((wrong["verdict"], wrong["case"]["source"]), ("failed", "references"))
        self.assertRegex(wrong["case"]["input"], r"^a = \[-\d\]$")
        self.assertEqual(
            (right["verdict"], right["cases_passed"], right["source"]), ("passed", len(shown), "references")
        )
        thin = self.judge(WRONG, "--examples-only")
        self.assertEqual((thin["verdict"], thin["sources"]), ("passed", {"example": 2}))

    def test_it_resumes_and_builds_again_for_other_references(self):
        folder, path = self.references(), path_of(self.library, self.problem, Source.REFERENCES)
        self.build(folder)
        before = path.stat().st_mtime_ns
        self.build(folder)
        self.assertEqual(path.stat().st_mtime_ns, before)
        self.build(folder, self.references("more", c_rb=code("a.max", "ruby")))
        self.assertEqual(len(self.stored_set().agreements[0].voters), 3)

    def test_a_single_reference_only_disputes_and_neither_a_copy_nor_wrong_code_is_a_second(self):
        self.build(self.references(a_py=code("max(a)"), b_py=code("max(a)") + "\r\n", c_py=code("min(a)")))
        found = self.judge(WRONG)
        self.assertEqual((found["verdict"], found["reason"], found["source"]), ("disputed", "disagrees", "reference"))
        self.assertEqual(self.judge(code("min(a)"))["verdict"], "failed")

    def test_an_input_is_dropped_where_references_differ_or_one_crashes(self):
        crashes = code("max(a) if len(a) != 4 else a[4]")
        printed = self.build(self.references(a_py=code("max(a)"), b_py=crashes, c_py=WRONG))[1]
        said = r"a = \[(-\d)\] \| 11-a.py: \1 \| 11-b.py: \1 \| 11-c.py: 0\n"
        self.assertRegex(printed, rf"references differ on \d+ inputs, the shortest being\n  {said}")
        self.assertRegex(self.lcgen("cases", "show", 11)[1], f"References differ on {said}")
        inputs = [each["input"][0] for each in self.json_of("cases", "show", 11)]
        self.assertEqual([each for each in inputs if max(each) < 0 or len(each) == 4], [])
        self.assertRegex(self.lcgen("cases", "list")[1], r"; \d+ inputs dropped because references differ")

    def test_references_that_say_nothing_are_named_and_cost_no_stored_case(self):
        useless = self.references("useless", a_py=code("min(a)"))
        self.build(useless)
        self.assertEqual(self.json_of("cases", "list")[0]["reason"], "no reference passes its examples")
        self.build(self.references())
        self.build(useless)
        self.assertIn(Source.REFERENCES, self.stored_set().sources)

    def test_another_library_serves_as_references(self):
        other = Library(self.root.parent / "other")
        other.save(self.problem, {language: code(RIGHT[language], language) for language in ("php", "ruby")})
        self.assertEqual(self.judge(WRONG, "--references", other.root)["verdict"], "failed")

    def test_a_set_belongs_to_the_signature(self):
        self.build(self.references())
        self.given(constrained_entry("vector<long long> a", "Return it.", [], ["a = [1]"]))
        self.assertEqual(self.json_of("cases", "list")[0]["small"], 0)

    def test_a_folder_without_solutions_is_refused(self):
        self.assertRaisesRegex(LcgenError, "no folder .*--references", self.build, self.root / "absent")
        self.assertRaisesRegex(LcgenError, "has a problem number", self.build, self.root / "dataset")


class VerifyTest(CasesCase):
    def test_a_pass_says_what_it_is_worth_and_new_cases_void_it(self):
        self.store(11, "python3", WRONG)
        self.store(11, "ruby", code("a.max", "ruby"))
        self.assertIn("Passed on the examples only: 2.", self.lcgen("verify")[1])
        status, printed = self.lcgen("verify", "--references", self.references())
        self.assertEqual(status, 1)
        self.assertRegex(
            printed, r"python3: failed \(wrong_answer\), \d+ of \d+ cases right \(2 examples, \d+ from references\)"
        )
        self.assertRegex(self.lcgen("status")[1], r"Passed on cases from references: 1, with \d+ cases")
        self.assertEqual(self.record(11, "ruby").judgement.sources, self.stored_set().sources)

        self.assertEqual(self.lcgen("verify", "--examples-only")[0], 0)
        self.assertEqual(self.record(11, "python3").judgement.verdict, "failed")

    def test_references_clear_a_right_solution_that_a_wrong_majority_disputed(self):
        self.vote(php="max(array_merge($a, [0]))", **STARTS_AT_ZERO | {"python3": "max(a)"})
        self.assertEqual(self.record(11, "python3").outcome.verdict, "disputed")
        self.assertIsNone(self.generate(redo_disputed=True, references=[self.references()]))
        self.assertEqual((self.record(11, "python3").outcome.verdict, self.server.calls), ("passed", []))
        self.lcgen("verify", "--deep", "--languages", "ruby")
        self.assertEqual((self.record(11, "ruby").outcome.verdict, self.record(11, "ruby").deep), ("failed", None))


class OwnCasesTest(CasesCase):
    def test_an_added_case_fails_code_and_a_dropped_one_stays_away(self):
        self.lcgen("cases", "add", 11, "--input", "a = [-7, -5]", "--expected", "-5")
        found = self.judge(WRONG)
        self.assertEqual((found["verdict"], found["case"]["source"]), ("failed", "user"))
        self.lcgen("cases", "drop", 11, found["case"]["id"])
        self.assertEqual(self.judge(WRONG)["verdict"], "passed")

        self.build(self.references())
        smallest = self.judge(WRONG)["case"]["id"]
        self.lcgen("cases", "drop", 11, smallest)
        path_of(self.library, self.problem, Source.REFERENCES).unlink()
        self.build(self.references())
        self.assertNotIn(smallest, [each["id"] for each in self.json_of("cases", "show", 11)])

    def test_a_reference_computes_the_answer_and_the_user_can_overrule_an_example(self):
        self.assertIn("Expected: -2", self.lcgen("cases", "add", 11, "[-4,-2]", "--references", self.references())[1])
        self.lcgen("cases", "add", 11, "[0,2]", "7")
        shown = [(each["source"], each["expected"]) for each in self.json_of("cases", "show", 11)]
        self.assertEqual(shown, [("user", 7), ("user", -2), ("example", 8)])

    def test_an_invalid_input_is_refused_by_its_promise_unless_the_user_insists(self):
        words = "cases", "add", 11, "[5, 1001]", "1001"
        self.assertRaisesRegex(LcgenError, r"a\[i\] <= 1000\.\n.* --even-if-invalid", self.lcgen, *words)
        self.assertNotIn(Source.USER, self.stored_set().sources)
        self.lcgen(*words, "--even-if-invalid")
        self.assertEqual(self.stored_set().sources[Source.USER], 1)

    def test_bad_input_names_its_cause_and_changes_nothing(self):
        differing = self.references(a_py=code("max(a)"), b_py=WRONG)
        for arguments, words in (
            (("add", 11, "[1]"), "--expected, or .* --references"),
            (("add", 11, "[1], 2", "1"), r"takes a list of 1 arguments.*\n.*--input 'a = \[3,8,1\]' --expected '8'"),
            (("add", 11, "[1]", '"one"'), "is no int"),
            (("add", 11, "[-1]", "--references", differing), "11-a.py: -1\n11-b.py: 0"),
            (("drop", 11, "00000000"), "lcgen cases show 11"),
        ):
            self.assertRaisesRegex(LcgenError, words, self.lcgen, "cases", *arguments)
        self.assertFalse(path_of(self.library, self.problem, Source.USER).exists())

    def test_the_users_file_is_read_as_editors_save_it_and_never_overwritten_when_broken(self):
        self.lcgen("cases", "add", 11, "[-1]", "-1")
        path = path_of(self.library, self.problem, Source.USER)
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
        self.assertEqual(self.stored_set().sources[Source.USER], 1)
        path.write_text('{"added": [{"input": [[-1]]}]}')
        self.assertRaisesRegex(LcgenError, "own.json: added.0.expected", self.lcgen, "cases", "add", 11, "[2]", "2")
        self.assertEqual(path.read_text(), '{"added": [{"input": [[-1]]}]}')


class FeedbackTest(CasesCase):
    def test_a_case_that_passes_alone_is_called_state_that_leaks(self):
        leaking = (
            "seen = []\nclass Solution:\n    def solve(self, a):\n        seen.extend(a)\n        return max(seen)"
        )
        self.assertIn("state leaks", self.judge(leaking)["detail"])
        self.assertNotIn("state leaks", self.judge(code("8"))["detail"])
