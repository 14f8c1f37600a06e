"""`lcgen report --against` with the real judge, and its page in a real browser."""

import tempfile
import unittest
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.judge.judge import Judge
from lcgen.library.case_files import write_agreement
from lcgen.library.store import Library
from lcgen.oracles.consensus import agree, decisions
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.vote import FEWEST_VOTERS, by_majority
from lcgen.problems.dataset import load_dataset
from lcgen.verdicts import Source
from tests.support.browser import chromium
from tests.support.judging import need_judge
from tests.support.problems import raw_problem, write_dataset
from tests.support.report import MARKUP, kept, read_sheet, run_report, snapshot

# Problem N of `tests.support.problems` wants n + N. Its examples have n = 1 and 20; a large input has n up to 1000.
UNBOUNDED = range(16, 23)
PROBLEMS = range(11, 23)
THEIRS = {
    "0000-0099/0011.Plus 11/Solution.py": (11, "heap = b'x' * 2**25; sum(range(10**7))"),
    "0000-0099/0011.Plus 11/Solution2.py": (11, "n = 0"),
    "12-plus.py": (12, "n += n > 20"),
    "13-plus.py": (13, "assert n <= 20"),
    "14-plus.py": (14, "n += n > 20"),
    **{f"{number}.py": (number, "unused = 1") for number in range(15, 23)},
    "99-not-ours.py": (99, "pass"),
    "=helpers.py": (1, "pass"),
}


def code(number, first_line):
    return f"class Solution:\n    def plus{number}(self, n):\n        {first_line}\n        return n + {number}"


def agree_on_cases(library, problem):
    """Store what `lcgen verify --deep` would, had enough languages been right."""
    inputs = DrawnInputs.of(problem)
    with Judge() as judge:
        responses = inputs.ask(judge, "python3", code(problem.frontend_id, ""))
    write_agreement(
        library, problem, agree(inputs, decisions(inputs, [responses] * FEWEST_VOTERS, by_majority), Source.VOTE)
    )


class AgainstTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        need_judge("python3")
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.root, cls.others, cls.out = folder / "library", folder / "others", folder / "report"
        raws = [
            raw_problem(number, topics=[MARKUP], **({"constraints": ["n is lucky."]} if number in UNBOUNDED else {}))
            for number in PROBLEMS
        ]
        dataset = load_dataset(write_dataset(cls.root, raws))
        for number in PROBLEMS:
            # The records say that all pass, and one does not.
            ours = code(number, "n = 0" if number == 15 else "")
            Library(cls.root).save(dataset.problem(number), {"python3": ours}, {"python3": kept("loop")})
        agree_on_cases(Library(cls.root), dataset.problem(14))
        for name, (number, first_line) in THEIRS.items():
            (cls.others / name).parent.mkdir(parents=True, exist_ok=True)
            (cls.others / name).write_text(code(number, first_line))
        cls.before = snapshot(cls.root) | snapshot(cls.others)
        cls.printed = run_report(cls.root, cls.out, "--against", cls.others, "--cutoff-id", 15)
        cls.rows = {row["file"]: row for row in read_sheet(cls.out / "comparison.csv")}

    def test_only_solutions_that_pass_now_are_compared(self):
        left_out = {name: row["reason"] or row["note"] for name, row in self.rows.items() if row["compared"] == "no"}
        self.assertEqual(
            left_out,
            {
                "0000-0099/0011.Plus 11/Solution2.py": "wrong_answer",
                "Leetcode-Easy/0001-0100/0014-plus-14.md": "",
                "14-plus.py": "disagrees",
                "Leetcode-Easy/0001-0100/0015-plus-15.md": "wrong_answer",
                "15.py": "",
                "99-not-ours.py": "no Python3 solution of ours is chosen for its problem",
                "'=helpers.py": "no problem number in its path",
            },
        )

    def test_each_side_gets_its_own_time_and_memory(self):
        ours, theirs = self.rows["Leetcode-Easy/0001-0100/0011-plus-11.md"], self.rows[next(iter(THEIRS))]
        self.assertGreater(int(theirs["peak_bytes"]) - int(ours["peak_bytes"]), 2**24)
        self.assertGreater(float(theirs["cpu_seconds"]), float(ours["cpu_seconds"]))

    def test_problems_that_cannot_be_timed_say_why(self):
        self.assertEqual(
            [
                (self.rows[name]["cpu_seconds"], self.rows[name]["note"])
                for name in ("12-plus.py", "13-plus.py", "16.py")
            ],
            [
                ("", "not timed: the two sides answer differently"),
                ("", "not timed: theirs crashed or ran out of time"),
                ("", "not timed: no large input can be generated"),
            ],
        )

    def test_a_p_value_needs_enough_problems(self):
        self.assertIn("H1, fewer code smells: supported (10 problems).", self.printed)
        self.assertIn("H4, less time: too little data (1 problem).", self.printed)
        rows = read_sheet(self.out / "hypotheses.csv")
        self.assertEqual([bool(row["p_value"]) for row in rows], [True, True, *[False] * 6])
        self.assertEqual(rows[4]["problems"], "7")

    def test_the_library_and_their_folder_are_unchanged(self):
        self.assertEqual(snapshot(self.root) | snapshot(self.others), self.before)

    def test_no_problem_in_common_is_an_error(self):
        with self.assertRaisesRegex(LcgenError, "No solution in 0000-0099"):
            run_report(self.root, self.out, "--against", self.others / "0000-0099", "--frontend-ids", 12)

    def test_another_librarys_python_is_judged_afresh_and_no_other_file_of_it_is_read(self):
        other, out = self.root.with_name("other"), self.root.with_name("of-other")
        dataset = load_dataset(self.root / "dataset/merged_problems.json")
        for number, first_line in ((11, "pass"), (12, "n = 0")):
            Library(other).save(dataset.problem(number), {"python3": code(number, first_line)}, {"python3": kept()})
        (other / "13.py").write_text(code(13, ""))
        self.assertIn(
            "H1, fewer code smells: too little data (1 problem)", run_report(self.root, out, "--against", other)
        )
        theirs = {
            row["file"][-10:]: row["verdict"] for row in read_sheet(out / "comparison.csv") if row["side"] == "theirs"
        }
        self.assertEqual(theirs, {"plus-11.md": "passed", "plus-12.md": "failed"})

    def test_the_page_stands_alone_and_suits_a_phone_and_both_themes(self):
        with chromium() as browser:
            page, requests, complaints = browser.new_page(viewport={"width": 360, "height": 700}), [], []
            page.on("request", lambda request: requests.append(request.url))
            page.on("console", lambda message: complaints.append(message.text))
            page.goto(url := (self.out / "index.html").as_uri(), timeout=120_000)
            self.assertEqual((requests, complaints), ([url], []))
            self.assertEqual(page.locator("#bold, script").count(), 0)
            self.assertIn(MARKUP, page.inner_text("#rates"))
            self.assertEqual(page.evaluate("document.documentElement.scrollWidth"), 360)
            self.assertEqual(page.locator("#comparison svg").count(), 4)
            for link in page.locator(".links a").all():
                self.assertTrue((self.out / link.get_attribute("href")).is_file())
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                self.assertEqual(
                    page.locator("svg text").first.evaluate("text => getComputedStyle(text).fill"),
                    page.locator("footer").evaluate("footer => getComputedStyle(footer).color"),
                )
