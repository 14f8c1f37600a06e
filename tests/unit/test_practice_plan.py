"""A study list with a deadline, skipping ahead, and what practice remembers from one day and folder to the next."""

import contextlib
import io
import json
from collections import Counter
from datetime import date, timedelta

from lcgen.cli import build_app
from lcgen.errors import LcgenError
from lcgen.library.store import Library
from lcgen.practice import control
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.history import Hold, StudyPlan
from lcgen.practice.naming import find_study_list, one_problem
from lcgen.practice.options import PracticeOptions
from lcgen.practice.planning import describe_plan, remember_list, set_plan
from lcgen.practice.queue import build_queue
from lcgen.practice.schedule import Grade
from lcgen.practice.whereabouts import practice_library
from lcgen.problems.dataset import load_dataset
from lcgen.problems.study_lists import study_lists
from lcgen.settings import LibraryOptions
from tests.support.practice import TODAY, PracticeCase
from tests.support.problems import raw_problem, write_dataset

LISTED = study_lists()["blind-75"].entries[:24]
IDS = [entry.frontend_id for entry in LISTED]
OTHER = 5000


class PlanCase(PracticeCase):
    """The dataset has the first 24 of Blind 75, and one problem of no list."""

    def setUp(self):
        super().setUp()
        raws = [raw_problem(entry.frontend_id, problem_slug=entry.slug) for entry in LISTED]
        self.library = Library(self.root / "empty")
        self.offered = Catalogue(load_dataset(write_dataset(self.root, [*raws, raw_problem(OTHER)])), self.library)

    def plan(self, days, limit=20):
        return set_plan(self.offered, self.history, TODAY, StudyPlan("blind-75", TODAY + timedelta(days), limit))

    def queue(self, day=TODAY, topics=(), **options):
        return build_queue(self.offered, self.history, PracticeOptions(**options), day, set(topics))

    def numbers(self, *arguments, **options):
        return [entry.problem.frontend_id for entry in self.queue(*arguments, **options).entries]

    def practise(self, days, grade=lambda number, day: Grade.GOOD):
        """Do all that the queue offers on these days. Returns the number of repetitions on each."""
        counts = Counter()
        for day in (TODAY + timedelta(each) for each in days):
            while numbers := self.numbers(day):
                self.graded(numbers[0], day, grade(numbers[0], day))
                counts[day] += 1
        return counts


class DeadlineTest(PlanCase):
    def assert_covered(self):
        counts = {number: len(earlier) for number, earlier in self.history.repetitions().items()}
        self.assertEqual(list(counts), IDS)
        self.assertGreaterEqual(min(counts.values()), 2)

    def test_following_the_queue_covers_the_list_with_a_review_each_and_within_the_forecast(self):
        text = self.plan(9)
        self.assertRegex(text, r"0 of 24 seen\. 3 new a day\.\n.* up to 9 repetitions")
        self.assertRegex(text, r"From Wed 2030-03-20 +21 new +18 reviews  Arrays & Hashing, Two Pointers, ")
        self.assertLessEqual(max(self.practise(range(10)).values()), 9)
        self.assert_covered()

    def test_the_pace_makes_up_for_missed_days_and_failures(self):
        self.plan(9)
        self.practise([0, 1], lambda number, day: Grade.AGAIN)
        self.assertIn("6 of 24 seen. 5 new a day.", self.queue(TODAY + timedelta(5)).notice)
        self.assertLessEqual(max(self.practise(range(5, 10)).values()), 20)
        self.assert_covered()

    def test_a_plan_that_does_not_fit_is_not_set_and_each_that_is_offered_is_the_least_change(self):
        with self.assertRaisesRegex(LcgenError, "reach 10 of the 24 unseen") as caught:
            self.plan(4, limit=5)
        self.assertIsNone(self.history.plan())
        more, later = (line.split() for line in str(caught.exception).splitlines()[2:4])
        limit, days = int(more[-1]), (date.fromisoformat(later[-3]) - TODAY).days
        self.assertRaises(LcgenError, self.plan, 4, limit - 1)
        self.assertRaises(LcgenError, self.plan, days - 1, 5)
        self.plan(4, limit)
        self.plan(days, 5)
        self.assertEqual(max(self.practise(range(days + 1)).values()), 5)
        self.assertEqual(list(self.history.cards().keys() ^ IDS), [])

    def test_one_who_falls_too_far_behind_is_told_and_keeps_their_limit(self):
        self.plan(9, limit=10)
        late = TODAY + timedelta(8)
        self.assertEqual(self.numbers(late), IDS[:10])
        self.assertIn("At 10 a day, 14 will be left", self.queue(late).notice)
        self.assertIn("--limit 24", describe_plan(self.offered, self.history, late))

    def test_named_limits_win_and_the_usual_ones_return_after_the_deadline(self):
        self.plan(4)
        self.assertEqual([len(self.numbers(**options)) for options in ({}, {"new": 2}, {"limit": 1})], [6, 2, 1])
        self.assertEqual(self.numbers(TODAY + timedelta(5)), IDS[:2])

    def test_skipped_and_suspended_problems_need_no_place_in_it(self):
        control.skip(self.history, list(map(self.offered.by_id.get, IDS[:8])))
        self.history.hold(IDS[8:12], Hold.SUSPENDED)
        self.assertIn("8 of 20 seen. 3 new a day.", set_plan(self.offered, self.history, *self.from_now(4)))

    def from_now(self, days):
        return date.today(), StudyPlan("blind-75", date.today() + timedelta(days), 20)

    def test_the_command_sets_changes_shows_exports_and_drops_it(self):
        until = date.today() + timedelta(12)
        self.assertIn("You follow no list", self.run_command("plan"))
        self.assertRaisesRegex(LcgenError, "Name the list", self.run_command, "plan", "--until", until)
        self.assertRaisesRegex(LcgenError, "no study list 'mine'", self.run_command, "plan", "mine")
        self.assertRaisesRegex(
            LcgenError, "later --until", self.run_command, "plan", "blind-75", "--until", "2001-01-01"
        )
        self.run_command("plan", "Blind75", "--until", until)
        self.assertEqual(self.run_command("plan", "--limit", 9), self.run_command("plan"))
        exported = json.loads(self.run_command("export"))["plan"]
        self.assertEqual(exported, {"study_list": "blind-75", "until": str(until), "limit": 9})
        self.assertIn("no longer follow blind-75", self.run_command("plan", "--drop"))
        self.assertEqual(self.numbers(), [1, 3])


class HabitTest(PlanCase):
    def test_a_remembered_list_gives_the_new_problems_and_hides_no_review_or_wish(self):
        remember_list(self.history, "blind-75", TODAY)
        self.assertEqual(self.numbers(new=99, limit=99), IDS)
        self.assertEqual(self.numbers(topics=["Math"], new=99, limit=99), [*IDS, OTHER])
        self.history.wish([OTHER])
        self.assertEqual(self.numbers(), [OTHER, IDS[0]])
        self.graded(OTHER, TODAY - timedelta(1))
        self.assertEqual(self.numbers(), [OTHER, *IDS[:2]])

    def test_a_look_at_another_list_ends_no_deadline(self):
        self.plan(9)
        remember_list(self.history, "grind-75", TODAY)
        self.assertEqual(self.history.plan().study_list, "blind-75")
        remember_list(self.history, "grind-75", TODAY + timedelta(10))
        self.assertEqual(self.history.plan().study_list, "grind-75")

    def test_skipped_problems_come_back_weeks_later_on_different_days_and_not_as_new_ones(self):
        self.assertIn("two-sum: skipped to", self.run_command("skip", "1", "217"))
        first, second = (card.due for card in self.history.cards().values())
        self.assertEqual([(day - date.today()).days for day in (first, second)], [21, 22])
        self.assertRegex(self.run_command("stats"), "2 of 24 +2 known")
        self.assertEqual(self.graded(1, first).interval, 53)
        self.assertEqual(len(self.numbers(first)), 2)

    def test_it_works_from_any_folder(self):
        (elsewhere := self.root / "elsewhere").mkdir()
        self.enterContext(contextlib.chdir(elsewhere))
        self.assertEqual(practice_library(LibraryOptions()).root, self.home / "data" / "library")
        self.run_command("add", "1")
        with contextlib.redirect_stdout(io.StringIO()) as out:
            build_app("practice")(["practice", "list"], exit_on_error=False)
        self.assertRegex(out.getvalue(), "^two-sum +new")
        self.assertEqual(list(elsewhere.iterdir()), [])
        self.assertEqual(practice_library(LibraryOptions(root=".")).root.resolve(), elsewhere)
        write_dataset(elsewhere, [raw_problem(7)])
        self.assertEqual(practice_library(LibraryOptions()).root.resolve(), elsewhere)

    def test_titles_find_problems_and_a_near_miss_gets_a_suggestion(self):
        dataset = self.offered.dataset
        for name in ("Two Sum", "two sum", "1. Two Sum", "TwoSum"):
            self.assertEqual(one_problem(name, dataset).frontend_id, 1)
        for name, near in (("Two Summ", "two-sum"), ("anagram", "group-anagrams or valid-anagram")):
            self.assertRaisesRegex(LcgenError, rf"Did you mean {near}\?", one_problem, name, dataset)
        self.assertRaisesRegex(LcgenError, "Did you mean blind-75", one_problem, "blind", dataset)
        self.assertEqual(self.run_command("add", "two", "sum"), "two-sum: added\n")
        self.assertEqual(self.run_command("add", "Plus 217", "3").count("added"), 2)
        self.assertEqual(find_study_list("NeetCode 150").name, "neetcode-150")
