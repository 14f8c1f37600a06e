"""The files that `lcgen site` writes, keeps and removes. What they do in a browser is an integration test."""

import html
import json
import random
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from markdown_it import MarkdownIt

from lcgen.errors import LcgenError
from lcgen.files import cache_dir
from lcgen.languages import LANGUAGES
from lcgen.library.record import Attempt, DeepResult, Generation, GivenUp, UnitRecord
from lcgen.publish.site.highlight import LONGEST_HIGHLIGHTED, highlighted
from lcgen.verdicts import FailingCase, Judgement, Reason, Usage, Verdict
from tests.support.problems import solution
from tests.support.site import AWKWARD_CODE, MARKUP, SLOW_WITHOUT_GROWTH, run_site, timed, write_evidence, write_library


def text_of(markup):
    return html.unescape(re.sub("<[^>]*>", "", str(markup)))


class SiteCase(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.library, self.dataset = write_library(self.root)
        self.out = self.root / "site"

    def build(self, *arguments):
        """Return the names of the files that were written."""
        before = {path: path.stat().st_ino for path in self.out.rglob("*.*")}
        self.printed = run_site(self.root, "--out", self.out, *arguments)
        return {path.name for path in self.out.rglob("*.*") if before.get(path) != path.stat().st_ino}

    def listed(self):
        return json.loads((self.out / "index.json").read_text())["problems"]


class BuildTest(SiteCase):
    def test_the_json_index_lists_the_problems_that_have_a_solution(self):
        self.build()
        first, _, fourth, seventh = self.listed()
        released = [("verdict", "passed"), ("reason", None), ("model", "tiny:1b")]
        self.assertEqual(list(first["solutions"]["python3"].items())[:3], released)
        self.assertEqual(first["leetcode"], "https://leetcode.com/problems/two-sum/")
        self.assertTrue((self.out / first["page"]).is_file() and (self.root / first["markdown"]).is_file())
        self.assertEqual(fourth["solutions"]["python3"]["verdict"], "disputed")
        self.assertEqual((seventh["title"], seventh["solutions"]["python3"]["verdict"]), (MARKUP, "unchecked"))

    def test_a_majority_s_answer_is_named_as_such(self):
        problem, case = self.dataset.problem(4), FailingCase(input="n = 1", expected="2", actual="3")
        dispute = Judgement(verdict=Verdict.DISPUTED, reason=Reason.DISAGREES, case=case, cases_total=30)
        record = self.library.units(problem)["python3"].record.model_copy(
            update={"deep": DeepResult(judgement=dispute)}
        )
        self.library.save(problem, records={"python3": record})
        self.build()
        page = text_of((self.out / "problems" / f"{problem.name}.html").read_text())
        self.assertRegex(page, r"(?s)30 cases 30 from a vote.*The majority's answer\s*2")
        self.assertNotIn("Expected", page)

    def test_no_page_holds_a_statement(self):
        self.build()
        statement = self.dataset.problem(1).text.statement
        self.assertFalse([path for path in self.out.rglob("*.*") if statement in path.read_text()])

    def test_a_rebuild_writes_only_what_changed(self):
        self.build()
        self.assertEqual(self.build(), set())
        problem, expected = self.dataset.problem(2), {"0002-add-two-numbers.html", "index.html", "index.json"}
        self.library.save(problem, {"cpp": "int other;"})
        self.assertEqual(self.build(), expected)
        compiled = {"judgement": Judgement(verdict=Verdict.COMPILED)}
        self.library.save(problem, records={"cpp": UnitRecord().about("int other;").model_copy(update=compiled)})
        self.assertEqual(self.build(), expected)
        (self.out / "assets/site.css").unlink()
        self.assertEqual(self.build(), {"site.css"})

    def test_it_removes_its_own_stale_pages_and_nothing_else(self):
        self.build()
        page = self.out / "problems/0007-plus-7.html"
        users = [self.out / name for name in ("CNAME", "assets/logo.svg", "problems/0008-plus-8.html")]
        for path in users:
            shutil.copy(page, path)
        self.library.path(self.dataset.problem(7)).unlink()
        self.build()
        self.assertIn("1 removed", self.printed)
        self.assertEqual([path.exists() for path in (page, *users)], [False, True, True, True])
        self.assertFalse(
            [path for path in self.out.rglob("*.*") if path not in users and page.name in path.read_text()]
        )

    def test_a_users_file_in_the_way_stops_it_before_any_write(self):
        self.out.mkdir()
        (self.out / "index.html").write_text("mine")
        with self.assertRaisesRegex(LcgenError, "index.html is in the way.*--out"):
            self.build()
        self.assertEqual([path.read_text() for path in self.out.iterdir()], ["mine"])

    def test_filters_choose_what_is_published(self):
        self.build("--languages", "cpp", "--limit", "1")
        self.assertEqual([(each["frontend_id"], list(each["solutions"])) for each in self.listed()], [(1, ["cpp"])])

    def test_an_empty_library_gives_an_index_that_says_so(self):
        self.build("--frontend-ids", "8")
        self.assertIn("There is no solution yet", (self.out / "index.html").read_text())
        self.assertIn("lcgen generate", self.printed)

    def test_it_needs_a_folder(self):
        for arguments in ((), ("--out", self.library.path(self.dataset.problem(1)))):
            with self.assertRaisesRegex(LcgenError, "--out"):
                run_site(self.root, *arguments)


class EvidenceTest(SiteCase):
    def test_the_json_index_has_cases_speed_and_lists(self):
        write_evidence(self.root)
        self.build()
        first, _, seventh, _ = self.listed()
        self.assertEqual((first["lists"], seventh["lists"]), (["blind-75", "neetcode-150", "grind-75"], []))
        keys = ("cases_total", "source", "sources", "cpu_seconds", "peak_bytes", "ratio", "growth")
        self.assertEqual(
            [[first["solutions"][language][key] for key in keys] for language in ("cpp", "javascript")],
            [
                [150, "bundled", {"example": 3, "bundled": 147}, 0.004, 3 * 2**20, 0.2, 1],
                [3, "example", {"example": 3}, None, None, None, None],
            ],
        )

    def test_a_record_of_the_first_release_shows_its_time(self):
        problem, passed = self.dataset.problem(4), Judgement(verdict=Verdict.PASSED, cases_passed=30, cases_total=30)
        deep = DeepResult(judgement=passed, usage=Usage(cpu_seconds=0.25, peak_bytes=2**21))
        record = self.library.units(problem)["python3"].record.model_copy(update={"deep": deep})
        self.library.save(problem, records={"python3": record})
        self.build()
        page = text_of((self.out / "problems" / f"{problem.name}.html").read_text())
        self.assertRegex(page, r"(?s)250\sms.*2\.0\sMiB")
        self.assertNotIn("Growth", page)

    def page_of(self, **judgements):
        problem = self.dataset.problem(1)
        records = {key: UnitRecord(judgement=judgement) for key, judgement in judgements.items()}
        self.library.save(problem, {key: solution(1, key) for key in records}, records)
        self.build()
        return " ".join(text_of((self.out / "problems" / f"{problem.name}.html").read_text()).split())

    def test_the_table_says_all_that_the_plot_shows(self):
        page = self.page_of(python3=timed(0.82, 2, slow=True), cpp=timed(0.004, 1), javascript=timed(0.01))
        self.assertIn("Growthabout n² best known: about n", page)
        self.assertIn("the best known growth: about n.", page)
        self.assertIn("C++ about n: 40 µs at size 100, 4.0 ms at size 10,000 4.0 ms", page)
        self.assertIn("JavaScript \N{EN DASH} 10 ms", page)
        self.assertIn("Python 3 slow about n²: 82 µs at size 100, 820 ms at size 10,000", page)

    def test_records_without_growth_have_their_times_and_no_plot_or_padded_baseline(self):
        page = self.page_of(python3=SLOW_WITHOUT_GROWTH, cpp=timed(0.004))
        self.assertIn("it took 2.5 s of CPU time.", page)
        self.assertRegex(page, r"Speed by language.*C\+\+ 4\.0 ms.*Python 3 slow 2,500 ms")
        self.assertNotRegex(page, "(?i)growth|baseline|possible|Size of")


class OriginTest(SiteCase):
    def published(self, code, record):
        self.library.save(self.dataset.problem(2), {"python3": code}, {"python3": record})
        self.build()
        return html.unescape("".join(path.read_text() for path in self.out.rglob("*.*")))

    def test_it_says_what_helped_the_model_and_publishes_no_other_code(self):
        attempt = Attempt(outcome="kept", saw_language="cpp", led=True, saw_write_up=True)
        generation = Generation(model="tiny", attempts=(attempt,))
        self.published("replaced_code = 1", UnitRecord())
        given_up = GivenUp(error="", generation=generation, candidate="rejected_code = 1")
        site = self.published("x = 2", UnitRecord(generation=generation, mends=("brackets",), given_up=given_up))
        self.assertTrue(self.library.units(self.dataset.problem(2))["python3"].record.replaced)
        self.assertNotRegex(site, "replaced_code|rejected_code")
        self.assertRegex(site, r"(?s)saw the C\+\+ solution.*saw a write-up.*mended without a model: brackets")
        listed = self.listed()[1]["solutions"]["python3"]
        self.assertEqual(
            [listed[key] for key in ("mends", "saw_languages", "saw_write_up")], [["brackets"], ["cpp"], True]
        )

    def test_no_file_says_where_the_library_or_the_cache_is(self):
        driver = f"{self.root.resolve()}/driver.py"
        case = FailingCase(input="n = 1", expected="2", actual=f'"{driver}"')
        site = self.published(
            "x = 2", UnitRecord(judgement=Judgement(verdict=Verdict.FAILED, detail=f"at {driver}:3", case=case))
        )
        self.assertIn("at <library>/driver.py:3", site)
        self.assertNotIn(str(self.root.resolve()), site)
        # As an earlier release stored it.
        stored = next(self.root.glob(".lcgen/records/0002-*"))
        stored.write_text(stored.read_text().replace("driver.py:3", f"driver.py:4 in {cache_dir()}/environments/x"))
        self.build()
        page = (self.out / "problems/0002-add-two-numbers.html").read_text()
        self.assertIn("driver.py:4 in ", page)
        self.assertNotIn(str(cache_dir()), page)


class TitleTest(SiteCase):
    def titles(self, *arguments):
        self.build(*arguments)
        pages = (self.out / name for name in ("index.html", "problems/0001-two-sum.html"))
        return [html.unescape(re.search("<title>([^<]*)</title>", page.read_text())[1]) for page in pages]

    def test_it_is_the_option_or_else_the_heading_of_the_readme(self):
        self.assertEqual(self.titles()[0], "LeetCode solutions")
        readme = "```\n# no heading\n```\n# Our *own* `code` [![build](b.svg)](ci)\n\n# Later\n"
        (self.root / "README.md").write_text(readme, "utf-16")
        self.assertEqual(self.titles(), ["Our own code", "1. Two Sum · Our own code"])
        self.assertEqual(self.titles("--title", MARKUP), [MARKUP, f"1. Two Sum · {MARKUP}"])


class ReadmeTest(SiteCase):
    def test_it_links_every_problem_and_shows_titles_as_text(self):
        run_site(self.root, "--readme", "--frontend-ids", "1")
        page = MarkdownIt("commonmark").enable("table").render((self.root / "Leetcode-Easy/README.md").read_text())
        links = [(target, html.unescape(title)) for target, title in re.findall('<a href="(.*?)">([^<]*)</a>', page)]
        self.assertEqual(links, [("0001-0100/0001-two-sum.md", "Two Sum"), ("0001-0100/0007-plus-7.md", MARKUP)])
        self.assertIn("<td>JavaScript, Python 3</td>\n<td><strong>failed:</strong> C++</td>", page)

    def test_ours_is_updated_but_one_that_the_user_wrote_or_edited_is_not(self):
        easy, medium, hard = (self.root / f"Leetcode-{name}/README.md" for name in ("Easy", "Medium", "Hard"))
        hard.write_text("# Mine\n")
        run_site(self.root, "--readme")
        edited = medium.read_text() + "My note.\n"
        medium.write_text(edited)
        easy.write_text(easy.read_text(), newline="\r\n")
        self.library.save(self.dataset.problem(8), {"cpp": "int x;"})
        self.assertEqual(run_site(self.root, "--readme").count("alone"), 2)
        self.assertIn("0008-plus-8.md", easy.read_text())
        self.assertEqual((medium.read_text(), hard.read_text()), (edited, "# Mine\n"))


class HighlightTest(unittest.TestCase):
    def test_the_text_is_exactly_the_code_in_every_language(self):
        chance = random.Random(3)
        pieces = ("/*", "*/", "//", "#", '"', "'", "`", "\\", "\n", " ", "<b>", "&lt;", "?>", "if", "(", "}", "9", "%")
        for fence in sorted({language.fence for language in LANGUAGES.values()}):
            for code in (AWKWARD_CODE, *("".join(chance.choices(pieces, k=20)) for _ in range(15))):
                self.assertEqual(text_of(highlighted(code, fence)), code, fence)

    def test_keywords_strings_and_comments_are_marked(self):
        self.assertEqual(
            highlighted('return "<"; // x', "php"),
            '<span class="k">return</span> <span class="s">"&lt;"</span>; <span class="c">// x</span>',
        )

    def test_huge_code_and_unknown_languages_stay_plain(self):
        self.assertEqual(highlighted("if <", "no-such-language"), "if &lt;")
        self.assertNotIn("<span", highlighted("if " * LONGEST_HIGHLIGHTED, "python"))
