"""Which of a host's calls may be waiting for the others, and each one's part of its time."""

import contextlib
import unittest
from unittest import mock

from lcgen.model.traffic import ReplyStream, Traffic


class TrafficTest(unittest.TestCase):
    def setUp(self):
        self.traffic, self.ends = Traffic(), {}

    def send(self, *times):
        streams = [ReplyStream(sent_at) for sent_at in times]
        for stream in streams:
            self.ends[stream] = self.enterContext(contextlib.ExitStack())
            self.ends[stream].enter_context(self.traffic.in_flight(stream))
        return streams

    def queued(self, *streams):
        return [self.traffic.may_be_queued(stream) for stream in streams]

    def test_a_silent_call_may_be_queued_until_those_before_it_have_ended(self):
        first, second, third = self.send(0, 60, 120)
        self.traffic.heard(third, "a")
        self.assertEqual(self.queued(first, second, third), [False, True, False])
        self.ends[first].close()
        self.assertEqual(self.queued(second), [False])

    def test_or_while_one_that_was_sent_with_it_has_the_slot(self):
        first, second = self.send(0, 0.01)
        self.traffic.heard(second, "a")
        self.assertEqual(self.queued(first), [True])

    def test_after_a_stall_none_is_until_a_token_comes(self):
        first, second, third = self.send(0, 0, 0)
        self.traffic.stalled()
        self.ends[first].close()
        self.assertEqual(self.queued(second, third), [False, False])
        self.traffic.heard(second, "a")
        self.assertEqual(self.queued(third), [True])

    def test_calls_in_flight_share_the_hosts_time(self):
        with mock.patch("lcgen.model.traffic.time") as clock:
            clock.monotonic.side_effect = [0, 2, 6, 6]
            first, second = self.send(0, 2)
            for stream in (first, second):
                self.ends[stream].close()
        self.assertEqual((first.calls_at_once, second.calls_at_once), (6 / 4, 2))
