"""What a run's summary says of the night and the library, and how `--notify` sends it."""

import logging
from datetime import datetime, timedelta
from unittest import mock

from lcgen.errors import LcgenError
from lcgen.generation.notifying import Notifier, NotifyOptions
from lcgen.generation.opening import open_run
from lcgen.generation.options import Options
from lcgen.generation.outlook import outlook
from lcgen.generation.plan import Planner
from lcgen.library.record import Attempt, Generation, UnitRecord
from tests.support.inbox import SECRET, Inbox
from tests.support.problems import raw_problem
from tests.support.runs import RunCase, drive, marked


class SummaryTest(RunCase):
    def test_it_names_what_was_mended_got_faster_and_was_given_up(self):
        self.given(5, 6)
        self.store_marked(5, python3="WRONG", javascript="SLOW 2 GROWS 2", cpp="BROKEN TYPO")
        self.store_marked(6, python3="fine", javascript="fine")
        self.reply_with(lambda call: "BROKEN" if call.unit == (6, "cpp") else "TAKES 0.004 GROWS 1")
        self.generate(improve=True)
        for lines in [
            "wrong before: 2\n  0005-plus-5/cpp (was compile_error)\n  0005-plus-5/python3 (was wrong_answer)\n",
            "got faster: 1\n  0005-plus-5/javascript (2,000.0 ms to 4.0 ms, about n² to about n)\n",
            "their attempts: 1\n  0006-plus-6/cpp (compile_error)\n",
            "\nThe library: 5 passed, 1 missing\nStill to do: 1 unit",
        ]:
            self.assertIn(lines, self.current.summary().text)
        self.assertEqual(self.current.progress().lines, ["2 of 2 problems", "3 solutions kept", "1 unit given up"])
        self.generate(improve=True)
        self.assertRegex(self.current.summary().text, "1 missing\nResting")

    def test_a_long_list_is_cut_and_the_log_has_the_rest(self):
        self.given(*range(5, 15))
        for number in range(5, 15):
            self.store_marked(number, cpp="BROKEN TYPO")
        self.generate(improve=True, languages=["cpp"])
        self.assertRegex(self.current.summary().text, r"(?s)12/cpp \S+ \S+\n  and 2 more.*chosen part.*: 10 passed\n?$")
        self.assertRegex(self.log("stdout.log"), r"0014-plus-14/cpp passed \(.*was compile_error\)")

    def test_the_nights_left_go_by_each_difficulty_s_cost_and_this_night_s_pace(self):
        self.given(5, *(raw_problem(number, difficulty="Hard") for number in (6, 7)))
        for number, seconds in ((5, 600), (6, 7200)):
            generation = Generation(model="m", attempts=[Attempt(outcome="kept", seconds=seconds)])
            self.store(number, "cpp", marked(number, "cpp", "fine"), UnitRecord(generation=generation))
        tally = mock.Mock(seconds=3600, model_seconds=7200)  # Two calls at once, for the last hour.

        def lines(**options):
            options = Options(model="m", **options)
            return outlook(self.library, Planner(options, self.dataset, self.library, mock.Mock(), ""), options, tally)

        self.assertEqual(lines()[1:], ["Still to do: 7 units, about 5 h 10 min at this run's pace"])
        stop_at = f"{datetime.now() + timedelta(hours=1):%H:%M}"
        self.assertEqual(lines(stop_at=stop_at)[1], "Still to do: 7 units, about 3 nights like this one")
        self.assertRegex("\n".join(lines(improve=True)), "at least 5 h.*\nStill to judge.*: 2 solutions")


class NotifyTest(RunCase):
    def setUp(self):
        super().setUp()
        self.inbox = self.enterContext(Inbox())
        self.given(5)

    def notified(self, *more_urls, during=drive, **options):
        options = Options(**({"root": self.root, "host": [self.server.url]} | options))
        with (
            Notifier(NotifyOptions(notify=(*more_urls, self.inbox.url))) as notifier,
            open_run(options, notifier) as run,
        ):
            if run:
                during(run)

    def received(self):
        (only,) = self.inbox.messages
        self.inbox.messages.clear()
        return f"{only['type']}: {only['title'].partition(': ')[2]}\n{only['message']}"

    def test_a_run_with_or_without_work_is_told_once_and_a_dry_run_is_not(self):
        self.notified(dry_run=True)
        self.notified()
        self.assertRegex(self.received(), "(?s)^success: all is well\nSolutions kept: 3.*The library: 3 passed")
        self.notified()
        self.assertRegex(self.received(), "(?s)^success: all is well\nNothing to do.*The library: 3 passed")

    def test_every_bad_end_is_told(self):
        def raising(error):
            return mock.Mock(side_effect=error)

        for arguments, error, said in [
            ({"dataset": self.root / "absent.json"}, LcgenError, "failure: the run could not go on\nError: .*absent"),
            ({"model": "absent"}, LcgenError, "failure: the run could not go on\nError: .*absent"),
            ({"during": lambda run: run.stop.fail("Disk full.")}, LcgenError, "Error: Disk full.\nSolutions kept: 0"),
            ({"during": raising(KeyError("a bug"))}, KeyError, r"Error: KeyError\('a bug'\)\nSolutions kept: 0"),
            ({"during": raising(KeyboardInterrupt)}, KeyboardInterrupt, "warning: the run was stopped\nSolutions kept"),
        ]:
            with self.subTest(said):
                self.assertRaises(error, self.notified, **arguments)
                self.assertRegex(self.received(), said)

    def test_a_service_that_refuses_costs_a_warning_and_no_log_has_its_url(self):
        self.addCleanup(logging.root.setLevel, logging.root.level)
        logging.root.setLevel(logging.DEBUG)
        self.notified(self.enterContext(Inbox(status=403)).url)
        self.assertIn("all is well", self.received())
        self.assertIn("The summary did not reach --notify URL 1.", self.log("stderr.log"))
        files = [path.read_bytes() for path in self.root.rglob("*") if path.is_file()]
        self.assertNotIn(SECRET, str([files, self.stdout.getvalue(), self.stderr.getvalue()]))

    def test_a_url_that_is_no_use_stops_the_run_at_once_and_is_not_repeated(self):
        for url in (f"nothing://{SECRET}", SECRET, f"json://[{SECRET}", ""):
            with self.subTest(url), self.assertNoLogs(), self.assertRaisesRegex(LcgenError, "URL 1 is not") as caught:
                self.notified(url)
            self.assertNotIn(SECRET, str(caught.exception))
        self.assertEqual(self.server.calls, [])
