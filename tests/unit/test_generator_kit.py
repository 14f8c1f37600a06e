"""The kit that generators are written with keeps its own promises, in every manner of draw."""

import graphlib
import itertools
import json
import re
import unittest

from lcgen.cases.kit.calls import Calls
from lcgen.cases.kit.draw import MOST_VALUES, Draw, Retry
from lcgen.cases.kit.generator import Generator
from lcgen.cases.kit.graphs import acyclic_graph, connected_graph, parents, simple_graph, tree_edges
from lcgen.cases.kit.intervals import disjoint_intervals, interval
from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.cases.kit.nesting import brackets
from lcgen.cases.kit.points import points
from lcgen.cases.kit.trees import binary_tree, search_tree
from lcgen.cases.reader.facts import Given, SearchTree
from lcgen.problems.signature import Kind, Parameter, Type


def draws():
    for seed, manner in enumerate(itertools.product(list(Scale)[:-1], Look, Form)):
        yield Draw(seed, *manner)


def reached(start, edges):
    found = {start}
    while more := {node for edge in edges if found.intersection(edge) for node in edge} - found:
        found |= more
    return found


class ValuesTest(unittest.TestCase):
    def test_values_stay_in_their_range(self):
        for draw, (low, high) in itertools.product(draws(), [(0, 0), (0, 1), (-9, -3), (5, 40), (-(2**31), 2**31 - 1)]):
            count = min(7, high - low + 1)
            distinct = draw.distinct(count, low, high)
            self.assertEqual(len(set(distinct)), count)
            found = [*distinct, *draw.numbers(9, low, high), draw.near(high, low, high), *interval(draw, low, high)]
            found += [draw.size(low, high), *itertools.chain(*points(draw, 5, low, high))]
            self.assertTrue(all(low <= value <= high for value in found), (draw.look, found))

    def test_the_largest_sizes_reach_the_limit_or_the_cap(self):
        draw = Draw(1, Scale.LARGEST)
        self.assertEqual(
            [draw.size(1, 50), draw.size(1, 10**9), draw.size(1, 10**5, each=4)], [50, MOST_VALUES, 25_000]
        )
        self.assertEqual([draw.sides(1, 20), draw.sides(1, 1000, cells=10_000)], [(20, 20), (100, 100)])

    def test_looks(self):
        def drawn(look):
            return Draw(3, Scale.MIDDLE, look).numbers(30, -1000, 1000)

        self.assertEqual(len(set(drawn(Look.EQUAL))), 1)
        self.assertEqual(drawn(Look.RISING), sorted(drawn(Look.FALLING)))
        self.assertLessEqual(max(map(abs, drawn(Look.CLOSE))), 10)
        self.assertEqual(set(drawn(Look.HIGHEST)), {999, 1000})
        self.assertGreaterEqual(set(drawn(Look.ENDS)), {-1000, 1000})

    def test_what_cannot_be_drawn_is_given_up(self):
        draw = Draw(1)
        for impossible in (lambda: draw.between(2, 1), lambda: draw.distinct(3, 1, 2), lambda: draw.choice([])):
            self.assertRaises(Retry, impossible)

    def test_sequences(self):
        for draw in draws():
            words = draw.words(6, 2, 4, "xyz", distinct=True)
            self.assertRegex(" ".join(words), r"^([xyz]{2,4}( |$))+$")
            self.assertEqual(len(set(words)), len(words))
            self.assertEqual(sum(draw.parts(20, 6)), 20)
            ends = list(itertools.chain(*disjoint_intervals(draw, 4, 3, 12, shortest=1)))
            self.assertTrue(all(a < b for a, b in itertools.pairwise([2, *ends, 13])), ends)
            self.assertEqual(len({tuple(point) for point in points(draw, 20, 0, 3)}), 16)
            text = brackets(draw, 6, "()[]")
            self.assertEqual(len(text), 12)
            for _ in range(6):
                text = re.sub(r"\(\)|\[\]", "", text)
            self.assertEqual(text, "")


class StructuresTest(unittest.TestCase):
    def test_graphs(self):
        for draw in draws():
            nodes, wanted = draw.between(1, 9), draw.between(0, 40)
            most = nodes * (nodes - 1) // 2
            for edges, count in [
                (tree_edges(draw, nodes, first=1), nodes - 1),
                (connected_graph(draw, nodes, wanted, first=1), max(nodes - 1, min(wanted, most))),
            ]:
                self.assertEqual((len(edges), len(set(map(frozenset, edges)))), (count, count))
                self.assertEqual(reached(1, edges), set(range(1, nodes + 1)))
            directed = simple_graph(draw, nodes, wanted, directed=True)
            self.assertEqual(len({(a, b) for a, b in directed if a != b}), min(wanted, 2 * most))
            sorter = graphlib.TopologicalSorter()
            for start, end in acyclic_graph(draw, nodes, wanted):
                sorter.add(end, start)
            sorter.prepare()

    def test_search_trees(self):
        for draw in draws():
            order = search_tree(draw, 11, 0, 50)
            self.assertEqual(len(order) - order.count(None), 11)
            self.assertTrue(Given([Parameter("root", Type(Kind.TREE_NODE))], [order]).satisfies([SearchTree("root")]))

    def test_forms(self):
        self.assertEqual(parents(Draw(1, form=Form.CHAIN), 4, rising=True), [-1, 0, 1, 2])
        self.assertEqual(parents(Draw(1, form=Form.STAR), 4), [-1, 0, 0, 0])
        for nodes in range(20):
            self.assertNotIn(None, binary_tree(Draw(1, form=Form.STAR), range(nodes)))
        self.assertEqual(binary_tree(Draw(1, form=Form.CHAIN), range(7), deepest=3), [3, 1, 5, 0, 2, 4, 6])

    def test_calls_keep_their_limit_and_end_with_a_question(self):
        for draw in draws():
            methods = list(Calls(draw, "Box").turns(12, "put drop", "look"))
            self.assertLessEqual(len(methods), 12)
            self.assertEqual(methods[-1], "look")


class GeneratorTest(unittest.TestCase):
    def test_small_inputs_differ_and_are_plain_json(self):
        small = Generator("p", lambda draw: ([(1, n) for n in draw.numbers(draw.size(1, 999), 0, 999)],)).small()
        self.assertEqual(len(set(map(json.dumps, small))), 200)
        self.assertIs(type(small[0][0][0]), list)

    def test_a_small_domain_ends_the_drawing_early(self):
        made = []
        small = Generator("p", lambda draw: made.append(1) or (draw.between(1, 3),)).small()
        self.assertEqual(sorted(small), [(1,), (2,), (3,)])
        self.assertLess(len(made), 100)

    def test_a_large_draw_that_is_given_up_becomes_a_smaller_one(self):
        def short(draw):
            draw.require((size := draw.size(1, 10**5)) < 1000)
            return (size,)

        self.assertIn(Generator("p", short).large(Scale.LARGEST, Look.ANY, Form.RANDOM)[0], range(200, 1000))
