"""The site in a real Chromium, opened from disk and served from a sub-folder as on GitHub Pages."""

import tempfile
import threading
import unittest
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.site import AWKWARD_CODE, MARKUP, run_site, write_evidence, write_library

FILLER = range(100, 170)
TWO_SUM = "problems/0001-two-sum.html"
expect.set_options(timeout=30_000)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class SiteInBrowserTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(chromium())
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        write_library(cls.root, FILLER)
        run_site(cls.root, "--out", cls.root / "site")
        (cls.root / "timed").mkdir()
        write_evidence(cls.root / "timed")
        run_site(cls.root / "timed", "--out", cls.root / "site/timed")

    def setUp(self):
        self.base = (self.root / "site").as_uri()
        self.new_page()

    def new_page(self, **options):
        """Every test also checks that nothing is loaded from elsewhere and that no script or resource fails."""
        context = self.enterContext(self.browser.new_context(**options))
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page, trouble = context.new_page(), []
        self.page.on("pageerror", trouble.append)
        self.page.on("console", lambda message: trouble.append(message.text) if message.type == "error" else None)
        self.page.on("request", lambda request: None if request.url.startswith(self.base) else trouble.append(request))
        self.addCleanup(self.assertEqual, trouble, [])

    def open(self, path):
        self.page.goto(f"{self.base}/{path}")

    def expect_ids(self, *ids):
        expect(self.page.locator("#rows .id")).to_have_text([str(each) for each in ids])

    def expect_language(self, name):
        expect(self.page.get_by_role("tabpanel").get_by_role("heading")).to_have_text([name])
        expect(self.page.get_by_role("tab", selected=True)).to_contain_text(name)

    def test_search_by_id_title_and_topic(self):
        self.open("index.html")
        for query, ids in {
            "0004": [4],
            "16": [116, *range(160, 170)],  # The title "Plus 116" has it too.
            "TWO": [1, 2, 4],
            "sorted median": [4],
            "hash table": [1],
            "array": [4, 1],
            "[x](": [7],
            "nowhere": [],
        }.items():
            self.page.get_by_role("searchbox").fill(query)
            self.expect_ids(*ids)
        expect(self.page.get_by_role("status")).to_have_text("No problem matches.")

    def test_filters_intersect_on_one_solution_and_survive_going_back(self):
        self.open("index.html")
        self.page.get_by_label("Verdict").select_option("failed")
        self.expect_ids(1, 2)
        self.page.get_by_label("Language").select_option("cpp")
        self.expect_ids(1)
        self.page.get_by_role("link", name="Two Sum").click()
        self.expect_language("C++")
        self.page.go_back()
        self.expect_ids(1)
        self.page.get_by_role("button", name="Clear").click()
        self.page.get_by_label("Difficulty").select_option("Hard")
        self.expect_ids(4)

    def test_source_speed_and_list_filter_and_a_list_keeps_its_order(self):
        for filters, ids in {
            "source=example": [1, 2],
            "source=example&language=python3": [2],
            "source=bundled&speed=unrated": [],
            "speed=fast": [1, 217],
            "speed=behind": [7, 217],
            "speed=slow": [1],
            "list=neetcode-150": [217, 1, 2],
            "list=blind-75&speed=behind": [217],
        }.items():
            self.open(f"timed/index.html#{filters}")
            self.expect_ids(*ids)
        self.open("timed/index.html#language=cpp&speed=behind")
        expect(self.page.locator("#rows .verdicts .note")).to_have_text(["grows as about n²"])
        self.page.get_by_role("link", name="Plus 217").click()
        self.expect_language("C++")
        expect(self.page.get_by_role("tabpanel")).to_contain_text("about n² best known: about n")
        self.page.get_by_role("link", name="neetcode-150").click()
        self.expect_ids(217, 1, 2)

    def test_a_pass_on_the_examples_differs_from_one_on_many_cases(self):
        self.open("timed/index.html")
        cases = ["3 to 150 cases bundled; examples only", "3 cases examples only", *["150 cases bundled"] * 2]
        expect(self.page.locator("#rows .cases")).to_have_text(cases)
        expect(self.page.locator("#rows .bar .thin")).to_have_count(2)
        self.open(f"timed/{TWO_SUM}#javascript")
        shown = self.page.get_by_role("tabpanel").locator(".badge, .measures b")
        expect(shown).to_have_text(["passed: examples only", "3 of 3 cases"])
        expect(self.page.locator("#speeds td:first-child")).to_have_text(["C++", "Python 3 slow"])
        self.page.locator("#speeds").get_by_role("link", name="Python 3").click()
        expect(shown).to_have_text(["disputed: slow", "150 of 150 cases", "820 ms", "3.0 MiB", "about n²"])

    def test_the_plot_follows_the_tab_and_dashes_slow_code_within_a_phone_s_width(self):
        self.page.set_viewport_size({"width": 360, "height": 700})
        self.open(f"timed/{TWO_SUM}#cpp")
        quick, slow = (self.page.locator(f"#growth [data-language={key}] line").first for key in ("cpp", "python3"))
        expect(quick).to_have_css("stroke-width", "3px")
        expect(quick).to_have_css("stroke-dasharray", "none")
        self.page.locator("#growth").get_by_text("Python 3, slow").click()
        self.expect_language("Python 3")
        expect(slow).to_have_css("stroke-width", "3px")
        expect(slow).to_have_css("stroke-dasharray", "6px, 4px")
        expect(quick).not_to_have_css("stroke-width", "3px")
        edges = "texts => texts.map(text => text.getBoundingClientRect()).flatMap(box => [box.left, box.right])"
        for edge in self.page.locator("#growth text").evaluate_all(edges):
            self.assertTrue(0 < edge < 360, edge)

    def test_scrolling_reaches_every_problem(self):
        self.open("index.html#language=nonsense")
        self.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        self.expect_ids(1, 2, 4, 7, *FILLER)

    def test_a_tab_is_remembered_and_linkable(self):
        self.open(TWO_SUM)
        self.expect_language("Python 3")
        self.page.get_by_role("tab", name="C++").click()
        expect(self.page).to_have_url(f"{self.base}/{TWO_SUM}#cpp")
        self.page.get_by_role("link", name="Next").click()
        expect(self.page).to_have_title("2. Add Two Numbers · LeetCode solutions")
        self.expect_language("C++")
        self.page.get_by_role("link", name="Next").click()
        self.expect_language("Python 3")
        self.open(f"{TWO_SUM}#javascript")
        self.expect_language("JavaScript")

    def test_a_page_opens_on_the_best_standing_whatever_is_remembered(self):
        self.open("problems/0002-add-two-numbers.html")
        self.expect_language("C++")
        self.page.get_by_role("tab", name="Python 3").click()
        self.expect_language("Python 3")
        self.open(f"timed/{TWO_SUM}")  # Python is slow there.
        self.expect_language("JavaScript")
        self.page.get_by_role("tab", name="C++").click()
        self.open(TWO_SUM)  # C++ has failed there.
        self.expect_language("Python 3")
        self.open(f"timed/{TWO_SUM}")
        self.expect_language("C++")

    def test_failed_code_comes_last_and_is_folded_away_with_no_copy_button(self):
        self.open("problems/0002-add-two-numbers.html#python3")
        expect(self.page.get_by_role("tab")).to_have_text(["C++, passed", "Python 3, failed"])
        panel = self.page.get_by_role("tabpanel")
        expect(panel.locator("code")).to_be_hidden()
        panel.get_by_text("This code fails").click()
        expect(panel.locator("code")).to_be_visible()
        expect(panel.get_by_role("button")).to_have_count(0)

    def test_a_solution_shows_its_verdict_model_and_failing_case(self):
        panel = self.page.get_by_role("tabpanel")
        self.open(TWO_SUM)
        expect(panel.locator(".badge, .origin")).to_have_text(["passed", "tiny:1b"])
        self.open(f"{TWO_SUM}#cpp")
        expect(panel.locator(".badge, dd")).to_have_text(["failed: wrong answer", "nums = [4,4]", "[0,1]", MARKUP])
        self.open("problems/0004-median-of-two-sorted-arrays.html")
        expect(panel.locator(".badge, .evidence")).to_have_text(["disputed: slow", "40 times slower"])

    def test_copy_gives_exactly_the_code_with_or_without_the_clipboard_api(self):
        self.page.add_init_script("window.setTimeout = () => {}")  # "Copied" then stays, however slow the machine.
        for preparation in ("0", "navigator.clipboard.writeText = () => Promise.reject(), 0"):
            self.open("problems/0007-plus-7.html")
            self.page.evaluate("navigator.clipboard.writeText('earlier')")
            self.page.evaluate(preparation)
            self.page.get_by_role("button", name="Copy").click()
            expect(self.page.locator(".copy")).to_have_text("Copied")
            self.assertEqual(self.page.evaluate("navigator.clipboard.readText()"), AWKWARD_CODE)

    def test_markup_in_a_title_or_topic_stays_text(self):
        self.open("problems/0007-plus-7.html")
        expect(self.page.locator("h1")).to_have_text(f"7. {MARKUP}")
        expect(self.page.locator("#bold")).to_have_count(0)
        self.page.locator(".topic").click()
        expect(self.page.locator("#rows a")).to_have_text([MARKUP])
        expect(self.page.locator("#bold")).to_have_count(0)

    def test_the_keyboard_alone_finds_a_solution_on_a_served_site(self):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=self.root))
        threading.Thread(target=self.enterContext(server).serve_forever).start()
        self.addCleanup(server.shutdown)
        self.base = f"http://127.0.0.1:{server.server_port}/site"
        self.open("")
        self.page.keyboard.type("/two")
        for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
            self.page.keyboard.press(key)
        self.page.wait_for_url(f"**/{TWO_SUM}")
        self.page.get_by_role("tab", selected=True).focus()
        for key, language in (("ArrowRight", "JavaScript"), ("Home", "Python 3"), ("ArrowLeft", "C++")):
            self.page.keyboard.press(key)
            self.expect_language(language)

    def test_the_theme_follows_the_system_until_it_is_switched(self):
        dark, light, body = "rgb(15, 19, 24)", "rgb(247, 248, 250)", self.page.locator("body")
        self.page.emulate_media(color_scheme="dark")
        self.open("index.html")
        expect(body).to_have_css("background-color", dark)
        self.page.get_by_label("Switch between light and dark").click()
        self.open(TWO_SUM)
        expect(body).to_have_css("background-color", light)

    def test_no_page_is_wider_than_a_phone(self):
        self.page.set_viewport_size({"width": 320, "height": 640})
        for path in ("index.html", f"{TWO_SUM}#cpp", "problems/0007-plus-7.html", f"timed/{TWO_SUM}"):
            self.open(path)
            self.assertLessEqual(self.page.evaluate("document.documentElement.scrollWidth"), 320, path)

    def test_without_scripts_every_solution_can_still_be_read(self):
        self.new_page(java_script_enabled=False)
        self.open("index.html")
        self.open(self.page.locator("noscript a").first.get_attribute("href"))
        expect(self.page.get_by_role("tabpanel")).to_have_count(3)
        self.open("problems/0002-add-two-numbers.html")
        expect(self.page.get_by_role("tabpanel").get_by_role("heading")).to_have_text(["C++", "Python 3"])
