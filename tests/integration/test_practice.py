"""Repetitions with a real Neovim, judge and terminal, and a scripted reviewer."""

import contextlib
import json
import os
import pty
import re
import select
import shutil
import subprocess
import sys
import termios
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from types import SimpleNamespace
from unittest import mock

import pynvim

from lcgen.cases.agreement import AgreedCase, Agreement
from lcgen.cases.identity import problem_hash
from lcgen.cases.suites import suite_for
from lcgen.errors import LcgenError
from lcgen.judge.judge import Judge
from lcgen.judge.process import Supervisor
from lcgen.library.case_files import read_own, write_agreement
from lcgen.library.store import Library
from lcgen.practice.assistant import Assistant, HelpKind
from lcgen.practice.coach import WITHHELD
from lcgen.practice.editor import edit
from lcgen.practice.editor_choice import Editor
from lcgen.practice.effort import Effort
from lcgen.practice.options import PracticeOptions
from lcgen.practice.queue import QueueEntry
from lcgen.practice.repetition import PracticeSetup, open_repetition
from lcgen.practice.review import Review
from lcgen.practice.schedule import Card, Grade
from lcgen.practice.screens.grade import GradeApp
from lcgen.practice.solutions import ShownSolution
from lcgen.practice.workspace import opened
from lcgen.problems.dataset import load_dataset
from lcgen.problems.restore import restore_from_path
from lcgen.problems.write_ups import CREDIT
from lcgen.settings import CaseOptions
from lcgen.verdicts import Judgement, Reason, Usage, Verdict
from tests.support.judging import need_judge, wait_until
from tests.support.needs import need
from tests.support.practice import TODAY, PracticeCase, drive, shows
from tests.support.problems import make_problem, solution
from tests.support.scripted_server import Hang, ScriptedServer
from tests.support.site import timed
from tests.support.statements import page, picture, tar_of

PROBLEM = make_problem(11, hints=["Count up.", "Add <code>11</code>."], solution="One addition does it.")
RIGHT = solution(11, "python3")
WRONG = RIGHT.replace("n + 11", "print('peek', n)")
ONLY_EXAMPLES = RIGHT.replace("n + 11", "n % 1000 + 11")
REVIEW = json.dumps({"review": "Just like the reference.", "grade": "easy"})


class CoachCase(PracticeCase):
    def setUp(self):
        need_judge("python3")
        super().setUp()
        self.server = self.enterContext(ScriptedServer(lambda call: REVIEW, models=("qwen2.5-coder:7b",)))

    def coach(self, code=None, references=None, withholding=False, problem=PROBLEM, **options):
        self.repetition = self.enterContext(contextlib.ExitStack())
        cases = CaseOptions(references=[references] if references else [])
        options = PracticeOptions(host=self.server.url, **options)
        setup, entry = (
            PracticeSetup(self.catalogue(), self.history, options, True, cases),
            QueueEntry(problem, "python3", None),
        )
        coach = self.repetition.enter_context(
            open_repetition(entry, setup, lambda line: None, withholding=withholding)
        ).coach
        self.workspace = coach.workspace
        if code:
            self.workspace.solution.write_text(code)
        return coach


class CoachTest(CoachCase):
    def add_hidden_case(self):
        case = AgreedCase(arguments=(1000,), expected=1011, agreeing=4, answering=5)
        vote = Agreement(problem_hash=problem_hash(PROBLEM, suite_for(PROBLEM)), small=(case,))
        write_agreement(self.library, PROBLEM, vote)

    def test_a_new_save_cancels_the_old(self):
        coach, endings, real_wait = self.coach(), [], Supervisor.wait
        coach.warm_up()

        def wait(supervisor):
            waiting.set()
            endings.append(real_wait(supervisor))
            return endings[-1]

        with ThreadPoolExecutor() as pool, mock.patch.object(Supervisor, "wait", wait):
            earlier = []
            for seconds in (100, 200, 300):
                waiting = threading.Event()
                self.workspace.solution.write_text(RIGHT.replace("n + 11", f"__import__('time').sleep({seconds})"))
                earlier.append(pool.submit(coach.test))
                waiting.wait(60)
            self.workspace.solution.write_text(RIGHT)
            outcomes = [coach.test(), *(each.result(60) for each in earlier)]
        self.assertEqual({(each.code, each.judgement.verdict) for each in outcomes}, {(RIGHT, Verdict.PASSED)})
        self.assertEqual({each.exceeded for each in endings}, {None})

    def test_an_error_comes_before_its_input(self):
        text = self.coach(RIGHT.replace("n + 11", "print(n) or 12 // (n == 1)")).test().text
        self.assertRegex(text, r"(?s)^Runtime error: .*ZeroDivision.*\nInput: n = 20\nExpected: 31\nOn this .*:\n20$")

    def test_the_prints_of_right_code_are_labelled_by_example(self):
        text = self.coach(RIGHT.replace("n + 11", "print(-n) or n + 11")).test().text
        self.assertRegex(text, r"\nOn example 1 \(n = 1\) it printed:\n-1\nOn example 2 \(n = 20\) it printed:\n-20$")

    def test_an_endless_loop_is_reported_with_its_prints_long_before_its_time_is_up(self):
        coach = self.coach(
            RIGHT.replace("return n + 11", "print('at', n)\n        while n == 20: pass\n        return 12")
        )
        seen = []
        coach.listeners.append(seen.append)
        with ThreadPoolExecutor() as pool:
            testing = pool.submit(coach.test)
            wait_until(lambda: len(seen) > 1)
            self.assertFalse(testing.done())
            coach.dismiss()
        self.assertRegex(seen[1].text, r"^An endless loop\?\n.*\nInput: n = 20\nExpected: 31\n.* printed:\nat 20$")

    def test_right_code_that_outlasts_the_first_look_passes(self):
        spin = "import time\nend = time.process_time() + 1\nwhile time.process_time() < end: pass\n"
        self.assertIs(self.coach(spin + RIGHT).test().judgement.verdict, Verdict.PASSED)

    def test_a_mock_withholds_help_and_hidden_cases_until_the_end(self):
        self.add_hidden_case()
        coach = self.coach(ONLY_EXAMPLES, withholding=True)
        assistant = Assistant(coach)
        self.assertEqual(coach.test().text, "Passed: 2 of 2 cases right (examples only)")
        self.assertEqual({assistant.answer(kind) for kind in HelpKind if kind is not HelpKind.TRY}, {WITHHELD})
        self.assertEqual(assistant.answer(HelpKind.TRY, "1000"), "Input: n = 1000\nYour answer: 11")
        self.assertEqual((coach.review().text, self.server.calls), (WITHHELD, []))
        coach.reveal()
        self.assertIn("2 of 3 cases right", coach.test().text)
        self.assertIn("Count up", assistant.answer(HelpKind.HINT))

    def test_a_majority_s_answer_disputes_and_is_not_shown_as_the_truth(self):
        self.add_hidden_case()
        text = self.coach(ONLY_EXAMPLES).test().text
        self.assertIn("Disputed (disagrees): 2 of 3 cases right (2 examples, 1 from a vote)\nInput: n = 1000", text)
        self.assertIn("4 of 5 solutions agree on the expected value. A majority can be wrong.", text)

    def test_the_reviewer_sees_the_reference_and_the_results_once(self):
        coach = self.coach(WRONG, keep_alive=30)
        self.assertEqual(coach.review(), coach.review())
        (call,) = self.server.calls
        for words in (RIGHT, WRONG, "0 of 2 cases right"):
            self.assertIn(words, call.body["messages"][-1]["content"])
        self.assertEqual(call.body["keep_alive"], 30)

    def test_a_v1_host_reviews_too(self):
        self.server = self.enterContext(ScriptedServer(lambda call: REVIEW, models=self.server.models, kind="vllm"))
        self.assertEqual(self.coach(RIGHT).review().grade, "easy")
        self.assertIn("grade", self.server.calls[0].body["response_format"]["json_schema"]["schema"]["properties"])

    def test_without_an_answer_the_user_grades_alone(self):
        for script, options, words in (
            (lambda call: Hang(), {"review_timeout": 0.2}, "--review-timeout"),
            (lambda call: "Looks fine!", {}, "did not answer in the form"),
            (lambda call: REVIEW, {"model": "absent"}, "ollama pull absent"),
        ):
            self.server.script = script
            review = self.coach(RIGHT, **options).review()
            self.repetition.close()
            self.assertIsNone(review.grade)
            self.assertIn(words, review.text)

    def test_the_user_s_reference_serves_only_if_it_passes(self):
        self.override(11, "reference.py", f"# mine\n{RIGHT}")
        self.coach(RIGHT).review()
        self.repetition.close()
        self.assertIn("# mine", self.server.calls[0].body["messages"][-1]["content"])
        self.override(11, "reference.py", WRONG)
        self.assertIn("did not pass", self.coach(RIGHT).review().text)

    def test_a_problem_is_open_in_one_place_only(self):
        self.coach()
        self.assertRaisesRegex(LcgenError, "open in another", self.coach)


class AssistantTest(CoachCase):
    def test_looks_count_until_the_code_passes_and_outlive_a_crash(self):
        assistant = Assistant(self.coach(WRONG))
        self.assertEqual(assistant.answer(HelpKind.HINT), "Hint 1 of 2: Count up.")
        self.repetition.close()
        assistant = Assistant(self.coach(RIGHT))
        assistant.coach.test()
        self.assertRegex(assistant.answer(HelpKind.HINT), r"^Hint 2 of 2: Add `?11`?\.\n\nHint 1 of 2")
        self.assertEqual(assistant.answer(HelpKind.EDITORIAL), "LeetCode's editorial: One addition does it.")
        self.assertIn(RIGHT, assistant.answer(HelpKind.SOLUTION))
        self.assertEqual(assistant.coach.tally.effort, Effort(0, hints=1))

    def test_topics_cost_nothing(self):
        assistant = Assistant(self.coach(WRONG))
        self.assertEqual(assistant.answer(HelpKind.TOPICS), "Its topics are: Math.")
        assistant.hints = ()
        self.assertIn("no hints.\nIts topics", assistant.answer(HelpKind.HINT))
        self.assertEqual(assistant.coach.tally.effort, Effort(0))

    def test_the_write_up_comes_in_steps_and_the_statement_links_to_its_pictures(self):
        address, file = picture(11, "line.png")
        html = f'<p>Add.</p><p>Example 1:</p><img src="{address}"><pre>Input: n = 1\nOutput: 12</pre>'
        write_up = "### Solution 1: Sum\n\nAdd $11$.\n\nThat is all.\n\nThe time complexity is $O(1)$."
        (self.root / "archive").write_bytes(tar_of([file, page(11, "plus-11", html, write_up)]))
        restore_from_path(self.root / "archive", load_dataset(self.dataset), self.dataset)
        assistant = Assistant(self.coach(WRONG, problem=load_dataset(self.dataset).problem(11)))
        self.assertRegex(self.workspace.statement.read_text(), r"\nPictures:\n- Example 1: file:///.*\.png\n$")
        target = f"Hint 1 of 2, the target: The time complexity is O(1).\n\n{CREDIT}"
        self.assertEqual(assistant.answer(HelpKind.HINT), target)
        self.assertEqual(assistant.answer(HelpKind.HINT), f"Hint 2 of 2, the idea: **Sum.** Add 11.\n\n{target}")
        self.assertRegex(assistant.answer(HelpKind.EDITORIAL), r"(?s)That is all\..*CC BY-SA")
        self.assertEqual(assistant.coach.tally.effort, Effort(0, hints=2, saw_editorial=True))

    def test_the_user_s_earlier_passing_code_is_a_solution_and_answers_inputs(self):
        self.library = Library(self.root / "empty")
        assistant = Assistant(self.coach(RIGHT))
        assistant.coach.test()
        self.workspace.solution.write_text(ONLY_EXAMPLES)
        self.assertIn("11\nA solution that passes gives: 1011", assistant.answer(HelpKind.TRY, "1000"))
        self.workspace.close(recorded="")
        self.repetition.close()
        self.graded(11, TODAY, code=RIGHT)
        assistant = Assistant(self.coach(ONLY_EXAMPLES))
        self.assertIn("gives: 1011", assistant.answer(HelpKind.TRY, "1000"))
        self.assertRegex(assistant.answer(HelpKind.SOLUTION), rf"(?s)from your repetition of {TODAY}: .*n \+ 11$")

    def test_a_solution_is_shown_only_if_it_passes_now(self):
        self.library.save(PROBLEM, {"python3": WRONG})
        assistant = Assistant(self.coach(WRONG))
        self.assertIn("No solution that passes", assistant.answer(HelpKind.SOLUTION))
        self.assertFalse(assistant.coach.tally.effort.saw_solution)
        self.repetition.close()
        (folder := self.root / "theirs").mkdir()
        (folder / "11-plus.py").write_text(RIGHT)
        assistant = Assistant(self.coach(WRONG, folder))
        self.assertRegex(assistant.answer(HelpKind.SOLUTION), r"from your references \(11-plus.py\): (\d+) of \1 ")
        self.assertTrue(assistant.coach.tally.effort.saw_solution)

    def test_a_solution_s_growth_stands_beside_the_user_s(self):
        coach = self.coach(WRONG)
        coach.solutions = [ShownSolution("the library", "python3", RIGHT, timed(0.01, 1), was_run=True)]
        for mine, beside in ((timed(0.5, 2), ", and yours as about n²"), (timed(0.5), "")):
            with mock.patch.object(coach, "test", return_value=SimpleNamespace(judgement=mine)):
                answer = Assistant(coach).answer(HelpKind.SOLUTION)
            self.assertIn(f"10 ms, and yours 500 ms.\nIts time grows as about n{beside}.\n", answer)

    def test_the_solution_is_the_best_one_and_in_the_user_s_language_among_equals(self):
        need_judge("javascript")
        self.store(11, "javascript", Verdict.PASSED)
        self.assertIn("A python3 solution", Assistant(self.coach()).answer(HelpKind.SOLUTION))
        self.repetition.close()
        slow = Judgement(verdict=Verdict.DISPUTED, reason=Reason.SLOW, usage=Usage(cpu_seconds=9, peak_bytes=0))
        real_test = Judge.test

        def python_is_slow(judge, test_set, language, *rest):
            result = real_test(judge, test_set, language, *rest)
            return SimpleNamespace(judgement=slow) if language == "python3" else result

        missing = Judgement(verdict=Verdict.UNCHECKED, reason=Reason.NO_TOOLCHAIN)
        for absent, was_run in ((None, True), ("javascript", False)):
            with (
                mock.patch.object(Judge, "test", python_is_slow),
                mock.patch.object(Judge, "obstacle", lambda _, key, absent=absent: missing if key == absent else None),
            ):
                found = [(each.language, each.was_run) for each in self.coach().solutions]
            self.repetition.close()
            self.assertEqual(found, [("javascript", was_run), ("python3", True)])

    def test_passing_code_outlives_a_later_save_that_fails(self):
        coach = self.coach(RIGHT)
        coach.test()
        self.workspace.solution.write_text(WRONG)
        self.workspace.close(recorded=coach.test().code)
        self.assertEqual(self.set_aside(), [RIGHT])

    def test_without_a_library_an_input_is_kept_with_a_typed_answer(self):
        self.library = Library(self.root / "empty")
        assistant = Assistant(self.coach(ONLY_EXAMPLES))
        self.assertIn("Try an input first", assistant.answer(HelpKind.KEEP))
        self.assertRegex(assistant.answer(HelpKind.TRY, '"five"'), r"Cannot read that: .*\nn = 1\n12$")
        self.assertRegex(assistant.answer(HelpKind.TRY, "1001"), r"promise .*: n <= 1000\.\n.*try the same input again")
        self.assertIn("Try an input first", assistant.answer(HelpKind.KEEP))
        self.assertEqual(assistant.answer(HelpKind.TRY, "1001"), "Input: n = 1001\nYour answer: 12")
        self.assertEqual(assistant.answer(HelpKind.TRY, "1000"), "Input: n = 1000\nYour answer: 11")
        self.assertIn("Give the right answer", assistant.answer(HelpKind.KEEP))
        self.assertIn("Kept as case", assistant.answer(HelpKind.KEEP, "1011"))
        self.assertEqual(
            [(each.input, each.expected) for each in read_own(self.library, PROBLEM).added], [([1000], 1011)]
        )
        self.assertIn("2 of 3 cases right (2 examples, 1 of your own)", self.workspace.results.read_text())
        self.assertEqual(assistant.coach.review().grade, Grade.EASY)
        self.assertNotIn("Reference solution", self.server.calls[0].body["messages"][-1]["content"])

    def test_the_grade_screen_helps_too(self):
        coach = self.coach(ONLY_EXAMPLES)
        app = GradeApp("Plus", coach.test(), "", Card(), TODAY, lambda: Review("", is_absent=True), Assistant(coach))
        tried = ("t", *"1000", "enter", shows(app, "#help", "Your answer: 11\nA solution that passes gives: 1011"))
        kept = ("k", "enter", shows(app, "#results", "Wrong answer: 2 of 3"))
        looked = ("s", shows(app, "#help", "n + 11"), shows(app, "#proposal", "looked at a solution. Proposed: again"))
        self.assertEqual(drive(app, *tried, *kept, *looked, "enter"), Grade.AGAIN)


class NeovimTest(CoachCase):
    def start(self):
        need(shutil.which("nvim"), "Neovim is not installed")
        config = self.root / "config" / "nvim"
        config.mkdir(parents=True)
        (config / "init.lua").write_text("vim.g.users_own = 'loaded'")
        folders = {f"XDG_{name}_HOME": str(self.root / name.lower()) for name in ("CONFIG", "DATA", "STATE", "CACHE")}
        self.enterContext(mock.patch.dict(os.environ, folders))
        address = self.root / "nvim.socket"
        command = ["nvim", "--headless", "--listen", str(address), "--cmd", "set shortmess+=WF noshowmode"]
        self.editing = self.enterContext(ThreadPoolExecutor()).submit(
            edit, Assistant(self.coach()), Editor(tuple(command))
        )
        wait_until(address.exists)
        self.nvim = pynvim.attach("socket", path=str(address))
        self.addCleanup(self.nvim.close)
        self.addCleanup(self.leave, "qall!")
        wait_until(lambda: len(self.nvim.windows) == 3)

    def leave(self, command):
        # Neovim hangs up instead of answering.
        with contextlib.suppress(OSError, EOFError):
            if not self.editing.done():
                self.nvim.command(command)

    def pane(self, name):
        return next(window for window in self.nvim.windows if window.buffer.name.endswith(name))

    def wait_for(self, name, words):
        wait_until(lambda: words in "\n".join(self.pane(name).buffer))

    def test_save_review_and_quit(self):
        self.graded(11, TODAY.replace(year=2020))
        self.start()
        self.assertEqual(self.nvim.vars["users_own"], "loaded")
        self.wait_for("statement", "11 more than n")
        for name in ("statement", "results"):
            self.assertRaises(pynvim.NvimError, self.pane(name).buffer.append, "scribble")

        self.nvim.current.buffer[:] = WRONG.splitlines()
        self.nvim.command("silent write")
        self.wait_for("results", "Wrong answer: 0 of 2 cases right")
        self.wait_for("results", "On this input it printed:\npeek 1")
        self.nvim.command("Review")
        self.wait_for("review", "Proposed grade: again")
        self.wait_for("review", "2/2 then, 0/2 now, worse")
        self.assertEqual(len(self.nvim.windows), 4)
        self.assertAlmostEqual(self.pane("statement").width, self.pane("solution.py").width, delta=1)

        self.nvim.current.buffer[:] = RIGHT.splitlines()
        self.nvim.command("Review")
        self.wait_for("results", "Passed: 2 of 2")
        self.wait_for("review", "Proposed grade: easy")
        self.leave("qall")
        self.editing.result(60)
        self.assertEqual(self.workspace.code(), RIGHT)

    def test_help_and_the_clock(self):
        self.start()
        wait_until(lambda: re.search(r":Hint .*=\d+:\d\d", self.pane("results").options["statusline"]))
        self.nvim.current.buffer[:] = ONLY_EXAMPLES.splitlines()
        height = self.pane("results").height
        for command, pane, words in (
            ("Try n = 1000", "help", "Your answer: 11"),
            ("Keep", "results", "Input: n = 1000\nExpected: 1011"),
            ("Hint", "help", "Hint 1 of 2"),
            ("Editorial", "help", "One addition"),
            ("Solution", "help", "return n + 11"),
            ("Review", "review", "Proposed grade: again"),
        ):
            self.nvim.command(command)
            self.wait_for(pane, words)
        self.assertEqual(self.pane("results").height, height)
        self.assertEqual(self.nvim.funcs.getcompletion("Try ", "cmdline"), ["n = 1"])

    def test_unsaved_typing_survives_a_crash(self):
        self.start()
        self.nvim.input("ggO# typed, never saved")
        wait_until(lambda: self.workspace.typed.exists() and "saved" in self.workspace.typed.read_text())
        os.kill(self.nvim.funcs.getpid(), 9)
        self.assertRaisesRegex(LcgenError, "Your code is kept", self.editing.result, 60)
        self.repetition.close()
        self.coach()
        self.assertTrue(self.workspace.code().startswith("# typed, never saved\nclass Solution"))


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class TerminalCase(CoachCase):
    """The whole command on a pseudo-terminal, with no Neovim in sight and a script as $VISUAL."""

    def repeat_and_press(self, key, expected):
        arguments = ["--root", self.root, "--host", self.server.url]
        self.converse(arguments, ("11. Plus 11", "l"), ("Proposed: easy", key), (expected, "q"))

    def converse(self, arguments, *steps):
        editor = self.root / "editor.py"
        editor.write_text(f"""
import pathlib, sys, time
path = pathlib.Path(sys.argv[1])
assert "# Return the number" in path.read_text()
path.write_text({RIGHT!r} + "\\n")
while "Passed" not in path.with_name("results.txt").read_text():
    time.sleep(0.05)
""")
        (self.root / "bin").mkdir()
        if found := shutil.which("bwrap"):
            (self.root / "bin" / "bwrap").symlink_to(found)
        env = os.environ | {"PATH": str(self.root / "bin"), "VISUAL": f"{sys.executable} {editor}", "TERM": "xterm"}
        self.terminal, theirs = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        termios.tcsetwinsize(theirs, (30, 100))
        command = [sys.executable, "-m", "lcgen", "practice", *arguments]
        process = self.enterContext(subprocess.Popen(command, env=env, stdin=theirs, stdout=theirs, stderr=theirs))
        self.addCleanup(process.kill)
        self.addCleanup(os.close, theirs)
        for words, answer in steps:
            self.seen = b""
            wait_until(lambda words=words: words.encode() in self.read())
            os.write(self.terminal, answer.encode())
        wait_until(lambda: self.read() and process.poll() is not None)
        self.assertEqual(process.returncode, 0)

    def read(self):
        while select.select([self.terminal], [], [], 0)[0]:
            self.seen += os.read(self.terminal, 65536)
        return self.seen


class TerminalTest(TerminalCase):
    def test_a_grade_is_recorded(self):
        self.repeat_and_press("\r", "It is due again on")
        (repetition,) = self.history.repetitions()[11]
        self.assertEqual((repetition.grade, repetition.cases_passed, repetition.code), ("easy", 2, RIGHT))
        self.assertEqual((list(self.home.glob("data/drafts/*")), self.set_aside()), ([], []))

    def test_from_an_empty_folder_to_a_named_problem_with_no_model(self):
        served, empty = self.dataset.parent, self.root / "empty"
        empty.mkdir()
        files = self.enterContext(HTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=served)))
        threading.Thread(target=files.serve_forever, daemon=True).start()
        self.addCleanup(files.shutdown)
        url = f"http://127.0.0.1:{files.server_port}"
        addresses = {"LCGEN_DATASET_URL": f"{url}/{self.dataset.name}", "LCGEN_STATEMENTS_URL": f"{url}/none"}
        self.enterContext(mock.patch.dict(os.environ, addresses, OLLAMA_HOST=self.server.url))
        self.server.models = ()
        steps = (("Download the problems", "\n"), ("Proposed: good", "\r"), ("Plus 11: good. It is due again", ""))
        self.converse(["plus-11", "--root", empty], *steps)
        self.assertIsNotNone(self.history.in_order()[0].effort.seconds)

    def test_escape_records_nothing_and_keeps_the_code(self):
        self.repeat_and_press("\x1b", "Nothing was recorded")
        self.assertFalse(self.history.path.exists())
        with opened(PROBLEM, "python3") as workspace:
            self.assertEqual(workspace.code(), RIGHT)
