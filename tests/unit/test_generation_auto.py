"""`--parallel auto` and a server's queue, in whole runs against scripted servers. The search is `test_tuner`'s."""

import threading
from itertools import pairwise
from unittest import mock

from lcgen.errors import ExitStatus
from lcgen.generation.options import Options
from lcgen.library.record import KEPT
from tests.support.problems import LANGUAGES
from tests.support.runs import PATIENCE, RunCase, right
from tests.support.scripted_server import Break, Hang, Refuse, Say, Think


class AutoCase(RunCase):
    def setUp(self):
        super().setUp()
        self.enough = threading.Event()
        self.addCleanup(self.enough.set)

    def thinking(self, call):
        """Reply rightly, after a stream of thought that lasts until the test has seen enough."""
        return Think(self.enough, Say(right(call)))

    def finish(self, status):
        self.enough.set()
        self.assertEqual(status.result(PATIENCE), ExitStatus.OK)
        for problem in self.dataset.problems:
            for key in LANGUAGES:
                self.assertEqual(self.outcomes(problem.frontend_id, key), [KEPT])


class AutoTest(AutoCase):
    def setUp(self):
        super().setUp()
        self.given(*range(5, 11))
        self.enterContext(mock.patch("lcgen.generation.hosts.throughput.MEASURED_SECONDS", 0.1))
        self.enterContext(mock.patch("lcgen.generation.hosts.throughput.PATIENCE_SECONDS", 0.5))
        # On a loaded machine a measurement may go wrong, and the next search must put that right.
        self.enterContext(mock.patch("lcgen.generation.hosts.tuner.FIRST_INTERVAL", 1))

    def begin_until(self, text):
        status = self.begin(parallel=Options().parallel)
        self.server.wait_for(lambda: text in self.stdout.getvalue())
        return status

    def test_the_slots_that_a_server_tells_are_used_from_the_start_and_recorded(self):
        self.server = self.another_server(kind="llama-server", slots=6)
        all_in = threading.Barrier(6)
        self.server.script = lambda call: (all_in.wait(PATIENCE), Say(right(call), delay=0.05))[1]
        self.finish(self.begin(parallel="auto"))
        self.assertEqual(self.server.most_in_flight, 6)
        shares = [self.record(number, "cpp").generation.attempts[0].calls_at_once for number in range(5, 11)]
        self.assertTrue(1 < max(shares) <= 6, shares)

    def test_slots_that_are_not_told_are_found(self):
        self.server.slots, self.server.script = 3, self.thinking
        self.finish(self.begin_until("gets 3 calls at once"))
        self.assertNotIn("OLLAMA_NUM_PARALLEL", self.log("stderr.log"))

    def test_one_ollama_slot_has_at_most_one_call_in_its_queue_and_gets_the_advice_once(self):
        # One search, within one reply: at this test's pace, a look between two replies would be a whole measurement.
        self.enterContext(mock.patch("lcgen.generation.hosts.tuner.FIRST_INTERVAL", 10 * PATIENCE))
        searched = threading.Event()
        self.addCleanup(searched.set)

        def script(call):
            is_early = any(call is each for each in self.server.calls[:2])
            return Think(searched, Say(right(call))) if is_early else self.thinking(call)

        self.server.slots, self.server.script = 1, script
        status = self.begin(parallel="auto")
        self.server.wait_for(lambda: len(self.server.calls) == 2)
        self.server.wait_for(lambda: self.current._context.hosts._hosts[0].slots == 1)
        searched.set()
        self.server.wait_for(lambda: "OLLAMA_NUM_PARALLEL=4" in self.stderr.getvalue())
        self.finish(status)
        self.assertRegex(self.log("stderr.log"), r"\A.* answers one call at a time.*--num-ctx 32768.*\n\Z")
        self.assertEqual(self.server.most_in_flight, 2)

    def test_a_call_that_is_refused_for_the_others_costs_nothing_and_pauses_no_one(self):
        refused = []

        def script(call):
            if sum(each.ended is None for each in self.server.calls) > 1:
                refused.append(call)
                return Refuse(429, "too many requests")
            return self.thinking(call)

        self.server.script = script
        status = self.begin(parallel="auto")
        self.server.wait_for(lambda: len(refused) == 3 and len(self.server.calls) == 4)
        self.server.wait_for(lambda: len(self.current._context.hosts._hosts[0].calls) == 1)
        self.finish(status)
        self.assertEqual(self.log("stderr.log"), "")

    def test_so_does_one_that_is_refused_while_the_other_is_still_silent(self):
        def script(call):
            if sum(each.ended is None for each in self.server.calls) > 1:
                return Refuse(503, "server busy")
            return Say(right(call), delay=0 if self.enough.is_set() else 0.05)

        self.given(*range(5, 60))
        self.server.script = script
        status = self.begin(parallel="auto")
        self.server.wait_for(lambda: self.server.most_in_flight > 1 or status.done())
        self.finish(status)
        self.assertEqual((self.server.most_in_flight, self.log("stderr.log")), (2, ""))

    def test_a_breakdown_under_many_calls_halves_them_once(self):
        crash = threading.Event()
        self.server.slots = 4
        self.server.script = lambda call: self.thinking(call) if crash.is_set() else Think(crash, Break())
        status = self.begin(parallel="auto")
        self.server.wait_for(lambda: self.server.most_in_flight >= 4)
        crash.set()
        self.server.wait_for(lambda: "Waiting for that host" in self.stderr.getvalue())
        self.finish(status)
        self.assertEqual(self.log("stdout.log").count("may have run short"), 1)


class QueueTest(AutoCase):
    def test_waiting_for_our_other_calls_counts_toward_no_timeout(self):
        self.given(5)
        self.server.slots, self.server.script = 1, self.thinking
        status = self.begin(parallel=3, idle_timeout=2)
        self.assertRaises(TimeoutError, status.result, 2.5)
        self.finish(status)

    def test_the_calls_to_a_silent_host_do_not_time_out_one_by_one(self):
        self.given(*range(5, 9))
        self.server.slots = 12
        self.server.script = lambda call: right(call) if self.server.unloaded else Hang()
        self.assertEqual(self.generate(parallel=12, idle_timeout=1), ExitStatus.OK)
        ends = sorted(call.ended for call in self.server.calls[:12])
        self.assertLess(sum(later - earlier > 0.9 for earlier, later in pairwise(ends)), 6)
