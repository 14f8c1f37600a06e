"""What validators of SQL and pandas problems are written with, besides `promised`.

MySQL, PostgreSQL and pandas must have one right answer, so these checks also refuse what the three treat differently.
A validator calls `schema` on each table first; the other functions rely on it.
"""

import contextlib
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date, datetime
from fractions import Fraction
from functools import lru_cache
from string import ascii_lowercase, digits

from lcgen.cases.kit import promised
from lcgen.cases.kit.promised import Limits
from lcgen.problems.signature import Table, Value

# Some examples write a date with slashes, or the American way.
_DATE_LAYOUTS = ("%Y-%m-%d", "%Y/%m/%d", "%m/%d/%Y")
_DATETIME_LAYOUTS = ("%Y-%m-%d %H:%M:%S",)
# Within the years that a timestamp of pandas holds.
_FIRST_YEAR, _LAST_YEAR = 1700, 2200
# A DataFrame keeps a column with nulls as doubles, which are exact up to this.
_LARGEST_BIGINT = 2**53
_DECIMAL_PLACES = 6
_LONGEST_TEXT = 1000
_NEAR_HALF = Fraction(3, 100)
# Printable ASCII without the capitals, as MySQL's default collation sorts it.
_MYSQL_ORDER = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$" + digits + ascii_lowercase


def schema(table: Table, *key_columns: str, nullable: Collection[str] = (), signed: Collection[str] = ()) -> None:
    """Check that all cells are of their column's type, and the table's key if it has one.

    Only `nullable` columns hold nulls, and only `signed` ones negative numbers. Text is printable ASCII.
    """
    is_even = all(len(row) == len(table.columns) for row in table.rows)
    promised.that(is_even, f"each row of {table.name} has {len(table.columns)} cells")
    for place, (name, kind) in enumerate(zip(table.columns, table.types, strict=True)):
        present = [row[place] for row in table.rows if row[place] is not None]
        promised.that(name in nullable or len(present) == len(table.rows), f"{table.name}.{name} is never null")
        _of_type(f"{table.name}.{name}", present, kind.lower(), is_signed=name in signed)
    if key_columns:
        key(table, *key_columns)


def column(table: Table, name: str) -> list[Value]:
    """Return a column's cells. A date comes as a `date` or `datetime`, and a decimal or float as a `Fraction`."""
    place = table.columns.index(name)
    kind = table.types[place].lower()
    return [None if row[place] is None else _meaning(row[place], kind) for row in table.rows]


def rows(table: Table, *names: str) -> list[tuple[Value, ...]]:
    """Return these columns' cells row by row, as `column` gives them."""
    return list(zip(*(column(table, name) for name in names), strict=True))


def lookup(table: Table, by: str, name: str) -> dict[Value, Value]:
    """Return a column's cell for each value of the key column `by`."""
    return dict(zip(column(table, by), column(table, name), strict=True))


def grouped(table: Table, by: str, *names: str) -> dict[Value, list[tuple[Value, ...]]]:
    """Return the `rows` of these columns for each value of the column `by`."""
    found: dict[Value, list[tuple[Value, ...]]] = {}
    for row in rows(table, by, *names):
        found.setdefault(row[0], []).append(row[1:])
    return found


def not_empty(table: Table) -> None:
    """Check that a table has a row."""
    promised.that(table.rows, f"{table.name} has a row")


def key(table: Table, *names: str) -> None:
    """Check that no two rows agree in all these columns, and that their text is `unmistakable`."""
    promised.that(len(set(rows(table, *names))) == len(table.rows), f"({', '.join(names)}) is unique in {table.name}")
    for name in names:
        unmistakable(table, name)


def foreign_key(table: Table, name: str, partner: Table, partner_name: str = "") -> None:
    """Check that each cell but a null is in the partner's column, by default the one of the same name."""
    partner_name = partner_name or name
    is_known = set(column(table, name)) <= {None, *column(partner, partner_name)}
    promised.that(is_known, f"each {table.name}.{name} is in {partner.name}.{partner_name}")


def among(table: Table, name: str, *choices: str) -> None:
    """Check a column that is an enum."""
    promised.among(f"{table.name}.{name}", _present(table, name), choices)


def each(table: Table, name: str, limits: Limits) -> None:
    """Check that a column's numbers lie within the limits."""
    promised.each(f"{table.name}.{name}", _present(table, name), limits)


def positive(table: Table, *names: str) -> None:
    """Check that these columns' numbers are above 0."""
    for name in names:
        promised.that(all(cell > 0 for cell in _present(table, name)), f"{table.name}.{name} is above 0")


def decimals(table: Table, name: str, places: int) -> None:
    """Check how many decimal places a column's numbers have at most."""
    fits = all(10**places % cell.denominator == 0 for cell in _present(table, name))
    promised.that(fits, f"{table.name}.{name} has at most {places} decimal places")


def form(table: Table, name: str, pattern: str, description: str) -> None:
    """Check that each whole cell of a column matches a pattern. `description` completes "it is"."""
    for cell in _present(table, name):
        promised.form(f"{table.name}.{name}", cell, pattern, description)


def text_dates(table: Table, name: str) -> None:
    """Check a column of text that holds dates. They are written in full, so they sort and compare as dates do."""
    form(table, name, r"\d{4}-\d\d-\d\d", "written as YYYY-MM-DD")
    _of_type(f"{table.name}.{name}", _present(table, name), "date", is_signed=False)


def counts_from_one(table: Table, name: str) -> None:
    """Check that a column holds 1, 2, 3 and so on, in this order."""
    is_counting = column(table, name) == list(range(1, len(table.rows) + 1))
    promised.that(is_counting, f"{table.name}.{name} counts the rows from 1")


def no_cycle(table: Table, name: str, parent_name: str) -> None:
    """Check that no row is its own parent, directly or through others. A parent need not have a row."""
    promised.acyclic(f"{table.name}.{parent_name}", rows(table, name, parent_name))


def tree(table: Table, name: str, parent_name: str) -> None:
    """Check that the rows form one tree, whose root has a null parent."""
    foreign_key(table, parent_name, table, name)
    no_cycle(table, name, parent_name)
    promised.that(column(table, parent_name).count(None) == 1, f"exactly one {table.name}.{parent_name} is null")


def unmistakable(table: Table, name: str, *sought: str) -> None:
    """Check that no two of a column's texts, and those that a query seeks in it, differ only in case or end spaces."""
    texts = {cell for cell in column(table, name) if isinstance(cell, str)}.union(sought)
    is_clear = len({text.lower().rstrip() for text in texts}) == len(texts)
    also = "".join(f" and {text!r}" for text in sought)
    promised.that(is_clear, f"no two values of {table.name}.{name}{also} differ only in case or trailing spaces")


def sortable(table: Table, name: str) -> None:
    """Check that a column's texts sort alike by their bytes and in MySQL, which ignores case."""
    unmistakable(table, name)
    ranks = [[_MYSQL_ORDER.index(sign) for sign in text.lower()] for text in sorted(set(_present(table, name)))]
    promised.that(ranks == sorted(ranks), f"{table.name}.{name} sorts alike with and without regard to case")


def one_commonest(name: str, values: Iterable[Value]) -> None:
    """Check that one value occurs more often than any other."""
    counts = list(Counter(values).values())
    promised.that(counts and counts.count(max(counts)) == 1, f"exactly one {name} occurs most often")


def clear_rounding(name: str, value: Fraction, places: int = 2) -> None:
    """Check that a value is not on or near a half: pandas rounds it to even, and MySQL divides to few digits."""
    is_clear = abs(value * 10**places % 1 - Fraction(1, 2)) >= _NEAR_HALF
    promised.that(is_clear, f"{name} is not near a half when it is rounded to {places} places")


def mean(values: Sequence[int | Fraction]) -> Fraction:
    """Return the exact mean of at least one value. That of truth values is the share of true ones."""
    return Fraction(sum(values), len(values))


def add_up_exactly(values: Iterable[Fraction]) -> bool:
    """Return whether floats hold all these decimals exactly, so that pandas gets the same sums as SQL."""
    return all(value.denominator.bit_count() == 1 for value in values)


def _present(table: Table, name: str) -> list[Value]:
    return [cell for cell in column(table, name) if cell is not None]


def _of_type(name: str, cells: Sequence[Value], kind: str, *, is_signed: bool) -> None:
    if kind in ("int", "bigint", "decimal", "float"):
        if kind.endswith("int"):
            promised.that(all(type(cell) is int for cell in cells), f"{name} holds integers")
        else:
            fit = (type(cell) in (int, float) and round(cell, _DECIMAL_PLACES) == cell for cell in cells)
            promised.that(all(fit), f"{name} holds numbers of at most {_DECIMAL_PLACES} decimal places")
        largest = _LARGEST_BIGINT if kind == "bigint" else promised.INT32[1]
        promised.each(name, cells, (-largest if is_signed else 0, largest))
    elif kind in ("date", "datetime"):
        moments = [_meaning(cell, kind) if isinstance(cell, str) else None for cell in cells]
        promised.that(all(moments), f"{name} holds {kind}s")
        are_near = all(_FIRST_YEAR <= moment.year <= _LAST_YEAR for moment in moments if moment)
        promised.that(are_near, f"{name} lies in the years from {_FIRST_YEAR} to {_LAST_YEAR}")
    elif kind:
        is_text = all(isinstance(cell, str) and re.fullmatch("[ -~]*", cell) for cell in cells)
        promised.that(is_text, f"{name} holds text in printable ASCII")
        promised.each(f"the lengths in {name}", list(map(len, cells)), (0, _LONGEST_TEXT))


def _meaning(cell: Value, kind: str) -> Value:
    if kind in ("date", "datetime"):
        return _moment(cell, kind)
    return Fraction(str(cell)) if kind in ("decimal", "float") else cell


@lru_cache(maxsize=4096)
def _moment(text: str, kind: str) -> date | None:
    for layout in _DATE_LAYOUTS if kind == "date" else _DATETIME_LAYOUTS:
        with contextlib.suppress(ValueError):
            moment = datetime.strptime(text, layout)
            return moment.date() if kind == "date" else moment
    return None
