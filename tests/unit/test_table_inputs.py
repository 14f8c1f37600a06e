"""Generated tables: what the kit promises, and how rows become a problem's inputs."""

import unittest

from lcgen.cases.by_id import entry_for
from lcgen.cases.candidates import candidates_for
from lcgen.cases.kit.draw import Retry
from lcgen.cases.kit.generator import Generator
from lcgen.cases.kit.tables import (
    ID,
    NAMES,
    TableDraw,
    column_of,
    require_clear_rounding,
    require_one_commonest,
)
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.suites.cells import stored
from lcgen.cases.table_inputs import MOST_INPUTS, table_inputs
from lcgen.problems.examples import examples_of
from lcgen.problems.signature import Table
from lcgen.problems.tables import is_about_tables
from tests.unit.test_generators import real_problems

DRAWS = range(40)


class TableDrawTest(unittest.TestCase):
    def test_keys_are_unique_while_other_cells_repeat(self):
        drawn = [TableDraw(seed, 1).table(ID, NAMES, (1, 2), key=(1, 2)) for seed in DRAWS]
        for rows in drawn:
            self.assertEqual(len(set(column_of(rows))), len(rows))
            self.assertEqual(len({row[1:] for row in rows}), len(rows))
        self.assertGreater(sum(len(set(column_of(rows, 1))) < len(rows) for rows in drawn), len(drawn) / 2)

    def test_a_foreign_key_to_an_empty_table_leaves_no_rows(self):
        self.assertEqual(TableDraw(1, 1).table(ID, [], least=3), [])

    def test_a_forest_with_no_further_roots_is_one_tree(self):
        for seed in DRAWS:
            ids, parents = TableDraw(seed, 1).forest(9, least=1, roots=0)
            parent_of = dict(zip(ids.values, parents.values, strict=True))
            self.assertEqual(parents.values.count(None), 1)
            above = set(ids.values)
            for _ in ids.values:
                above = {parent_of[node] for node in above} - {None}
            self.assertEqual(above, set())

    def test_an_open_answer_gives_up_the_draw(self):
        require_clear_rounding(1 / 3)
        require_one_commonest([1, 2, 1])
        for value in (0.125, -0.375, 0.33496):
            self.assertRaises(Retry, require_clear_rounding, value)
        for values in ([], [1, 2, 2, 1]):
            self.assertRaises(Retry, require_one_commonest, values)


class TableInputsTest(unittest.TestCase):
    def setUp(self):
        self.problem = real_problems()["1407-top-travellers"]

    def test_inputs_are_tables_like_the_examples_and_none_is_large(self):
        candidates, models = candidates_for(self.problem), examples_of(self.problem)[0].arguments
        self.assertEqual((len(candidates.small), candidates.large), (MOST_INPUTS, ()))
        for arguments in candidates.small:
            self.assertEqual(*([(t.name, t.columns, t.types) for t in each] for each in (arguments, models)))
        self.assertIn([(), ()], [[table.rows for table in arguments] for arguments in candidates.small])

    def test_users_share_names_and_go_without_rides(self):
        inputs = [(users.rows, rides.rows) for users, rides in candidates_for(self.problem).small]
        self.assertGreater(sum(len(set(column_of(users, 1))) < len(users) for users, _ in inputs), 10)
        self.assertGreater(sum(len(set(column_of(rides, 1))) < len(users) for users, rides in inputs), 10)

    def test_rows_that_do_not_fit_the_example_are_refused(self):
        for drawn in (([(1, "Ada")],), ([(1, "Ada", 3)], [])):
            with self.assertRaisesRegex(NotUnderstood, "other tables or columns"):
                table_inputs(self.problem, Generator(self.problem.name, lambda _, drawn=drawn: drawn))

    def test_each_drawn_column_is_stored_in_the_type_of_the_examples(self):
        def types(arguments):
            tables = (each for each in arguments if isinstance(each, Table))
            return [
                stored(kind, [row[at] for row in each.rows])[0] for each in tables for at, kind in enumerate(each.types)
            ]

        for problem in filter(is_about_tables, real_problems().values()):
            wanted = types(examples_of(problem)[0].arguments)
            for arguments in candidates_for(problem).small if entry_for(problem).generator else ():
                self.assertEqual(types(arguments), wanted, problem.name)
