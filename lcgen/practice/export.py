"""The history as JSON or CSV, for other programs. Reads none back."""

import json
from dataclasses import asdict, fields

from lcgen.practice.effort import Effort
from lcgen.practice.history import History, Hold, Repetition
from lcgen.spreadsheets import Cell, as_csv

FORMAT_VERSION = 1
_FIELDS = [each.name for each in (*fields(Repetition), *fields(Effort)) if each.name not in ("problem", "effort")]
_COLUMNS = ["slug", *_FIELDS, "frontend_id"]


def history_json(history: History) -> str:
    """Return all that the history holds."""
    holds, cards, names, plan = history.holds(), history.cards(), history.names(), history.plan()
    content = {
        "format_version": FORMAT_VERSION,
        "repetitions": _rows(history),
        "schedule": {names[key]: asdict(card) | {"due": card.due.isoformat()} for key, card in cards.items()},
        "added": [names[key] for key in history.wishes()],
        **{kind.value: [names[key] for key in holds if holds[key] is kind] for kind in Hold},
        "plan": plan and asdict(plan) | {"until": plan.until and plan.until.isoformat()},
    }
    return json.dumps(content, indent=2) + "\n"


def history_csv(history: History) -> str:
    """Return a header, and a row for each repetition."""
    return as_csv([_COLUMNS, *(list(row.values()) for row in _rows(history))])


def _rows(history: History) -> list[dict[str, Cell]]:
    names, rows = history.names(), []
    for each in history.in_order():
        row = asdict(each) | asdict(each.effort) | {"time": each.time.isoformat(), "slug": names[each.problem]}
        row["frontend_id"] = each.problem if isinstance(each.problem, int) else None
        rows.append({column: row[column] for column in _COLUMNS})
    return rows
