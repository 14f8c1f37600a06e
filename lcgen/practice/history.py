"""The user's repetitions and schedule, in SQLite. Reading creates nothing; what to record is the session's choice."""

import contextlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, dataclass
from datetime import date, datetime
from enum import StrEnum

from lcgen.errors import LcgenError
from lcgen.files import data_dir
from lcgen.practice.database import read_rows, transaction
from lcgen.practice.effort import Effort, clock_time
from lcgen.practice.migrations import card_from, card_row
from lcgen.practice.schedule import Card, Grade

ProblemKey = int | str
"""A problem's id. What an earlier release stored under a slug keeps that for as long as its id is unknown."""

_TABLES = ("repetitions", "cards", "wishes", "holds")
_SLUGS_WITHOUT_ID = " UNION ".join(f"SELECT problem FROM {table} WHERE typeof(problem) = 'text'" for table in _TABLES)


class Hold(StrEnum):
    """Why a problem is kept out of the queue."""

    SUSPENDED = "suspended"
    REMOVED = "removed"


@dataclass(frozen=True)
class Repetition:
    """One graded go at a problem."""

    problem: ProblemKey
    time: datetime
    """Local time with its offset, so that its day stays the same wherever the user travels."""
    language: str
    grade: Grade
    cases_passed: int
    cases_total: int
    saves: int
    code: str
    review: str
    effort: Effort


@dataclass(frozen=True)
class StudyPlan:
    """The study list from which new problems come."""

    study_list: str
    until: date | None
    limit: int
    """The most repetitions a day, while `until` lies ahead."""

    def has_deadline(self, today: date) -> bool:
        """Return whether `until` lies ahead."""
        return self.until is not None and self.until > today


class History:
    """The database in the user's data directory. Every method raises LcgenError if the file cannot be used.

    `slugs` are the dataset's, by id, and each change stores them. `renames.open_history` makes one for a dataset.
    """

    def __init__(self, slugs: Mapping[int, str]) -> None:
        self.path, self._slugs = data_dir() / "practice.sqlite3", slugs

    def cards(self) -> dict[ProblemKey, Card]:
        """Return the schedule."""
        return {problem: card_from(*card) for problem, *card in read_rows(self.path, "SELECT * FROM cards")}

    def in_order(self) -> list[Repetition]:
        """Return every repetition, oldest first."""
        return list(map(_repetition, read_rows(self.path, "SELECT * FROM repetitions ORDER BY id")))

    def repetitions(self) -> dict[ProblemKey, list[Repetition]]:
        """Return each problem's repetitions, oldest first."""
        found: dict[ProblemKey, list[Repetition]] = {}
        for repetition in self.in_order():
            found.setdefault(repetition.problem, []).append(repetition)
        return found

    def wishes(self) -> list[ProblemKey]:
        """Return the problems that the user wants first among the new, in that order."""
        return [problem for (problem,) in read_rows(self.path, "SELECT problem FROM wishes ORDER BY id")]

    def holds(self) -> dict[ProblemKey, Hold]:
        """Return the problems that are kept out of the queue, and why."""
        return {problem: Hold(kind) for problem, kind in read_rows(self.path, "SELECT * FROM holds")}

    def done_on(self, day: date) -> tuple[int, int]:
        """Return how many repetitions a day had, and how many of them were of new problems."""
        rows = read_rows(self.path, "SELECT time, card_before IS NULL FROM repetitions")
        were_new = [was_new for time, was_new in rows if time.startswith(day.isoformat())]
        return len(were_new), sum(were_new)

    def plan(self) -> StudyPlan | None:
        """Return what the user follows, if anything."""
        rows = read_rows(self.path, "SELECT * FROM plan")
        return next((StudyPlan(name, until and date.fromisoformat(until), limit) for name, until, limit in rows), None)

    def set_plan(self, plan: StudyPlan | None) -> None:
        """Follow this plan in place of any other."""
        with self._transaction() as database:
            database.execute("DELETE FROM plan")
            if plan:
                row = (plan.study_list, plan.until and plan.until.isoformat(), plan.limit)
                database.execute("INSERT INTO plan VALUES (?, ?, ?)", row)

    def slug_pairs(self) -> list[tuple[int, str]]:
        """Return every id with every slug that it was seen with, oldest first. The dataset's come last."""
        return [*self._stored_slugs(), *self._slugs.items()]

    def slugs_without_id(self) -> list[str]:
        """Return the keys that are still slugs."""
        return [slug for (slug,) in read_rows(self.path, _SLUGS_WITHOUT_ID)]

    def names(self) -> dict[ProblemKey, str]:
        """Return the latest slug of every key."""
        return dict([*self.slug_pairs(), *((slug, slug) for slug in self.slugs_without_id())])

    def slugs_of(self, problem: int) -> list[str]:
        """Return a problem's slugs, latest first, less any that another of the dataset's problems had before it."""
        pairs = [pair for pair in reversed(self.slug_pairs()) if pair[0] in self._slugs]
        first_with = {slug: number for number, slug in pairs}
        return list(dict.fromkeys(slug for number, slug in pairs if number == problem == first_with[slug]))

    def learn_slugs(self, former: Mapping[str, int]) -> None:
        """Store these ids of former slugs and the dataset's slugs, unless that would change nothing."""
        if former or not self._slugs.items() <= set(self._stored_slugs()):
            with transaction(self.path) as database:
                _store_slugs(database, [*((problem, slug) for slug, problem in former.items()), *self._slugs.items()])

    def wish(self, problems: Iterable[int]) -> None:
        """Put these before all other wishes, in this order, and lift any hold on them."""
        rows = [(problem,) for problem in problems]
        with self._transaction() as database:
            earlier = database.execute("SELECT problem FROM wishes ORDER BY id").fetchall()
            database.execute("DELETE FROM wishes")
            database.executemany("INSERT OR IGNORE INTO wishes (problem) VALUES (?)", rows + earlier)
            database.executemany("DELETE FROM holds WHERE problem = ?", rows)

    def hold(self, problems: Iterable[int], kind: Hold) -> None:
        """Keep problems out of the queue. Removed ones lose their card and their wish, and keep their repetitions."""
        with self._transaction() as database:
            for problem in problems:
                database.execute("INSERT OR REPLACE INTO holds VALUES (?, ?)", (problem, kind))
                if kind is Hold.REMOVED:
                    database.execute("DELETE FROM cards WHERE problem = ?", (problem,))
                    database.execute("DELETE FROM wishes WHERE problem = ?", (problem,))

    def release(self, problems: Iterable[int]) -> None:
        """Lift any hold on these problems."""
        with self._transaction() as database:
            database.executemany("DELETE FROM holds WHERE problem = ?", [(problem,) for problem in problems])

    def schedule(self, cards: Mapping[int, Card]) -> None:
        """Give problems these cards without a repetition, and lift any hold on them."""
        with self._transaction() as database:
            for problem, card in cards.items():
                _store_card(database, problem, card)

    def record(self, repetition: Repetition) -> Card:
        """Store a repetition and the card that follows from it, both or neither, and lift any hold. Returns it."""
        problem, time, *rest, effort = astuple(repetition)
        with self._transaction() as database:
            query = "SELECT due, interval, ease, streak FROM cards WHERE problem = ?"
            before = database.execute(query, (problem,)).fetchone()
            card = (card_from(*before) if before else Card()).after(repetition.grade, time.date())
            _store_card(database, problem, card)
            values = (problem, time.isoformat(timespec="seconds"), *rest, *effort, before and json.dumps(before))
            database.execute(f"INSERT INTO repetitions VALUES (NULL{', ?' * len(values)})", values)
        return card

    @contextlib.contextmanager
    def undoing(self) -> Iterator[Repetition]:
        """Lend the last repetition, so that its code can be saved; then delete it, and put its card back as it was.

        If the block raises, nothing changes. Raises LcgenError if there is no repetition.
        """
        nothing = LcgenError("There is no grade to undo. To begin, run: lcgen practice")
        if not self.path.exists():
            raise nothing
        with self._transaction() as database:
            row = database.execute("SELECT * FROM repetitions ORDER BY id DESC LIMIT 1").fetchone()
            if row is None:
                raise nothing
            yield _repetition(row)
            number, problem, *_, before = row
            database.execute("DELETE FROM repetitions WHERE id = ?", (number,))
            # Without a card it was removed since, and stays so.
            if database.execute("DELETE FROM cards WHERE problem = ?", (problem,)).rowcount and before:
                database.execute("INSERT INTO cards VALUES (?, ?, ?, ?, ?)", (problem, *json.loads(before)))

    def _stored_slugs(self) -> list[tuple[int, str]]:
        rows = read_rows(self.path, "SELECT problem, slug FROM slugs ORDER BY id")
        return [(problem, slug) for problem, slug in rows]

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with transaction(self.path) as database:
            _store_slugs(database, self._slugs.items())
            yield database


def _store_card(database: sqlite3.Connection, problem: ProblemKey, card: Card) -> None:
    database.execute("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?)", (problem, *card_row(card)))
    database.execute("DELETE FROM holds WHERE problem = ?", (problem,))


def _store_slugs(database: sqlite3.Connection, pairs: Iterable[tuple[int, str]]) -> None:
    """Also moves the rows that are under one of the slugs to its id."""
    database.executemany("INSERT OR IGNORE INTO slugs (problem, slug) VALUES (?, ?)", pairs)
    moves = database.execute(
        f"SELECT problem, slug FROM slugs WHERE slug IN ({_SLUGS_WITHOUT_ID}) ORDER BY id DESC"
    ).fetchall()
    for table in _TABLES:
        # A problem that was practised under two slugs keeps all its repetitions, and the card of the later slug.
        database.executemany(f"UPDATE OR IGNORE {table} SET problem = ? WHERE problem = ?", moves)
        database.executemany(f"DELETE FROM {table} WHERE problem = ?", [(slug,) for _, slug in moves])


def _repetition(row: sqlite3.Row) -> Repetition:
    _, problem, time, language, grade, passed, total, saves, code, review, seconds, hints, editorial, solution, _ = row
    moment, effort = datetime.fromisoformat(time), Effort(seconds, hints, bool(editorial), bool(solution))
    return Repetition(problem, moment, language, Grade(grade), passed, total, saves, code, review, effort)


def since_last_time(last: Repetition, today: date, cases_passed: int, cases_total: int) -> str:
    """Compare a result with the last repetition's. It is arithmetic, since models get the direction wrong."""
    days = (today - last.time.date()).days
    when = "today" if days <= 0 else "yesterday" if days == 1 else f"{days} days ago"
    if not (last.cases_total and cases_total):
        return f"Last seen {when}; you graded it {last.grade}."
    # As shares, since a problem gains cases when `verify --deep` has been over it.
    gain = cases_passed * last.cases_total - last.cases_passed * cases_total
    trend = "better than" if gain > 0 else "worse than" if gain < 0 else "the same as"
    counts = f"{last.cases_passed}/{last.cases_total} then, {cases_passed}/{cases_total} now"
    took = f" It took {clock_time(last.effort.seconds)}." if last.effort.seconds else ""
    return f"Last seen {when}. Cases passed: {counts}, {trend} last time. You graded it {last.grade}.{took}"
