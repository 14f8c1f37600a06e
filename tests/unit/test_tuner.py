"""The search for a host's number of calls, on imagined servers and an imagined clock."""

import random
import unittest

from lcgen.generation.hosts.throughput import Glance, Throughput
from lcgen.generation.hosts.tuner import FIRST_INTERVAL, LONGEST_INTERVAL, MOST_CALLS, Tuner

LOOK = 0.5


def batching(streams):
    return 40 * streams**0.45


def run(tuner, seconds, rate=batching, slots=1000, noise=0.0, starting=0.0, seed=0):
    """Return the calls at each look. Of the calls that have a slot, the share `starting` has yet to reply."""
    chance, history = random.Random(seed), []
    for _ in range(int(seconds / LOOK)):
        streams = sum(chance.random() >= starting for _ in range(min(tuner.calls, slots)))
        tokens = round(rate(streams) * LOOK * chance.uniform(1 - noise, 1 + noise)) if streams else 0
        tuner.observe(Glance(LOOK, tokens, streams), tuner.calls)
        history.append(tuner.calls)
    return history


def settled(**server):
    tuner = Tuner()
    while not tuner.best:
        run(tuner, LOOK, **server)
    return tuner


class SearchTest(unittest.TestCase):
    def test_it_settles_on_the_servers_slots(self):
        for slots in (1, 2, 3, 4, 6, 16, 50, 64):
            tuner = settled(slots=slots)
            self.assertEqual((tuner.calls, tuner.only_queues), (slots, True))

    def test_it_gets_nine_tenths_of_the_best_within_two_minutes_despite_noise_and_long_prompts(self):
        for slots in (1, 4, 16, 64):
            for seed in range(10):
                last = run(Tuner(), 120, slots=slots, noise=0.15, starting=0.15, seed=seed)[-20:]
                self.assertGreater(batching(min(*last, slots)), 0.9 * batching(slots), (slots, seed))

    def test_it_goes_past_one_doubling_that_gains_nothing(self):
        rates = {1: 76, 2: 111, 4: 152, 8: 192, 16: 199, 32: 393}
        self.assertEqual(settled(rate=rates.get, slots=32).calls, 32)

    def test_it_turns_back_where_tokens_a_second_fall_or_stay(self):
        self.assertEqual(settled(rate=lambda streams: 100 * streams if streams <= 8 else 500).calls, 8)
        self.assertEqual(settled(rate=lambda streams: 100 * min(streams, 4)).calls, 4)

    def test_it_never_exceeds_the_most(self):
        self.assertEqual(max(run(Tuner(), 600)), MOST_CALLS)

    def test_noise_does_not_drive_it_up_through_a_night(self):
        history = run(Tuner(), 8 * 3600, rate=lambda _: 100, noise=0.2)
        self.assertLess(sum(history) / len(history), 4)

    def test_it_notices_a_server_that_has_more_slots_or_fewer_than_before(self):
        tuner = settled(slots=1)
        for slots in (8, 3):
            run(tuner, 2 * LONGEST_INTERVAL, slots=slots)
            self.assertEqual(min(run(tuner, 60, slots=slots)), slots)

    def test_it_measures_nothing_while_the_run_has_too_few_calls_or_the_model_loads(self):
        tuner = Tuner()
        for _ in range(100):
            tuner.observe(Glance(LOOK, 0, 0), 1)
        self.assertEqual((tuner.calls, run(tuner, 4)[-1]), (1, 2))
        for _ in range(100):
            tuner.observe(Glance(LOOK, 20, 1), 1)
        self.assertEqual((tuner.calls, tuner.best), (2, None))

    def test_a_time_in_which_this_machine_stood_still_is_not_measured(self):
        run(tuner := Tuner(), 2)
        for glance in (Glance(10, 1, 1), Glance(LOOK, 400, 1)):
            tuner.observe(glance, 1)
        run(tuner, 30, slots=4)
        self.assertEqual((tuner.calls, round(tuner.best.tokens_a_second)), (4, 74))

    def test_replies_that_come_whole_are_measured_too(self):
        for slots in (1, 8):
            tuner, looks = Tuner(), 0
            while not tuner.best:
                looks += 1
                tuner.observe(Glance(LOOK, 0 if looks % 3 else 100 * min(tuner.calls, slots), 0), tuner.calls)
            self.assertEqual(tuner.calls, slots)


class ShortageTest(unittest.TestCase):
    def climb_to(self, tuner, calls):
        for _ in range(1000):
            if run(tuner, LOOK) == [calls]:
                return
        self.fail(f"It never tried {calls}.")

    def test_a_refusal_leaves_as_many_as_the_host_took(self):
        self.climb_to(tuner := Tuner(), 8)
        tuner.refused(5)
        self.assertEqual(set(run(tuner, FIRST_INTERVAL - 1)), {5})

    def test_a_host_that_refused_all_for_a_while_soon_has_its_calls_back(self):
        run(tuner := Tuner(), 4 * LONGEST_INTERVAL, slots=64)
        tuner.refused(1)
        tuner.search_soon()
        self.assertEqual(min(run(tuner, 120, slots=64)[-40:]), 64)

    def test_one_breakdown_halves_the_calls_for_a_while(self):
        tuner = settled(slots=16)
        tuner.ran_short()
        self.assertEqual((tuner.calls, min(run(tuner, 90, slots=16)[-40:])), (8, 16))

    def test_a_number_that_breaks_the_host_twice_is_not_tried_again(self):
        tuner = Tuner()
        for _ in range(2):
            self.climb_to(tuner, 16)
            tuner.ran_short()
        self.assertEqual(max(run(tuner, 3 * LONGEST_INTERVAL)), 8)


class ThroughputTest(unittest.TestCase):
    def test_a_queue_shows_also_if_the_replies_before_it_were_too_short_to_be_seen(self):
        unseen = Throughput(calls=1, tokens_a_second=50, served=0)
        self.assertEqual([Throughput(2, 50, served).only_queues_more_than(unseen) for served in (0, 1, 2)], [0, 1, 0])
