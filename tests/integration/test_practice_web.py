"""`lcgen practice --web` as its user meets it: the real command and judge, in Chromium, with a scripted reviewer."""

import json
import os
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import expect

from lcgen.errors import LcgenError
from lcgen.practice.effort import Effort
from lcgen.practice.workspace import opened
from lcgen.problems.dataset import load_dataset
from lcgen.problems.restore import restore_from_path
from tests.support.browser import chromium
from tests.support.judging import need_judge
from tests.support.practice import TODAY, TOPICS, PracticeCase
from tests.support.practice_page import PATIENCE_MILLISECONDS, ask, run, serving, write
from tests.support.problems import make_problem, raw_problem, solution, write_dataset
from tests.support.scripted_server import ScriptedServer
from tests.support.statements import page, picture, tar_of

RIGHT = solution(11, "python3")
WRONG = RIGHT.replace("n + 11", "print('<b>peek</b>', n) or 12")
MARKUP = '<img src="x" onerror="document.title = 1">'
TREE = raw_problem(
    21,
    title="Same Shape",
    problem_slug="same-shape",
    examples=[{"example_text": "Input: root = [1,2,3]\nOutput: [1,2,3]"}],
    description="Is a < b? <u>So it is.\n| a | b |",
    constraints=[],
    code_snippets={"python3": "class Solution:\n    def same(self, root: TreeNode) -> TreeNode:\n        "},
)


class WebCase(PracticeCase):
    def setUp(self):
        need_judge("python3")
        super().setUp()
        review = json.dumps({"review": f"Neat. {MARKUP}", "grade": "easy"})
        self.reviewer = self.enterContext(ScriptedServer(lambda call: review, models=("qwen2.5-coder:7b",)))

    def serve(self, *arguments, **how):
        started = serving("--root", self.root, "--host", self.reviewer.url, *arguments, **how)
        self.server, self.address = self.enterContext(started)


class GuardTest(WebCase):
    def test_only_the_owner_s_page_is_answered(self):
        self.serve()
        parts, client = urlsplit(self.address), self.enterContext(httpx.Client(trust_env=False, timeout=60))
        own, change = f"http://{parts.netloc}", f"{self.address}queue/11/suspend"
        self.assertEqual(parts.hostname, "127.0.0.1")
        for method, address, headers in (
            ("GET", f"{own}/", {}),
            ("GET", f"{own}/assets/problem.js", {}),
            ("GET", f"{self.address[:-2]}/", {}),
            ("GET", f"{own}/é/", {}),
            ("GET", self.address, {"Host": f"example.org:{parts.port}"}),
            ("GET", self.address, {"Origin": "http://example.org"}),
            ("POST", f"{own}/queue/11/suspend", {"Origin": own}),
            ("POST", change, {}),
            ("POST", change, {"Origin": "null"}),
            ("POST", change, {"Origin": f"http://127.0.0.1:{parts.port + 1}"}),
        ):
            answer = client.request(method, address, headers=headers)
            self.assertEqual(answer.status_code, 403, (method, address, headers))
            self.assertNotIn(parts.path, answer.text)
        self.assertEqual(self.history.holds(), {})
        self.assertEqual(client.post(change, headers={"Origin": own}).status_code, 200)
        self.assertEqual(self.history.holds(), {11: "suspended"})

        for path, status, words in (
            ("problem/99", 409, "no problem 99"),
            ("problem/11/cobol", 409, "no such starter"),
            ("problem/11/pictures/merged_problems.json", 404, "no such page"),
            ("problems?study_list=<b>", 409, "no study list &#39;&lt;b&gt;"),
        ):
            answer = client.get(self.address + path)
            self.assertEqual(answer.status_code, status)
            self.assertIn(words, answer.text)
        ungraded = client.post(f"{self.address}problem/11/python3/grade/good", headers={"Origin": own})
        self.assertIn("Nothing was recorded", ungraded.json()["error"])

        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(60), 130)
        self.assertEqual(list(self.home.glob("data/drafts/*")), [])

    def test_a_port_that_is_taken_is_a_short_error(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            arguments = ["practice", "--web", f"--port={taken.getsockname()[1]}", f"--root={self.root}"]
            ended = subprocess.run([sys.executable, "-m", "lcgen", *arguments], capture_output=True, text=True)
        self.assertEqual(ended.returncode, 2)
        self.assertRegex(ended.stderr, r"^[^\n]*Cannot listen on port .*--port\.\n$")


class PageTest(WebCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(chromium())

    def setUp(self):
        super().setUp()
        self.context = self.enterContext(self.browser.new_context())
        self.context.set_default_timeout(PATIENCE_MILLISECONDS)
        self.errors, self.hosts = [], set()
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.context.on("request", lambda request: self.hosts.add(urlsplit(request.url).hostname))
        self.page = self.context.new_page()

    def tearDown(self):
        self.assertEqual((self.errors, self.hosts), ([], {"127.0.0.1"}))

    def sees(self, selector, words):
        expect(self.page.locator(selector)).to_contain_text(words)

    def test_from_the_queue_through_a_wrong_answer_and_the_help_to_a_grade(self):
        shown, file = picture(11, "line.png")
        html = (
            f"<p>Add <code>11</code>.{MARKUP}<script>document.title = 2</script><span hidden>Misleading.</span></p>"
            f'<p>Example 1:</p><img src="{shown}"><img src="https://example.org/lost.png">'
            "<pre>Input: n = 1\nOutput: 12</pre><p>Example 2:</p><pre>Input: n = 20\nOutput: 31</pre>"
        )
        write_up = "### Solution 1: Sum\n\nAdd $a*b*c$, <u>once</u>.\n\nThe time complexity is $O(n^2)$."
        (self.root / "archive").write_bytes(tar_of([file, page(11, "plus-11", html, write_up)]))
        restore_from_path(self.root / "archive", load_dataset(self.dataset), self.dataset)
        self.serve()
        self.page.goto(self.address)
        self.page.click("text=Start")
        expect(self.page.locator("#statement p").first).to_have_text("Add 11.")
        expect(self.page.locator("#statement img")).to_have_js_property("naturalWidth", 1)

        run(self.page, WRONG, "On this input it printed <b>peek</b> 20")
        self.sees("#outcome", "Wrong answer 1 of 2 cases right")
        self.page.click("text=Edit this input")
        self.page.click("[data-help=try]")
        self.sees("#try", "n = 20 Your answer 12 A solution that passes gives 31")
        self.page.fill("#input", "5")
        self.page.keyboard.press("Control+Enter")
        self.sees("#try", "gives 16")
        self.page.click("[data-help=keep]")
        self.sees("#outcome", "1 of 3 cases right")

        ask(self.page, "topics", "Tree")
        ask(self.page, "hint", "the target The time complexity is O(n²). Write-up from")
        self.page.reload()
        self.sees("#hint", "Hint 1 of 2")
        ask(self.page, "hint", "Sum. Add a*b*c, <u>once</u>.")
        expect(self.page.locator("[data-help=hint]")).to_be_disabled()
        run(self.page, RIGHT, "Passed 3 of 3")
        ask(self.page, "editorial", "Solution 1: Sum")
        ask(self.page, "solution", "return n + 11")

        self.page.click("#finish")
        self.sees("#grade-review", MARKUP)
        self.sees(".proposed:focus", "Good")
        self.assertEqual(self.page.title(), "Plus 11 · lcgen")
        self.page.keyboard.press("Enter")
        self.sees("#notice", "Plus 11: good. It is due again")
        self.sees("#done", "Plus 11")
        (repetition,) = self.history.in_order()
        self.assertEqual((repetition.code, repetition.cases_passed, repetition.review[:5]), (RIGHT, 3, "Neat."))
        self.assertEqual(repetition.effort, Effort(repetition.effort.seconds, hints=2))
        self.assertEqual(list(self.home.glob("data/drafts/*")), [])

        self.page.click("text=Undo")
        self.sees("#notice", "Took back")
        self.page.click("text=Start")
        self.sees("#editor", "return n + 11")

    def test_code_outlives_a_reload_a_crash_and_a_second_tab(self):
        self.serve("plus-11")
        self.page.goto(self.address)
        expect(self.page.locator("#editor .cm-content")).to_be_focused()
        self.page.keyboard.type("first = n")
        self.page.keyboard.press("Enter")
        self.page.keyboard.type("return 1")
        self.page.reload()
        self.sees("#editor", "first = n return 1")
        self.sees("#stored", "Stored")
        with self.assertRaisesRegex(LcgenError, "open in another"), opened(make_problem(11), "python3"):
            pass

        self.server.kill()
        self.server.wait()
        with opened(make_problem(11), "python3") as workspace:
            self.assertTrue(workspace.code().endswith("-> int:\n        first = n\n        return 1"))
        write(self.page, "# after the crash")
        self.sees("#notice", "lcgen has stopped")
        self.serve("plus-11", port=urlsplit(self.address).port)
        self.page.goto(self.address)
        self.sees("#editor", "# after the crash")
        self.sees("#stored", "Stored")

        first, self.page = self.page, self.context.new_page()
        self.page.goto(self.address)
        write(self.page, "# in the second tab")
        self.sees("#stored", "Stored")
        self.page = first
        write(self.page, "# in the first tab")
        self.sees("#notice", "changed elsewhere")
        self.page.click("#reset")
        self.sees("#editor", "def plus11")
        self.assertEqual(self.set_aside(), ["# in the first tab", "# in the second tab"])

    def test_failures_are_drawn_and_pointed_at_also_on_a_narrow_screen(self):
        write_dataset(self.root, [TREE])
        self.serve("21")
        self.page.set_viewport_size({"width": 360, "height": 740})
        self.page.goto(self.address)
        self.sees("#statement", "Is a < b? <u>So it is.\n| a | b |")
        expect(self.page.locator("#statement .row")).to_have_text("| a | b |")
        head = TREE["code_snippets"]["python3"]
        run(self.page, f"{head}return root.left.left.val", "AttributeError")
        self.sees("#editor .faulty", "root.left.left")
        write(self.page, f"{head}print(root)\n        while root: pass")
        self.page.click("#run")
        self.sees("#outcome", "An endless loop?")
        self.sees("#outcome .printed", "TreeNode[1,2,3]")
        run(self.page, f"{head}return TreeNode(1, root.left, TreeNode(4))", "Wrong answer")
        expect(self.page.locator("#outcome svg.tree")).to_have_count(3)
        expect(self.page.locator("#outcome .differs")).to_have_text(["3", "4"])
        self.assertEqual(self.page.evaluate("document.documentElement.scrollWidth"), 360)

    def test_a_language_that_cannot_run_says_so_at_once(self):
        write_dataset(self.root, [raw_problem(11, code_snippets={"oraclesql": "/* Write your query. */"})])
        self.serve("11")
        self.page.goto(self.address)
        self.sees("#notice", "Your code cannot be run here. There is nothing that could be installed")

    def test_a_download_waits_for_consent(self):
        home = self.root / "new"
        self.serve("11", "--lang=js", env=os.environ | {"LCGEN_HOME": str(home), "PATH": str(home)})
        self.page.goto(self.address)
        self.sees("#notice", "needs packages from conda-forge.Download them")
        run(self.page, solution(11, "javascript"), "lcgen toolchains install")
        self.assertEqual(list(home.glob("cache/environments/*")), [])

    def test_the_queue_the_list_and_the_progress_share_the_terminal_s_history(self):
        self.graded(12, TODAY.replace(year=2020))
        self.serve("--new=1")
        self.page.goto(self.address)
        names = self.page.locator("#queue .name")
        expect(names).to_have_text(["12. Plus 12", "11. Plus 11"])
        self.page.locator("text=Skip ahead").first.click()
        self.sees("#notice", "plus-12: skipped to")
        self.page.click("button:text('Suspend')")
        expect(names).to_have_text(["13. Plus 13"])
        self.page.click("summary")
        self.page.check("[value=Math]")
        self.page.click("text=Apply")
        expect(names).to_have_text(["15. Plus 15"])

        self.page.click("nav >> text=Problems")
        expect(self.page.locator(".name")).to_have_count(len(TOPICS))
        self.page.click("text=Resume")
        self.sees("#notice", "plus-11: resumed")
        self.page.fill("[name=words]", "graph 14")
        self.page.keyboard.press("Enter")
        expect(self.page.locator(".name")).to_have_text(["14. Plus 14"])
        self.page.click("text=Add to queue")
        self.sees("#notice", "added")
        self.assertEqual((self.history.wishes(), self.history.holds()), ([14], {}))

        self.page.click("text=Plus 14")
        self.sees("#editor", "def plus14")
        write(self.page, "# begun")
        self.page.select_option("#language", "cpp")
        self.sees("#editor", "int plus14")
        self.sees("#language", "Python 3 (begun)")
        self.page.click("#leave")
        self.page.click("nav >> text=Progress")
        self.sees(".meters", "Binary Tree 1 of 1, 1 known")
