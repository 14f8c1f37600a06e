"""`--lead`: who goes first, what the others are sent, and in which order."""

import itertools

from lcgen.errors import ExitStatus, LcgenError
from lcgen.generation.hosts.slots import Place
from lcgen.generation.stop import Cause
from lcgen.library.record import UnitRecord
from lcgen.verdicts import Judgement, Verdict
from tests.support.problems import raw_problem, solution
from tests.support.runs import PATIENCE, RunCase, appended, judged_as, marked, right
from tests.support.scripted_server import Hang, Refuse


class LeadTest(RunCase):
    def setUp(self):
        super().setUp()
        self.given(raw_problem(5, difficulty="Hard"))

    def levels(self):
        return [(call.language, call.body.get("think")) for call in self.server.calls]

    def sources(self, language):
        return [each.saw_language for each in self.record(5, language).generation.attempts if each.led]

    def test_the_lead_goes_first_and_the_others_get_all_of_it_after_the_three_messages(self):
        long = marked(5, "cpp", "padding " * 2000 + "end")
        self.script({(5, "cpp"): [long]})
        self.assertEqual(self.generate(lead="CPP"), ExitStatus.OK)
        self.assertEqual(self.levels(), [("cpp", "high"), ("python3", "low"), ("javascript", "low")])
        lead, translation, _ = self.server.calls
        self.assertEqual((len(lead.messages), translation.messages[:2]), (3, lead.messages[:2]))
        self.assertIn(long, appended(translation))
        self.assertEqual((self.record(5, "cpp").generation.led, self.sources("python3")), (False, ["cpp"]))
        self.assertFalse(self.record(5, "python3").is_independent)
        self.assertIn("translated from a lead: 2", self.log("stdout.log"))

    def test_a_translation_thinks_more_after_a_wrong_answer_and_not_after_a_compile_error(self):
        self.script({(5, "cpp"): [marked(5, "cpp", each) for each in ("WRONG", "BROKEN", "WRONG", "fine")]})
        self.generate(lead="python3", languages=["python3", "cpp"])
        self.assertEqual([level for _, level in self.levels()[1:]], ["low", "medium", "medium", "high"])
        self.assertRegex(appended(self.server.calls[2]), r"(?s)def plus5.*WRONG.*1 gave 3")
        self.assertEqual(self.sources("cpp"), ["python3"] * 4)

    def test_if_the_lead_fails_or_stays_slow_the_first_language_that_passes_leads(self):
        for marker in ("WRONG", "SLOW 9"):
            self.path(5).unlink(missing_ok=True)
            self.server.calls.clear()
            self.script({(5, "cpp"): [marked(5, "cpp", marker)]})
            self.generate(lead="cpp")
            self.assertEqual(self.levels(), [("cpp", "high")] * 4 + [("python3", "high"), ("javascript", "low")])
            self.assertEqual(self.sources("javascript"), ["python3"])

    def test_the_better_algorithm_is_translated_though_another_language_is_nearer(self):
        for language, marker in (("python3", "TAKES 1 GROWS 2"), ("cpp", "TAKES 1 GROWS 1")):
            self.store(5, language, marked(5, language, marker), judged_as(marker))
        self.script({(5, "javascript"): [marked(5, "javascript", each) for each in ("WRONG", "WRONG", "fine")]})
        self.generate()
        self.assertEqual(
            {each.saw_language for each in self.record(5, "javascript").generation.attempts}, {None, "cpp"}
        )

    def test_a_language_that_the_problem_lacks_or_that_cannot_be_judged_does_not_lead(self):
        self.generate(lead="mysql")
        self.assertEqual(self.sources("cpp"), ["python3"])
        self.judge.unjudgeable = {"python3"}
        self.path(5).unlink()
        self.generate(lead="python3")
        self.assertEqual([self.sources("python3"), self.sources("cpp")], [["javascript"]] * 2)
        self.assertIn("python3 code cannot lead", self.log("stderr.log"))

    def test_a_solution_of_the_library_leads_if_it_passes_now(self):
        passed = UnitRecord(judgement=Judgement(verdict=Verdict.PASSED))
        self.store(5, "python3", marked(5, "python3", "WRONG"), passed)
        self.store(5, "javascript", solution(5, "javascript"))
        self.generate(lead="python3")
        self.assertEqual((self.levels(), self.sources("cpp")), ([("cpp", "low")], ["javascript"]))

    def test_without_a_judge_or_thinking_it_still_leads(self):
        self.server.thinks = False
        self.generate(lead="cpp", no_judge=True)
        self.assertEqual((self.levels()[1], self.sources("python3")), (("python3", None), ["cpp"]))

    def test_a_lead_that_does_not_fit_in_the_context_is_left_out(self):
        self.script({(5, "cpp"): [Refuse(400, "the input exceeds the context length"), solution(5, "cpp")]})
        self.generate(lead="python3")
        self.assertEqual(
            [(len(call.messages), call.body["think"]) for call in self.calls_for(5, "cpp")][1], (3, "high")
        )

    def test_a_hopeless_problem_costs_only_three_languages(self):
        self.given(self.with_five_languages(5))
        self.server.script = lambda call: marked(*call.unit, "WRONG")
        self.assertEqual(self.generate(lead="cpp", parallel=4), ExitStatus.SOME_FAILED)
        self.assertEqual(
            (len(self.server.calls), self.failures()[-1]["languages_left"]), (12, ["python", "typescript"])
        )

    def test_other_problems_fill_the_slots_while_leads_are_at_work(self):
        self.given(*map(self.with_five_languages, range(5, 35)))

        def script(call):
            self.server.wait_for(lambda: len(self.server.calls) >= 30)
            return right(call)

        self.server.script, self.server.slots = script, 30
        self.assertEqual(self.generate(lead="cpp", parallel=30), ExitStatus.OK)
        self.assertEqual({language for _, language in self.asked()[:30]}, {"cpp"})

    def test_a_host_finishes_the_translations_before_it_changes_the_level(self):
        self.given(self.with_five_languages(5, difficulty="Hard"))

        def script(call):
            if call.language in ("cpp", "python"):  # Let python3 join the line again first, where it is ahead.
                tried = lambda: len(self.calls_for(5, "python3"))  # noqa: E731
                self.server.wait_for(lambda: self.log("stderr.log").count("python3 attempt") == tried())
                self.server.wait_for(lambda: self.places()["0005-plus-5/python3"] is Place.WAITING)
            return marked(*call.unit, "WRONG" if call.language == "python3" and call.attempt < 3 else "fine")

        self.server.script = script
        self.generate(lead="javascript")
        levels = [level for level, _ in itertools.groupby(level for _, level in self.levels())]
        self.assertEqual((levels, self.levels()[-1]), (["high", "low", "medium", "high"], ("python3", "high")))

    def test_a_run_that_resumes_repeats_only_the_call_in_flight(self):
        self.script({(5, "python3"): [marked(5, "python3", "WRONG"), Hang(), solution(5, "python3")]})
        running = self.begin(lead="cpp", languages=["python3", "cpp"])
        self.server.wait_for(lambda: len(self.server.calls) == 3)
        self.current.stop.request(Cause(ExitStatus.OK, "It is time."))
        running.result(PATIENCE)
        self.generate(lead="cpp", languages=["python3", "cpp"])
        self.assertEqual((self.levels()[3:], self.sources("python3")), ([("python3", "medium")], ["cpp"] * 2))

    def test_an_unknown_language_is_refused(self):
        with self.assertRaisesRegex(LcgenError, "Unknown language 'pyton'"):
            self.generate(lead="pyton")
