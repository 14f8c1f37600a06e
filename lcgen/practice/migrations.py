"""What leads to each version of the history's tables from the one before. `database` applies it."""

import json
import sqlite3
from collections.abc import Callable
from datetime import date, datetime

from lcgen.practice.schedule import Card, Grade

Step = str | Callable[[sqlite3.Connection], None]


def card_row(card: Card) -> tuple[str, int, int, int]:
    """Return a card as the columns of `cards`. In JSON, they are also a repetition's `card_before`."""
    return card.due.isoformat(), card.interval, card.ease, card.streak


def card_from(due: str, interval: int, ease: int, streak: int) -> Card:
    """Undo `card_row`."""
    return Card(date.fromisoformat(due), interval, ease, streak)


def _fill_cards_before(database: sqlite3.Connection) -> None:
    """Up to version 2 a card followed from its grades alone, since each counted as if it came on time."""
    cards: dict[str, Card] = {}
    rows = database.execute("SELECT id, slug, grade, time, was_new FROM repetitions ORDER BY id").fetchall()
    for number, slug, grade, time, was_new in rows:
        before = None if was_new else cards.get(slug)
        if before:
            values = (json.dumps(card_row(before)), number)
            database.execute("UPDATE new_repetitions SET card_before = ? WHERE id = ?", values)
        cards[slug] = (before or Card()).after_full_interval(Grade(grade), datetime.fromisoformat(time).date())


def _replacing(table: str) -> tuple[str, str]:
    return f"DROP TABLE {table}", f"ALTER TABLE new_{table} RENAME TO {table}"


# A new file takes the same way as an old one.
MIGRATIONS: tuple[tuple[Step, ...], ...] = (
    (
        "CREATE TABLE cards (slug TEXT PRIMARY KEY, due TEXT NOT NULL, interval INTEGER NOT NULL,"
        " ease INTEGER NOT NULL, streak INTEGER NOT NULL)",
        "CREATE TABLE repetitions (id INTEGER PRIMARY KEY, slug TEXT NOT NULL, time TEXT NOT NULL,"
        " language TEXT NOT NULL, grade TEXT NOT NULL, cases_passed INTEGER NOT NULL, cases_total INTEGER NOT NULL,"
        " saves INTEGER NOT NULL, code TEXT NOT NULL, review TEXT NOT NULL)",
        "CREATE TABLE wishes (id INTEGER PRIMARY KEY, slug TEXT NOT NULL UNIQUE)",
    ),
    (
        "ALTER TABLE repetitions ADD COLUMN seconds INTEGER",
        "ALTER TABLE repetitions ADD COLUMN hints INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE repetitions ADD COLUMN saw_editorial INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE repetitions ADD COLUMN saw_solution INTEGER NOT NULL DEFAULT 0",
        # Whether the problem had no card. Earlier repetitions, from before it was removed, then shape no later card.
        "ALTER TABLE repetitions ADD COLUMN was_new INTEGER NOT NULL DEFAULT 0",
        "CREATE TABLE holds (slug TEXT PRIMARY KEY, kind TEXT NOT NULL)",
    ),
    (
        # `problem` has no type. It is the id, or else a slug of an earlier version until `history` learns its id.
        "CREATE TABLE new_cards (problem PRIMARY KEY, due TEXT NOT NULL, interval INTEGER NOT NULL,"
        " ease INTEGER NOT NULL, streak INTEGER NOT NULL)",
        "CREATE TABLE new_wishes (id INTEGER PRIMARY KEY, problem NOT NULL UNIQUE)",
        "CREATE TABLE new_holds (problem PRIMARY KEY, kind TEXT NOT NULL)",
        "CREATE TABLE new_repetitions (id INTEGER PRIMARY KEY, problem NOT NULL, time TEXT NOT NULL,"
        " language TEXT NOT NULL, grade TEXT NOT NULL, cases_passed INTEGER NOT NULL, cases_total INTEGER NOT NULL,"
        " saves INTEGER NOT NULL, code TEXT NOT NULL, review TEXT NOT NULL, seconds INTEGER, hints INTEGER NOT NULL,"
        " saw_editorial INTEGER NOT NULL, saw_solution INTEGER NOT NULL, card_before TEXT)",
        "INSERT INTO new_cards SELECT * FROM cards",
        "INSERT INTO new_wishes SELECT * FROM wishes",
        "INSERT INTO new_holds SELECT * FROM holds",
        "INSERT INTO new_repetitions SELECT id, slug, time, language, grade, cases_passed, cases_total, saves, code,"
        " review, seconds, hints, saw_editorial, saw_solution, NULL FROM repetitions",
        _fill_cards_before,
        *_replacing("cards"),
        *_replacing("wishes"),
        *_replacing("holds"),
        *_replacing("repetitions"),
        # Every slug that a problem was seen with, oldest first.
        "CREATE TABLE slugs (id INTEGER PRIMARY KEY, problem INTEGER NOT NULL, slug TEXT NOT NULL,"
        " UNIQUE (problem, slug))",
    ),
    # It has one row at most.
    ("CREATE TABLE plan (study_list TEXT NOT NULL, until TEXT, daily_limit INTEGER NOT NULL)",),
)
