"""Where the site's plot puts its lines, labels, guide and ticks. How it looks in a browser is an integration test."""

import unittest
from itertools import pairwise

from lcgen.languages import LANGUAGES
from lcgen.library.record import UnitRecord
from lcgen.publish.site.catalog import ListedSolution
from lcgen.publish.site.growth_plot import LABEL_PIXELS, growth_plot
from tests.support.site import ON_EXAMPLES, timed


def plot_of(*judgements):
    pairs = zip(LANGUAGES, judgements, strict=False)
    return growth_plot([ListedSolution.of(key, "", UnitRecord(judgement=judgement)) for key, judgement in pairs])


def with_usage(**fields):
    judgement = timed(1, 1)
    return judgement.model_copy(update={"usage": judgement.usage.model_copy(update=fields)})


def slope(line):
    return (line.start.y - line.end.y) / (line.end.x - line.start.x)


class GrowthPlotTest(unittest.TestCase):
    def test_a_line_s_slope_is_its_growth_and_the_guide_lies_below_with_the_best(self):
        plot = plot_of(timed(0.001, 1), timed(1, 2))
        steep, linear = plot.lines
        self.assertAlmostEqual(slope(steep) / slope(linear), 2, delta=0.02)
        self.assertAlmostEqual(slope(plot.guide) / slope(linear), 1, delta=0.02)
        self.assertGreater(plot.guide.end.y, linear.end.y)

    def test_ticks_stand_where_their_values_are_drawn(self):
        plot = plot_of(timed(0.001, 1), timed(1, 2))
        steep, linear = plot.lines
        sizes, times = ({tick.text: tick.at for tick in ticks} for ticks in (plot.size_ticks, plot.time_ticks))
        self.assertEqual((sizes["100"], sizes["10k"]), (linear.start.x, linear.end.x))
        self.assertEqual((times["100 µs"], times["1 ms"], times["1 s"]), (steep.start.y, linear.end.y, steep.end.y))

    def test_narrow_and_wide_ranges_get_a_few_ticks(self):
        for sizes, texts in {
            (40, 640): ["100", "300"],
            (2**23, 2**31): ["1e7", "1e8", "1e9"],
            (10, 10**9): ["10", "10k", "1e7"],
        }.items():
            plot = plot_of(timed(0.002, 0, sizes=sizes))
            self.assertEqual([tick.text for tick in plot.size_ticks], texts)
            self.assertGreaterEqual(len(plot.time_ticks), 2)

    def test_labels_stay_apart_in_order_and_inside(self):
        for seconds in ([0.01] * 19, [1e-5] * 18 + [9], [9] * 18 + [1e-5], [2**-step for step in range(19)]):
            plot = plot_of(*(timed(each, 1) for each in seconds))
            pixels = [line.label_y / 100 * plot.least_pixels for line in plot.lines]
            self.assertEqual(len(pixels), 19)
            self.assertGreater(min(below - above for above, below in pairwise(pixels)), LABEL_PIXELS - 0.5)
            self.assertTrue(pixels[0] > 0 and pixels[-1] < plot.least_pixels, pixels)

    def test_a_label_with_room_stands_at_its_line(self):
        for line in plot_of(timed(0.001, 1), timed(1, 2)).lines:
            self.assertEqual(line.label_y, line.end.y)

    def test_a_time_of_nothing_is_drawn_and_an_unknown_best_is_not(self):
        plot = plot_of(with_usage(seconds_by_size=(0, 0), best_growth=None))
        self.assertEqual((slope(plot.lines[0]), plot.guide), (0, None))

    def test_only_what_was_timed_at_two_sizes_is_drawn(self):
        edited = [with_usage(sizes=sizes) for sizes in ((), (5,), (5, 5), (0, 5))]
        self.assertIsNone(plot_of(ON_EXAMPLES, timed(1), with_usage(seconds_by_size=None), *edited))
        self.assertEqual(len(plot_of(timed(1), timed(1, 1)).lines), 1)
