"""How a test set is put together and stored, and how references are found. Runs no solution."""

import dataclasses
import tempfile
import unittest
from pathlib import Path

import lcgen
from lcgen.cases.agreement import AgreedCase, Agreement
from lcgen.cases.identity import case_id
from lcgen.cases.suites import suite_for
from lcgen.cases.testset import TestSet
from lcgen.oracles.folders import ReferenceFolder
from lcgen.problems.dataset import Dataset
from lcgen.problems.signature import Case, Table
from lcgen.verdicts import Judgement, Source, Verdict
from tests.support.problems import make_problem, solution

SUITE = suite_for(make_problem(7))


def agreed(source, *numbers, agreeing=2, **fields):
    small = tuple(AgreedCase(arguments=(number,), expected=number + 7, agreeing=agreeing) for number in numbers)
    return Agreement(source=source, small=small, **fields)


class TestSetTest(unittest.TestCase):
    def test_the_best_source_of_an_input_counts_and_the_smallest_case_comes_first(self):
        agreements = (agreed(Source.BUNDLED, 300, 20, 5), agreed(Source.REFERENCES, 5, 6, agreeing=1))
        test_set = TestSet(SUITE, (Case((1,), 0),), agreements)
        found = [(*each.case.arguments, each.source) for each in test_set.small]
        self.assertEqual(found, [(1, "user"), (5, "bundled"), (6, "reference"), (20, "example"), (300, "bundled")])

    def test_a_vote_counts_only_where_nothing_better_is_and_not_when_split(self):
        vote = agreed(Source.VOTE, 2, 3, 4)
        self.assertEqual(TestSet(SUITE, (), (vote,)).sources, {"example": 2, "vote": 3})
        self.assertNotIn("vote", TestSet(SUITE, (), (agreed(Source.REFERENCES, 9), vote)).sources)
        split = TestSet(SUITE, (), (agreed(Source.VOTE, 2, 3, 4, contested=1),))
        self.assertEqual((split.sources, split.overrules(Judgement(verdict=Verdict.DISPUTED))), ({"example": 2}, True))

    def test_the_fingerprint_follows_all_that_decides_a_verdict(self):
        plain = TestSet(SUITE)
        others = [
            TestSet(SUITE, (Case((2,), 9),)),
            TestSet(SUITE, dropped=frozenset({case_id((1,))})),
            *(TestSet(SUITE, (), (agreed(Source.REFERENCES, 2, agreeing=count),)) for count in (1, 2)),
        ]
        self.assertEqual(len({each.fingerprint for each in (plain, *others)}), 5)
        self.assertEqual(TestSet(SUITE, (), (agreed(Source.VOTE, 2),)).fingerprint, plain.fingerprint)

    def test_a_large_case_whose_input_has_changed_is_left_out_with_a_warning(self):
        orphan = AgreedCase(arguments=(999,), input_hash=case_id((998,)), expected=1005)
        with self.assertLogs("lcgen.cases.testset") as logs:
            self.assertEqual(TestSet(SUITE, (), (Agreement(source=Source.REFERENCES, large=(orphan,)),)).large, ())
        self.assertIn("lcgen cases build", logs.output[0])

    def test_a_long_answer_is_compared_by_its_hash_under_the_problems_rule(self):
        rule = suite_for(make_problem(1)).rule
        case = Case((), rule.shorten(Case((), list(range(500)))))
        self.assertTrue(rule.accepts(case, [float(number) for number in reversed(range(500))]))
        self.assertFalse(rule.accepts(case, [*range(499), 500]))
        self.assertIsNone(suite_for(make_problem(4)).rule.shorten)

    def test_tables_and_long_answers_survive_storing(self):
        table = Table("Trips", ("id", "fare"), ("int", "float"), ((1, 2.5), (2, None)))
        long_answer = SUITE.rule.shorten(Case((), [1, 2]))
        cases = (AgreedCase(arguments=(table, 3), expected=table), AgreedCase(recipe=["a", 1], long_answer=long_answer))
        agreement = Agreement(small=cases[:1], large=cases[1:])
        self.assertEqual(Agreement.model_validate_json(agreement.to_json()), agreement)


class FolderTest(unittest.TestCase):
    def test_solutions_are_found_by_number_and_language_however_they_were_saved(self):
        folder, problems = Path(self.enterContext(tempfile.TemporaryDirectory())), (make_problem(2), make_problem(7))
        files = {
            "0000-0099/0007.Plus Seven/Solution2.py": ("python3", "utf-16"),
            "7. Plus/7-2.CC": ("cpp", "utf-8-sig"),
            "js/p7.js": ("javascript", "utf-8"),
            ".git/7.py": ("python3", "utf-8"),
            "7.go": ("python3", "utf-8"),
        }
        for name, (language, encoding) in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(solution(7, language).replace("\n", "\r\n").encode(encoding))
        references = ReferenceFolder(folder, Dataset(problems))
        found = [dataclasses.astuple(each) for each in references.references(problems[1])]
        self.assertEqual(
            found, [(name, language, solution(7, language)) for name, (language, _) in list(files.items())[:3]]
        )
        self.assertEqual(references.references(problems[0]), [])


class ApiTest(unittest.TestCase):
    def test_every_offered_name_is_there_and_on_its_page(self):
        page = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
        self.assertEqual([getattr(lcgen, name).__name__ for name in lcgen.__all__], lcgen.__all__)
        self.assertEqual([name for name in lcgen.__all__ if f"`{name}" not in page], [])
